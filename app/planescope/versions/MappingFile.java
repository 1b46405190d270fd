package planescope.versions;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.plane.PlaneException;
import planescope.support.Words;
import planescope.versions.map.Basis;
import planescope.versions.map.Mapping;
import planescope.versions.map.Transform;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A mapping as it is saved, with the kind and the versions that it is for. */
public record MappingFile(String group, String kind, String from, String to, Mapping mapping) {
  private static final int VERSION = 1;

  public static MappingFile of(Kind kind, String from, String to, Mapping mapping) {
    return new MappingFile(kind.id().group(), kind.name(), from, to, mapping);
  }

  public boolean isFor(Kind other, String otherFrom, String otherTo) {
    return equals(of(other, otherFrom, otherTo, mapping));
  }

  /** Such as "Queue.team.example from v1alpha1 to v1". */
  public String subject() {
    return kind + "." + group + " from " + from + " to " + to;
  }

  public ObjectNode toJson() {
    var json =
        Json.object()
            .put("version", (long) VERSION)
            .put("group", group)
            .put("kind", kind)
            .put("from", from)
            .put("to", to);
    var fields = json.putArray("fields");
    for (var entry : mapping.entries()) {
      var field = fields.addObject().put("from", entry.from()).put("to", entry.to().orElse(null));
      if (entry.transform() != Transform.NONE) {
        field.put("transform", entry.transform().id());
      }
      field.put("basis", entry.basis().word());
    }
    return json;
  }

  /** Blocks. Finds the mapping for these versions among a file's documents. */
  public static Mapping read(String file, Kind kind, String from, String to) {
    var text = "";
    try {
      text = TextFiles.read(Path.of(file));
      for (var document : YamlReader.read(text)) {
        var found = fromJson(document.value());
        if (found.isFor(kind, from, to)) {
          return found.mapping();
        }
      }
    } catch (IOException e) {
      throw invalid(file + " can't be read: " + Words.reason(e) + ".");
    } catch (InvalidPathException _) {
      throw invalid(file + " is not a valid path.");
    } catch (YamlException e) {
      throw invalid(file + ", " + e.describeIn(text));
    }
    throw invalid(file + " has no mapping for " + of(kind, from, to, Mapping.NONE).subject() + ".");
  }

  /** Throws a {@link PlaneException} that names what is wrong. */
  public static MappingFile fromJson(JsonNode json) {
    if (!json.has("version") || !json.path("fields").isArray()) {
      throw invalid("This is not a mapping, which has a version and a list of fields.");
    } else if (!Json.text(json, "version").equals(Integer.toString(VERSION))) {
      throw invalid(
          "This mapping has format version "
              + Json.brief(json.path("version"))
              + ", and this Planescope reads version 1.");
    }
    requireKeys(
        json, "The mapping", List.of("group", "kind", "from", "to"), List.of("version", "fields"));
    var entries = new ArrayList<Mapping.Entry>();
    var sources = new HashSet<String>();
    for (var field : json.path("fields")) {
      var entry = entryOf(field, "Entry " + (entries.size() + 1) + " of fields");
      if (!sources.add(entry.from())) {
        throw invalid("The mapping has two entries for " + entry.from() + ".");
      }
      entries.add(entry);
    }
    // What the user wrote goes before what was saved along with it.
    entries.sort(Comparator.comparing(Mapping.Entry::basis).reversed());
    return new MappingFile(
        Json.text(json, "group"),
        Json.text(json, "kind"),
        Json.text(json, "from"),
        Json.text(json, "to"),
        new Mapping(entries));
  }

  private static Mapping.Entry entryOf(JsonNode field, String what) {
    requireKeys(field, what, List.of("from"), List.of("to", "transform", "basis"));
    if (!field.path("to").isNull() && Json.text(field, "to").isEmpty()) {
      throw invalid(what + " needs \"to\": a path, or null to drop the value.");
    }
    var id = field.has("transform") ? Json.text(field, "transform") : Transform.NONE.id();
    var transform =
        Transform.withId(id)
            .orElseThrow(
                () ->
                    invalid(
                        what
                            + " has the transform \""
                            + id
                            + "\". Use "
                            + Words.either(
                                Stream.of(Transform.values()).map(Transform::id).toList())
                            + "."));
    var to = Optional.of(Json.text(field, "to")).filter(path -> !path.isEmpty());
    var word = Json.text(field, "basis");
    // Nothing is dropped by inference, so such an entry has been edited.
    var basis =
        word.equals(Basis.OBSERVED.word())
            ? Basis.OBSERVED
            : word.equals(Basis.INFERRED.word()) && to.isPresent() ? Basis.INFERRED : Basis.CHOSEN;
    return new Mapping.Entry(Json.text(field, "from"), to, transform, basis);
  }

  private static void requireKeys(
      JsonNode json, String what, List<String> required, List<String> optional) {
    for (var key : json.propertyNames()) {
      if (!required.contains(key) && !optional.contains(key)) {
        throw invalid(what + " has the unknown key \"" + key + "\".");
      }
    }
    for (var key : required) {
      if (Json.text(json, key).isEmpty()) {
        throw invalid(what + " needs \"" + key + "\".");
      }
    }
  }

  private static PlaneException invalid(String message) {
    return new PlaneException(PlaneException.Reason.INVALID, message);
  }
}
