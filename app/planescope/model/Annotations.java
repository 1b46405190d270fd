package planescope.model;

import java.util.regex.Pattern;

/** Annotations that tools write for themselves. */
public final class Annotations {
  public static final String LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

  /** Those that hold a copy of the object, or of a part that its version has no field for. */
  private static final Pattern COPY =
      Pattern.compile(
          ".*(last-applied(-configuration|-spec)?|/conversion-data|/applied|/original(-diff)?)"
              + "|(autoscaling\\.alpha\\.kubernetes\\.io/(conditions|current-metrics))"
              + "|control-plane\\.alpha\\.kubernetes\\.io/leader");

  private Annotations() {}

  public static boolean isMachineMade(String key) {
    return COPY.matcher(key).matches();
  }
}
