package planescope.edit;

import planescope.model.Problem;
import planescope.yaml.Lines;
import planescope.yaml.Span;

/** A problem and the text that it is about. */
public record Marker(Problem problem, Span span, Lines.Position position) {
  public static Marker at(Problem problem, Span span, Lines lines) {
    return new Marker(problem, span, lines.at(span.start()));
  }
}
