package planescope.kcp;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planescope.health.Conventions;
import planescope.health.Readiness;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.support.Words;

/** A typed reading of an APIBinding, in either version. */
public record Binding(Resource resource) {
  /** What the consumer has said. kcp stores no pending state: it is a request with no answer. */
  public enum Decision {
    PENDING(Health.warning("Pending")),
    ACCEPTED(Health.good("Accepted")),
    REJECTED(Health.neutral("Rejected"));

    @SuppressWarnings("ImmutableEnumChecker") // A record of immutable values.
    private final Health health;

    Decision(Health health) {
      this.health = health;
    }

    public Health health() {
      return health;
    }
  }

  /** One claim as it was requested, decided and applied. */
  public record ClaimState(
      Claim.Key key,
      Optional<Claim> requested,
      Decision decision,
      Optional<Claim> decided,
      Optional<Claim> applied) {
    /**
     * What the provider may do. Empty unless the claim is requested and accepted, with a verb in
     * common.
     */
    public Optional<Claim> granted() {
      return decided
          .filter(_ -> decision == Decision.ACCEPTED && requested.isPresent())
          .map(this::narrowed)
          .filter(claim -> !claim.verbs().isEmpty());
    }

    public boolean grantsNothing() {
      return decision == Decision.ACCEPTED && granted().isEmpty();
    }

    /** kcp intersects the two lists of verbs literally, so * against get leaves none. */
    Claim narrowed(Claim accepted) {
      return requested
          .map(
              asked ->
                  new Claim(
                      key,
                      accepted.verbs().stream().filter(asked.verbs()::contains).toList(),
                      accepted.json()))
          .orElse(accepted);
    }
  }

  public String exportName() {
    return resource.text("spec", "reference", "export", "name");
  }

  /** Empty for an export in the binding's own workspace. */
  public String exportPath() {
    return resource.text("spec", "reference", "export", "path");
  }

  /** Ready stays True when the export vanishes or claims are wrong, so each condition is read. */
  public List<Condition> failures() {
    return resource.conditions().stream()
        .filter(condition -> condition.isFalse() && !condition.type().equals("Ready"))
        .toList();
  }

  public Readiness readiness() {
    var broken = failures().stream().filter(Binding::breaksIt).findFirst();
    var pending =
        claims().stream()
            .filter(claim -> claim.decision() == Decision.PENDING)
            .map(claim -> claim.key().toString())
            .toList();
    if (resource.isTerminating()) {
      return Conventions.of(resource).orElseThrow();
    } else if (broken.isPresent()) {
      return Readiness.error("Invalid", Words.sentence(broken.get().explanation()))
          .startedAt(broken.get().since());
    } else if (!isBound()) {
      return Readiness.busy("Binding", "kcp has not bound the APIs yet.", resource.created());
    }
    return pending.isEmpty()
        ? Readiness.good("Bound")
        : Readiness.warning(
            "Claims pending",
            "Nobody has accepted or rejected the claim on " + Words.all(pending) + ".");
  }

  /** kcp still applies claims that merely differ, and waiting for a new API is no fault. */
  public static boolean breaksIt(Condition failure) {
    return !Set.of("PermissionClaimsMismatch", "WaitingForEstablished").contains(failure.reason());
  }

  /** By the export's claims as kcp last copied them here. */
  public List<ClaimState> claims() {
    return claims(
        Claim.in(resource, "status", "exportPermissionClaims", "status-export-permission-claims"));
  }

  public List<ClaimState> claims(List<Claim> requested) {
    var decided = Claim.in(resource, "spec", "permissionClaims", "acceptable-permission-claims");
    var applied =
        Claim.in(resource, "status", "appliedPermissionClaims", "status-applied-permission-claims");
    return Stream.of(requested, decided, applied)
        .flatMap(List::stream)
        .map(Claim::key)
        .distinct()
        .map(
            key ->
                new ClaimState(
                    key,
                    Claim.find(requested, key),
                    decisionOn(key),
                    Claim.find(decided, key),
                    Claim.find(applied, key)))
        .toList();
  }

  private Decision decisionOn(Claim.Key key) {
    return Json.items(resource.json(), "spec", "permissionClaims").stream()
        .filter(claim -> Claim.Key.of(claim).equals(key))
        .map(
            claim ->
                Json.text(claim, "state").equals("Accepted")
                    ? Decision.ACCEPTED
                    : Decision.REJECTED)
        .findFirst()
        .orElse(Decision.PENDING);
  }

  public boolean isBound() {
    return resource.text("status", "phase").equals("Bound");
  }
}
