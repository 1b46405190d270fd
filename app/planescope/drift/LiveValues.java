package planescope.drift;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.convert.Converted;
import planescope.convert.ConvertedText;
import planescope.edit.TextEdit;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.yaml.Manifests;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlNode;
import planescope.yaml.YamlReader;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Takes a plane's values into a file's text, and leaves the rest of the text as it is. */
public final class LiveValues {
  private LiveValues() {}

  /** A field that the plane lacks is removed. */
  public static String takenInto(String text, Drift.Change change, List<DriftedField> fields) {
    var manifest = change.manifest().object();
    var target = manifest.copy();
    // From the end, so that removing an item moves none that is still to come.
    for (var field : fields.reversed()) {
      var step = field.path().steps().getLast();
      var parent = field.path().parent().in(target);
      if (field.standIn() instanceof ObjectNode item) {
        // The keys that the file has keep their order.
        var ordered = Json.object();
        field.wanted().propertyNames().stream().filter(item::has).forEach(ordered::putNull);
        field.path().set(target, ordered.setAll(item));
      } else if (!field.toTake().isMissingNode()) {
        field.path().set(target, field.toTake());
      } else if (parent instanceof ArrayNode list && step instanceof FieldPath.Index(int index)) {
        list.remove(index);
      } else if (parent instanceof ObjectNode map) {
        map.remove(step.name());
      }
    }
    var before = objectsIn(text);
    int index = before.stream().map(YamlDocument::value).toList().indexOf(manifest.json());
    if (index < 0) {
      throw new PlaneException(
          PlaneException.Reason.INVALID,
          "The file has changed since it was compared. Compare it again.");
    }
    var respelt =
        TextEdit.applyAll(
            text,
            fields.stream()
                .flatMap(field -> inPlace(field, before.get(index), text).stream())
                .distinct()
                .toList());
    var after = objectsIn(respelt);
    var rewritten = new ConvertedText(respelt);
    for (int i = 0; i < before.size(); i++) {
      if (i == index && after.size() == before.size()) {
        rewritten.replace(
            after.get(i),
            new Converted(new Resource(target), List.of(), false, true, Optional::of));
      } else {
        rewritten.keep(before.get(i));
      }
    }
    return rewritten
        .result()
        .orElseThrow(
            () ->
                new PlaneException(
                    PlaneException.Reason.INVALID,
                    "The value can't be put in by itself, as can happen with anchors or with an error elsewhere in the file. Edit the file by hand."));
  }

  private static List<YamlDocument> objectsIn(String text) {
    var objects = new ArrayList<YamlDocument>();
    YamlReader.read(text, document -> objects.addAll(Manifests.objectsIn(document)), _ -> {});
    return objects;
  }

  /** A one-line value keeps its place and its quotes. */
  private static Optional<TextEdit> inPlace(
      DriftedField field, YamlDocument document, String text) {
    var found = document.locate(field.path());
    var span = found.node().span();
    var old = text.substring(span.start(), span.end());
    var live = field.live();
    if (found.exact() && old.startsWith("|") && live.isString()) {
      return asBlock(live, old).map(block -> new TextEdit(span, block));
    }
    if (!found.exact()
        || !(found.node() instanceof YamlNode.Scalar)
        || !live.isValueNode()
        || !old.matches("[^&!|>].*")
        || Json.text(live).contains("\n")) {
      return Optional.empty();
    }
    boolean needsQuotes = old.startsWith("\"") || Json.text(live).matches(".*[\\[\\]{},].*");
    var spelt =
        live.isString() && old.startsWith("'") && Json.text(live).matches("\\p{Print}*")
            ? "'" + live.stringValue().replace("'", "''") + "'"
            : needsQuotes ? live.toString() : YamlWriter.inline(live);
    return Optional.of(new TextEdit(span, spelt));
  }

  /** A literal block stays one, with its indentation and its line ends. */
  private static Optional<String> asBlock(JsonNode live, String old) {
    var oldLines = old.lines().toList();
    var lines = YamlWriter.write(Json.object().set("k", live)).lines().toList();
    var first = oldLines.stream().skip(1).filter(line -> !line.isBlank()).findFirst();
    if (first.isEmpty()
        || !lines.getFirst().matches("k: \\|-?")
        || !oldLines.getFirst().matches("\\|-?(\\s.*)?")) {
      return Optional.empty();
    }
    var indent =
        first.get().substring(0, first.get().length() - first.get().stripLeading().length());
    var header =
        oldLines.getFirst().replaceFirst("\\|-?", lines.getFirst().substring("k: ".length()));
    var body = lines.stream().skip(1).map(line -> line.isEmpty() ? "" : indent + line.substring(2));
    return Optional.of(
        Stream.concat(Stream.of(header), body)
            .collect(joining(old.contains("\r\n") ? "\r\n" : "\n")));
  }
}
