package planescope.support;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * What a filter field asks for: every word, where {@code a|b} is either and {@code !word} is its
 * absence.
 */
public final class TextFilter {
  private record Term(List<String> alternatives, boolean wanted) {}

  private final List<Term> terms = new ArrayList<>();

  public TextFilter(String typed) {
    for (var word : typed.toLowerCase(Locale.ROOT).split("\\s+", -1)) {
      boolean negated = word.startsWith("!");
      // A sign that has been typed before its word filters nothing yet.
      var alternatives =
          Stream.of(word.substring(negated ? 1 : 0).split("\\|", -1))
              .filter(part -> !part.isEmpty())
              .toList();
      if (!alternatives.isEmpty()) {
        terms.add(new Term(alternatives, !negated));
      }
    }
  }

  public boolean isEmpty() {
    return terms.isEmpty();
  }

  public boolean matches(String text) {
    return matchesLowerCase(text.toLowerCase(Locale.ROOT));
  }

  public boolean matchesLowerCase(String text) {
    for (var term : terms) {
      boolean found = false;
      for (var alternative : term.alternatives()) {
        found = found || text.contains(alternative);
      }
      if (found != term.wanted()) {
        return false;
      }
    }
    return true;
  }
}
