package planescope.edit.assist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.edit.Marker;
import planescope.edit.TextEdit;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.yaml.LineShape;
import planescope.yaml.Lines;
import planescope.yaml.Span;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlException;
import planescope.yaml.YamlNode;
import planescope.yaml.YamlReader;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;

/** A small edit that puts a problem right. It touches nothing else, so comments and layout stay. */
public record QuickFix(String title, TextEdit edit) {
  private static final Pattern ANCHOR = Pattern.compile("&\\S++\\s*+");

  /** A scalar's span takes in its anchor, its tag, and any comment between those and the value. */
  private static final Pattern WORTH_KEEPING =
      Pattern.compile("(?s)(?:.*\\s)?#.*\\n.*|!\\S*+\\s++&.*");

  /** A value that opens no quote, bracket, anchor or tag, and then perhaps a comment. */
  private static final Pattern UNQUOTED =
      Pattern.compile("\\s*+([^\\s\"'\\[{&!#](?:\\S|\\s++(?=[^#]))*+)\\s*+(?:#.*+)?");

  static Optional<QuickFix> of(Problem problem, YamlDocument document, String text) {
    var found = document.locate(problem.path());
    var scalar =
        Optional.of(found.node())
            .filter(
                node ->
                    found.exact()
                        && node instanceof YamlNode.Scalar
                        && node.span().end() > node.span().start())
            .map(YamlNode.Scalar.class::cast);
    return switch (problem.remedy()) {
      case Remedy.None _, Remedy.UseVersion _ -> Optional.empty();
      case Remedy.ChangeKey(var meant) ->
          meant
              .filter(_ -> found.exact())
              .flatMap(
                  name ->
                      replace(found.key(), inline(Json.string(name), text), text)
                          .map(edit -> new QuickFix("Rename to " + name, edit)));
      case Remedy.UseValue(var value) ->
          scalar
              .flatMap(old -> replace(old.span(), inline(value, text), text))
              .map(edit -> new QuickFix("Use " + Json.text(value), edit));
      case Remedy.Quote() ->
          scalar
              .flatMap(old -> replace(old.span(), Json.string(old.text()).toString(), text))
              .map(edit -> new QuickFix("Add quotes", edit));
      case Remedy.Encode() ->
          scalar
              .flatMap(old -> replace(old.span(), inline(base64(old.text()), text), text))
              .map(edit -> new QuickFix("Encode as base64", edit));
      case Remedy.AddField(var value) ->
          add(problem.path(), value, document, text)
              .map(edit -> new QuickFix("Add " + problem.path().steps().getLast().name(), edit));
    };
  }

  private static JsonNode base64(String text) {
    return Json.string(Base64.getEncoder().encodeToString(text.getBytes(UTF_8)));
  }

  /** For text that can't be read: quotes the value at the marker, if that is what breaks it. */
  static Optional<QuickFix> ofSyntaxError(Marker marker, String text) {
    int offset = marker.span().start();
    int lineStart = offset - Lines.charsIntoLine(text, offset);
    int lineEnd = Lines.endOfLine(text, offset);
    var line = LineShape.of(text.substring(lineStart, lineEnd));
    var value = UNQUOTED.matcher(text).region(lineStart + line.rest(), lineEnd);
    if ((!line.hasKey() && line.dashes().isEmpty())
        || !value.matches()
        || offset < value.start(1)
        || offset >= value.end(1)
        || ",]}".indexOf(text.charAt(value.end(1) - 1)) >= 0) {
      return Optional.empty();
    }
    var edit =
        new TextEdit(
            new Span(value.start(1), value.end(1)), Json.string(value.group(1)).toString());
    var fixed = TextEdit.applyAll(text, List.of(edit));
    try {
      YamlReader.read(fixed);
    } catch (YamlException e) {
      // An error further down is another mistake.
      if (e.offset() <= lineEnd + fixed.length() - text.length()) {
        return Optional.empty();
      }
    }
    return Optional.of(new QuickFix("Add quotes", edit));
  }

  /** Keeps the scalar's anchor. Empty if a comment or an anchor would be lost. */
  private static Optional<TextEdit> replace(Span scalar, String replacement, String text) {
    var anchor = ANCHOR.matcher(text).region(scalar.start(), scalar.end());
    int start = anchor.lookingAt() ? anchor.end() : scalar.start();
    return start == scalar.end()
            || WORTH_KEEPING.matcher(text).region(start, scalar.end()).matches()
        ? Optional.empty()
        : Optional.of(new TextEdit(new Span(start, scalar.end()), replacement));
  }

  private static String inline(JsonNode value, String text) {
    return value.isContainer() || text.startsWith("{")
        ? value.toString()
        : YamlWriter.inline(value);
  }

  private static Optional<TextEdit> add(
      FieldPath path, JsonNode value, YamlDocument document, String text) {
    var name = path.steps().getLast().name();
    var existing = document.locate(path);
    var parent = document.locate(path.parent());
    if (existing.exact()) {
      // The key is there with null or nothing after it, which the server takes as absent.
      var old = existing.node().span();
      if (old.end() > old.start()) {
        return replace(old, inline(value, text), text);
      }
      // Between braces, a key needs no colon.
      int colon = text.indexOf(':', existing.key().end());
      return colon >= 0 && text.substring(existing.key().end(), colon).isBlank()
          ? Optional.of(new TextEdit(new Span(colon + 1, colon + 1), " " + inline(value, text)))
          : Optional.empty();
    }
    if (!parent.exact() || !(parent.node() instanceof YamlNode.Mapping map)) {
      return Optional.empty();
    }
    if (map.flow()
        && map.entries().isEmpty()
        && !text.startsWith("{")
        && endsItsLine(map.span(), parent.key(), text)) {
      int space = text.substring(0, map.span().start()).stripTrailing().length();
      return Optional.of(
          new TextEdit(
              new Span(space, map.span().end()),
              block(name, value, Lines.charsIntoLine(text, parent.key().start()) + 2)));
    } else if (map.flow()) {
      int inside = text.indexOf('{', map.span().start()) + 1;
      return Optional.of(
          new TextEdit(
              new Span(inside, inside),
              inline(Json.string(name), text)
                  + ": "
                  + inline(value, text)
                  + (map.entries().isEmpty() ? "" : ", ")));
    }
    int column =
        map.entries().values().stream()
            .map(YamlNode.Entry::key)
            .filter(key -> key.start() >= map.span().start())
            .mapToInt(key -> Lines.charsIntoLine(text, key.start()))
            .min()
            .orElse(Lines.charsIntoLine(text, map.span().start()));
    int lineEnd = Lines.endOfLine(text, map.span().end());
    return Optional.of(new TextEdit(new Span(lineEnd, lineEnd), block(name, value, column)));
  }

  /** Whether a line is just {@code key: {}}, so that the braces can become a block. */
  private static boolean endsItsLine(Span value, Span key, String text) {
    int column = Lines.charsIntoLine(text, key.start());
    int lineEnd = Lines.endOfLine(text, value.end());
    var line = LineShape.of(text.substring(key.start() - column, lineEnd));
    return line.hasKey()
        && line.content() == column
        && line.text().substring(line.rest()).strip().equals("{}");
  }

  private static String block(String name, JsonNode value, int column) {
    return "\n" + YamlWriter.write(Json.object().set(name, value)).indent(column).stripTrailing();
  }
}
