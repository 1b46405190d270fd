package planescope.versions.map;

/** How a field reaches its counterpart. {@code evidence} is what an inference went by. */
public record Move(Transform transform, Basis basis, String evidence) {
  /** Such as "a duration to seconds, inferred from name". */
  public String describe() {
    return (transform == Transform.NONE ? "" : transform.title() + ", ")
        + switch (basis) {
          case INFERRED -> evidence.isEmpty() ? "inferred" : "inferred from " + evidence;
          case OBSERVED -> "observed on the server";
          case CHOSEN -> "chosen by you";
        };
  }
}
