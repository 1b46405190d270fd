package planescope.audit;

import java.util.Optional;
import java.util.stream.Stream;
import planescope.kcp.Binding;
import planescope.kcp.Claim;
import planescope.kcp.ClaimAction;
import planescope.kcp.Kcp;
import planescope.kcp.Lifecycle;
import planescope.kcp.MountChain;
import planescope.kcp.Workspace;
import planescope.model.ObjectName;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.tree.PlaneTree;

/** Rules about workspaces, mounts, bindings and lifecycles. */
final class KcpRules {
  static final Rule WORKSPACE_UNAVAILABLE =
      new Rule(
          "workspace-unavailable",
          Problem.Severity.ERROR,
          "kcp refuses requests to the workspace, so users and controllers can't reach it.",
          "Read the workspace's conditions. If the workspace is mounted, fix the mount first.",
          Rule.only(Kcp.WORKSPACES),
          (context, subject) ->
              Stream.of(new Workspace(subject.object()))
                  .filter(
                      workspace ->
                          workspace.phase().equals("Unavailable")
                              && !workspace.isNewMount(context.catalog.plane().now()))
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
          ClaimAction.WHY_BROAD,
          "Reject the claim, or choose Narrow on the binding. A selector is immutable, so narrowing removes the claim and adds it again.",
          Rule.only(Kcp.BINDINGS),
          (context, subject) ->
              claims(context, subject)
                  .flatMap(claim -> claim.granted().stream())
                  .filter(Claim::isBroad)
                  .map(
                      claim ->
                          "The binding grants " + claim.describe() + " of " + claim.key() + "."));

  static final Rule CLAIM_INEFFECTIVE =
      new Rule(
          "claim-ineffective",
          Problem.Severity.WARNING,
          "kcp grants only the verbs that the request and the acceptance both spell out, so the provider can't address these objects, although the claim looks accepted.",
          "Accept the claim again with the verbs that the APIExport requests, or reject it.",
          Rule.only(Kcp.BINDINGS),
          (context, subject) ->
              claims(context, subject)
                  .filter(Binding.ClaimState::grantsNothing)
                  .map(
                      claim ->
                          "The accepted claim on "
                              + claim.key()
                              + " grants nothing: "
                              + claim
                                  .requested()
                                  .map(
                                      asked ->
                                          "it accepts "
                                              + String.join(
                                                  ", ", claim.decided().orElseThrow().verbs())
                                              + ", and the APIExport requests "
                                              + String.join(", ", asked.verbs())
                                              + ". The provider's wildcard lists and watches skip this check.")
                                  .orElse("the APIExport does not request it.")));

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

  /** kcp leaves an empty list of requests out, so on a binding that is bound, none means none. */
  private static Stream<Binding.ClaimState> claims(AuditContext context, PlaneObject subject) {
    var binding = new Binding(subject.object());
    if (binding.isBound() || subject.object().json().path("status").has("exportPermissionClaims")) {
      return binding.claims().stream();
    }
    var here = context.catalog.plane().path();
    var export =
        PlaneTree.isLeaf(here) && !binding.exportPath().isEmpty()
            ? Optional.<Resource>empty()
            : PlaneException.findUnlessDenied(
                () ->
                    context
                        .addresses
                        .planes()
                        .open(context.addresses.providerOf(here, binding.exportPath()))
                        .object(Kcp.EXPORTS, new ObjectName("", binding.exportName())));
    // Without the export, a manifest is taken at its word.
    return binding.claims(Claim.requestedBy(export.orElse(subject.object()))).stream();
  }
}
