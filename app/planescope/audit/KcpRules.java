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
          "kcp refuses requests to it, so its users and controllers are cut off.",
          "Read its conditions. For a mount, repair the broken link first.",
          Rule.only(Kcp.WORKSPACES),
          (_, subject) ->
              Stream.of(new Workspace(subject.object()))
                  .filter(workspace -> workspace.phase().equals("Unavailable"))
                  .map(workspace -> "It is unavailable. " + workspace.whyNotReady()));

  static final Rule MOUNT_BROKEN =
      new Rule(
          "mount-broken",
          Problem.Severity.ERROR,
          "Requests to this workspace fail, or go to the wrong server.",
          "Open Mounts in its parent, and repair the link that is named.",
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
          "Its APIs may be missing or out of date, even while it says Ready.",
          "Check that its export exists, and that it accepts only claims which the export makes.",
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
          "The provider asks for access that nobody has decided on, and may not work without it.",
          "Accept or reject the claim on the binding.",
          Rule.only(Kcp.BINDINGS),
          (context, subject) ->
              claims(context, subject)
                  .filter(claim -> claim.decision() == Binding.Decision.PENDING)
                  .map(claim -> "The claim on " + claim.key() + " has no answer."));

  static final Rule CLAIM_BROAD =
      new Rule(
          "claim-broad",
          Problem.Severity.WARNING,
          "The provider can reach every credential in this workspace, or decide who has rights in it.",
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
                      .map(claim -> "It grants " + claim.describe() + " of " + claim.key() + "."));

  static final Rule HOOK_INSECURE =
      new Rule(
          "hook-insecure",
          Problem.Severity.WARNING,
          "Whoever is on the way decides what is written into each consumer.",
          "Serve the hook over https.",
          Rule.only(Kcp.LIFECYCLES),
          (_, subject) ->
              Stream.of(new Lifecycle(subject.object()))
                  .filter(Lifecycle::hookIsInsecure)
                  .map(
                      lifecycle ->
                          "Its bind hook is plain http: "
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
