package planescope.edit;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.secret.SecretMask;
import planescope.support.Words;
import planescope.yaml.Lines;
import planescope.yaml.Span;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;
import planescope.yaml.YamlWriter;

/**
 * An editor's text, read as kubectl would read it.
 *
 * @param document empty unless the text holds exactly one object
 * @param markers what is wrong with the text as text
 */
public record DraftText(String text, Optional<YamlDocument> document, List<Marker> markers) {
  public static DraftText read(String text) {
    List<YamlDocument> documents;
    try {
      documents = YamlReader.read(text);
    } catch (YamlException e) {
      return unusable(text, e.getMessage(), e.offset());
    }
    if (documents.isEmpty()) {
      return unusable(text, "There is no object here.", 0);
    } else if (documents.size() > 1) {
      return unusable(
          text,
          "A second document starts here. An editor saves one object; use New for the second object.",
          documents.get(1).root().span().start());
    }
    var document = documents.getFirst();
    if (!document.value().isObject()) {
      return unusable(
          text,
          "An object must be a map of fields, such as apiVersion and kind.",
          document.root().span().start());
    }
    var lines = new Lines(text);
    return new DraftText(
        text,
        Optional.of(document),
        document.duplicates().stream()
            .map(duplicate -> Marker.at(duplicate.problem(), duplicate.key(), lines))
            .toList());
  }

  private static DraftText unusable(String text, String message, int offset) {
    var span = new Span(offset, Lines.endOfLine(text, offset));
    return new DraftText(
        text,
        Optional.empty(),
        List.of(Marker.at(Problem.error(FieldPath.ROOT, message), span, new Lines(text))));
  }

  public Optional<Resource> object() {
    return document.map(found -> new Resource(found.value()));
  }

  /** The text's own markers and one for each of {@code problems}, from top to bottom. */
  public List<Marker> mark(List<Problem> problems) {
    var lines = new Lines(text);
    var placed =
        problems.stream()
            .map(
                problem ->
                    Marker.at(
                        problem,
                        document.map(found -> found.spanOf(problem)).orElse(new Span(0, 0)),
                        lines));
    return Stream.concat(markers.stream(), placed)
        .distinct()
        .sorted(Comparator.comparingInt(marker -> marker.span().start()))
        .toList();
  }

  /** Shows or hides the stored secret values. What the user typed stays as it is. */
  public Optional<List<TextEdit>> toggleSecrets(Resource base, boolean reveal) {
    if (document.isEmpty()) {
      return Optional.empty();
    }
    var edits = new LinkedHashMap<Span, TextEdit>();
    SecretMask.placesIn(object().orElseThrow(), base)
        .forEach(
            (path, stored) -> {
              var found = document.get().locate(path);
              var span = found.node().span();
              var typed = found.node().value();
              if (found.exact()
                  && (reveal ? SecretMask.isMask(typed) : typed.equals(stored))
                  && span.end() > span.start()) {
                edits.putIfAbsent(
                    span, new TextEdit(span, reveal ? YamlWriter.inline(stored) : SecretMask.MASK));
              }
            });
    return Optional.of(List.copyOf(edits.values()));
  }

  /** Leaves out the text, which may be a Secret's. */
  @Override
  public String toString() {
    return "a draft of " + Words.count(text.length(), "character");
  }

  /** The object, if the text has no fault that would lose part of it. */
  public Optional<Resource> wholeObject() {
    return object().filter(_ -> markers.stream().noneMatch(marker -> marker.problem().isError()));
  }
}
