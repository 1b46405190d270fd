package planescope.model;

import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** An entry of {@code status.conditions}. */
public record Condition(
    String type, String status, String reason, String message, Optional<Instant> since) {
  private static final Pattern BAD_WHEN_TRUE =
      Pattern.compile(".*(Conflict|Pressure|Degraded|Failed|Failure|Stalled|Unavailable|Error)");
  private static final Pattern NEITHER_GOOD_NOR_BAD =
      Pattern.compile(
          ".*(Paused|Suspended|Reconciling|Deleting|Terminating|Scaling(Up|Down)|RollingOut|Remediating|Issuing)");

  public static Condition of(JsonNode json) {
    return new Condition(
        Json.text(json, "type"),
        Json.text(json, "status"),
        Json.text(json, "reason"),
        Json.text(json, "message"),
        Json.instant(json, "lastTransitionTime"));
  }

  public boolean isTrue() {
    return status.equals("True");
  }

  /** Most conditions are good when true; the well-known exceptions are told by their names. */
  public Health.Level level() {
    if (!(isTrue() || status.equals("False")) || NEITHER_GOOD_NOR_BAD.matcher(type).matches()) {
      return Health.Level.NEUTRAL;
    }
    return isTrue() == BAD_WHEN_TRUE.matcher(type).matches()
        ? Health.Level.WARNING
        : Health.Level.GOOD;
  }

  public boolean isFalse() {
    return status.equals("False");
  }

  /** Its message or, failing that, its reason. */
  public String explanation() {
    return !message.isEmpty()
        ? message
        : type + " is " + status + (reason.isEmpty() ? "." : ": " + reason + ".");
  }
}
