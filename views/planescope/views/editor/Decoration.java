package planescope.views.editor;

import java.util.Optional;
import org.fxmisc.richtext.model.PlainTextChange;
import planescope.yaml.Span;

/** A style laid over the syntax colours, such as an underline or a search hit. */
record Decoration(Span span, String style) {
  /** Where this decoration is after an edit; empty if the edit touched it. */
  Optional<Decoration> after(PlainTextChange change) {
    if (change.getRemovalEnd() <= span.start()) {
      return Optional.of(
          new Decoration(
              new Span(span.start() + change.getNetLength(), span.end() + change.getNetLength()),
              style));
    }
    return change.getPosition() >= span.end() ? Optional.of(this) : Optional.empty();
  }
}
