package planescope.model;

/** Something wrong with, or worth knowing about, one field of an object. */
public record Problem(Severity severity, FieldPath path, String message, Remedy remedy) {
  /** Only an error makes an object invalid. */
  public enum Severity {
    ERROR,
    WARNING,
    INFO
  }

  public static Problem error(FieldPath path, String message) {
    return new Problem(Severity.ERROR, path, message, Remedy.NONE);
  }

  public static Problem warning(FieldPath path, String message) {
    return new Problem(Severity.WARNING, path, message, Remedy.NONE);
  }

  public Problem with(Remedy known) {
    return new Problem(severity, path, message, known);
  }

  public Problem as(Severity other) {
    return new Problem(other, path, message, remedy);
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }
}
