package planescope.model;

/** Something wrong with, or worth knowing about, one field of an object. */
public record Problem(Severity severity, FieldPath path, String message) {
  /** Only an error stops a write. */
  public enum Severity {
    ERROR,
    WARNING,
    INFO
  }

  public static Problem error(FieldPath path, String message) {
    return new Problem(Severity.ERROR, path, message);
  }

  public static Problem warning(FieldPath path, String message) {
    return new Problem(Severity.WARNING, path, message);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }
}
