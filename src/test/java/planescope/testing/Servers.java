package planescope.testing;

/** Servers for tests that install many kinds, which would slow the shared one's discovery. */
public final class Servers {
  private Servers() {}

  public static ApiServer forValidation() {
    return ApiServer.named("validation");
  }

  /** These install a ServiceImport of their own, too, whose name would hide the usual one. */
  public static ApiServer forMigration() {
    return ApiServer.named("migration");
  }
}
