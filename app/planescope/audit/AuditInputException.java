package planescope.audit;

import static java.util.Objects.requireNonNull;

/** A choice of rules, a waivers file or a baseline that can't be used. The message says why. */
public final class AuditInputException extends RuntimeException {
  AuditInputException(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
