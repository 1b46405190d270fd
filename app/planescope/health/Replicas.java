package planescope.health;

import planescope.model.Json;
import planescope.model.Resource;
import planescope.support.Words;

/** Reads the replica counts that workloads and their likes share. */
public final class Replicas {
  private Replicas() {}

  /** Such as "2 of 3"; empty if the object asks for no number. */
  public static String ready(Resource object) {
    var wanted = object.text("spec", "replicas");
    return wanted.isEmpty()
        ? ""
        : Json.at(object.json(), "status", "readyReplicas").asInt(0) + " of " + wanted;
  }

  static String describe(long ready, long wanted) {
    return ready
        + " of "
        + Words.count(wanted, "replica")
        + (wanted == 1 ? " is" : " are")
        + " ready.";
  }
}
