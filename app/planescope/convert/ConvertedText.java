package planescope.convert;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.edit.TextEdit;
import planescope.yaml.Manifests;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;
import tools.jackson.databind.JsonNode;

/** The text of a file, with some of its objects converted. */
public final class ConvertedText {
  private final String text;
  private final List<TextEdit> edits = new ArrayList<>();
  private final List<JsonNode> expected = new ArrayList<>();

  public ConvertedText(String text) {
    this.text = text;
  }

  /** Each of the file's objects must be given, in order, to this or to {@link #replace}. */
  public void keep(YamlDocument object) {
    expected.add(object.value());
  }

  public void replace(YamlDocument object, Converted converted) {
    expected.add(converted.object().json());
    if (!converted.object().json().equals(object.value())) {
      edits.add(MovedText.of(text, object, converted));
    }
  }

  /** Empty unless it reads back as exactly those objects, which anchors can prevent. */
  public Optional<String> result() {
    var result = new StringBuilder();
    int done = 0;
    for (var edit : edits) {
      if (edit.span().start() < done) {
        return Optional.empty();
      }
      result.append(text, done, edit.span().start()).append(edit.replacement());
      done = edit.span().end();
    }
    var whole = result.append(text, done, text.length()).toString();
    try {
      var objects =
          YamlReader.read(whole).stream()
              .flatMap(document -> Manifests.objectsIn(document).stream());
      return Optional.of(whole)
          .filter(_ -> objects.map(YamlDocument::value).toList().equals(expected));
    } catch (YamlException _) {
      return Optional.empty();
    }
  }
}
