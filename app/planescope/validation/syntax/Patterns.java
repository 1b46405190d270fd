package planescope.validation.syntax;

import com.google.re2j.Pattern;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** RE2 patterns, which match in linear time, compiled once each. */
public final class Patterns {
  private static final int MAX_KEPT = 2000;
  private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

  private Patterns() {}

  /** Throws {@link com.google.re2j.PatternSyntaxException} for what RE2 does not allow. */
  public static Pattern compile(String regex) {
    if (COMPILED.size() > MAX_KEPT) {
      COMPILED.clear();
    }
    return COMPILED.computeIfAbsent(regex, Pattern::compile);
  }
}
