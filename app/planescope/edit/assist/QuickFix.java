package planescope.edit.assist;

import java.util.Optional;
import planescope.edit.TextEdit;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.yaml.LineShape;
import planescope.yaml.Span;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlNode;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;

/** A small edit that puts a problem right. It touches nothing else, so comments and layout stay. */
public record QuickFix(String title, TextEdit edit) {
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
      case Remedy.None() -> Optional.empty();
      case Remedy.ChangeKey(var meant) ->
          meant
              .filter(_ -> found.exact())
              .map(
                  name ->
                      new QuickFix(
                          "Rename to " + name,
                          new TextEdit(found.key(), inline(Json.string(name), text))));
      case Remedy.UseValue(var value) ->
          scalar.map(
              old ->
                  new QuickFix(
                      "Use " + Json.text(value), new TextEdit(old.span(), inline(value, text))));
      case Remedy.Quote() ->
          scalar.map(
              old ->
                  new QuickFix(
                      "Add quotes", new TextEdit(old.span(), Json.string(old.text()).toString())));
      case Remedy.AddField(var value) ->
          add(problem.path(), value, document, text)
              .map(edit -> new QuickFix("Add " + problem.path().steps().getLast().name(), edit));
    };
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
      // The key is there with nothing after it, which the server takes as absent.
      int colon = text.indexOf(':', existing.key().end());
      return Optional.of(
          new TextEdit(
              new Span(colon + 1, Math.max(colon + 1, existing.node().span().end())),
              " " + inline(value, text)));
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
              block(name, value, column(parent.key().start(), text) + 2)));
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
            .mapToInt(key -> column(key.start(), text))
            .min()
            .orElse(column(map.span().start(), text));
    int lineEnd =
        text.indexOf('\n', map.span().end()) < 0
            ? text.length()
            : text.indexOf('\n', map.span().end());
    return Optional.of(new TextEdit(new Span(lineEnd, lineEnd), block(name, value, column)));
  }

  /** Whether a line is just {@code key: {}}, so that the braces can become a block. */
  private static boolean endsItsLine(Span value, Span key, String text) {
    int column = column(key.start(), text);
    int lineEnd =
        text.indexOf('\n', value.end()) < 0 ? text.length() : text.indexOf('\n', value.end());
    var line = LineShape.of(text.substring(key.start() - column, lineEnd));
    return line.hasKey()
        && line.content() == column
        && line.text().substring(line.rest()).strip().equals("{}");
  }

  private static int column(int offset, String text) {
    return offset - (text.lastIndexOf('\n', offset - 1) + 1);
  }

  private static String block(String name, JsonNode value, int column) {
    return "\n" + YamlWriter.write(Json.object().set(name, value)).indent(column).stripTrailing();
  }
}
