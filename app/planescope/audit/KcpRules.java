package planescope.audit;

import java.util.stream.Stream;
import planescope.kcp.Binding;
import planescope.kcp.Claim;
import planescope.kcp.Kcp;
import planescope.kcp.Lifecycle;
import planescope.kcp.MountChain;
import planescope.kcp.Workspace;
import planescope.model.ObjectName;
import planescope.model.Problem;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;

/** Rules about workspaces, mounts, bindings and lifecycles. */
final class KcpRules {
  static final Rule WORKSPACE_UNAVAILABLE =
      new Rule(
          "workspace-unavailable",
          Problem.Severity.ERROR,
          "kcp refuses requests to the workspace, so users and controllers can't reach it.",
          "Read the workspace's conditions. If the workspace is mounted, fix the mount first.",
          Rule.only(Kcp.WORKSPACES),
          (_, subject) ->
              Stream.of(new Workspace(subject.object()))
                  .filter(workspace -> workspace.phase().equals("Unavailable"))
                  .map(workspace -> "The workspace is unavailable. " + workspace.whyNotReady()));

  static final Rule MOUNT_BROKEN =
      new Rule(
          "mount-broken",
          Problem.Severity.ERROR,
          "Requests to this workspace fail, or go to the wrong server.",
          "Open the Mounts view in the parent workspace, and fix the problem that it shows.",
          Rule.only(Kcp.WORKSPACES),
          (context, subject) ->
              MountChain.follow(context.addresses, context.catalog, new Workspace(subject.object()))
                  .stream()
                  .flatMap(
                      chain -> {
                        if (chain.state() == MountChain.State.UNKNOWN) {
                          context.cannotRead(
                              "the mount of " + subject.object().name(), chain.why());
                        }
                        return chain.state().isBroken()
                            ? Stream.of(chain.state().health().word() + ". " + chain.why())
                            : Stream.empty();
                      }));

  static final Rule BINDING_INVALID =
      new Rule(
          "binding-invalid",
          Problem.Severity.ERROR,
          "The bound APIs may be missing or out of date, even while the APIBinding reports Ready.",
          "Check that the APIExport exists, and that the APIBinding accepts only permission claims that the APIExport requests.",
          Rule.only(Kcp.BINDINGS),
          (_, subject) ->
              new Binding(subject.object())
                  .failures().stream()
                      .filter(Binding::breaksIt)
                      .map(
                          failure ->
                              failure.type()
                                  + " is False"
                                  + (failure.reason().isEmpty()
                                      ? ""
                                      : " (" + failure.reason() + ")")
                                  + ". "
                                  + failure.message()));

  static final Rule CLAIM_PENDING =
      new Rule(
          "claim-pending",
          Problem.Severity.WARNING,
          "The provider requests a permission that nobody has accepted or rejected, and may not work without that permission.",
          "Accept or reject the claim on the binding.",
          Rule.only(Kcp.BINDINGS),
          (context, subject) ->
              claims(context, subject)
                  .filter(claim -> claim.decision() == Binding.Decision.PENDING)
                  .map(
                      claim ->
                          "The claim on " + claim.key() + " has not been accepted or rejected."));

  static final Rule CLAIM_BROAD =
      new Rule(
          "claim-broad",
          Problem.Severity.WARNING,
          "The provider can access every Secret in this workspace, or control the workspace's RBAC permissions.",
          "Narrow the claim with a label selector, or reject it.",
          Rule.only(Kcp.BINDINGS),
          (_, subject) ->
              new Binding(subject.object())
                  .claims().stream()
                      .filter(claim -> claim.decision() == Binding.Decision.ACCEPTED)
                      .flatMap(claim -> claim.decided().stream())
                      .filter(
                          claim ->
                              claim.coversAllObjects()
                                  && (claim.key().group().equals("rbac.authorization.k8s.io")
                                      || (claim.key().group().isEmpty()
                                          && claim.key().resource().equals("secrets"))))
                      .map(
                          claim ->
                              "The binding grants "
                                  + claim.describe()
                                  + " of "
                                  + claim.key()
                                  + "."));

  static final Rule HOOK_INSECURE =
      new Rule(
          "hook-insecure",
          Problem.Severity.WARNING,
          "Anyone on the network path can change the hook's reply, which kcp writes into every consumer.",
          "Serve the hook over https.",
          Rule.only(Kcp.LIFECYCLES),
          (_, subject) ->
              Stream.of(new Lifecycle(subject.object()))
                  .filter(Lifecycle::hookIsInsecure)
                  .map(
                      lifecycle ->
                          "The bind hook uses plain http: "
                              + lifecycle.hookUrl().replaceFirst("\\?.*", "")));

  private KcpRules() {}

  /** An older kcp does not copy the export's claims to the binding, so then the export is asked. */
  private static Stream<Binding.ClaimState> claims(AuditContext context, PlaneObject subject) {
    var binding = new Binding(subject.object());
    if (subject.object().json().path("status").has("exportPermissionClaims")) {
      return binding.claims().stream();
    }
    var here = context.catalog.plane().path();
    var export =
        PlaneException.findUnlessDenied(
            () ->
                context
                    .addresses
                    .planes()
                    .open(
                        binding.exportPath().isEmpty()
                            ? here
                            : context.addresses.locate(here, binding.exportPath()))
                    .object(Kcp.EXPORTS, new ObjectName("", binding.exportName())));
    return export
        .map(found -> binding.claims(Claim.requestedBy(found)))
        .orElseGet(binding::claims)
        .stream();
  }
}
