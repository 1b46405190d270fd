package planescope.impact;

import java.util.Locale;

/** What a change of its definition does to an object. Scripts depend on these names. */
public enum Effect {
  HIDDEN,
  INVALID,
  DEFAULTED;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isHarmful() {
    return this != DEFAULTED;
  }
}
