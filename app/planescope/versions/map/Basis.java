package planescope.versions.map;

import java.util.Locale;

/** How it is known where a field goes. Scripts and mapping files depend on these names. */
public enum Basis {
  /** From the schemas' names, descriptions and shapes. */
  INFERRED,
  /** From objects that a server returned in both versions. */
  OBSERVED,
  /** By the user. */
  CHOSEN;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
