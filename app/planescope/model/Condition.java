package planescope.model;

import java.time.Instant;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * An entry of {@code status.conditions}.
 *
 * @param severity Error, Warning or Info in Cluster API, Knative and kcp; otherwise empty
 */
public record Condition(
    String type,
    String status,
    String reason,
    String message,
    String severity,
    Optional<Instant> since) {
  public static Condition of(JsonNode json) {
    return new Condition(
        Json.text(json, "type"),
        Json.text(json, "status"),
        Json.text(json, "reason"),
        Json.text(json, "message"),
        Json.text(json, "severity"),
        Json.instant(json, "lastTransitionTime"));
  }

  public boolean isTrue() {
    return status.equalsIgnoreCase("True");
  }

  public boolean isFalse() {
    return status.equalsIgnoreCase("False");
  }

  /** Its message or, failing that, its reason. */
  public String explanation() {
    return !message.isEmpty()
        ? message
        : type + " is " + status + (reason.isEmpty() ? "." : ": " + reason + ".");
  }
}
