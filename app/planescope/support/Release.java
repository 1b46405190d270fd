package planescope.support;

import static java.util.Objects.requireNonNullElse;

/** Which build of Planescope this is. */
public final class Release {
  private Release() {}

  public static String version() {
    return requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "unreleased");
  }
}
