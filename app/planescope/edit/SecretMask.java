package planescope.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.model.Secrets;
import planescope.yaml.Span;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Hides a Secret's values on screen, and puts them back before anything is saved. */
public final class SecretMask {
  public static final String MASK = "••••••••";
  private static final String CHANGED = MASK + " (changed)";

  /** Annotations in which tools keep a copy of the whole object, or of a token. */
  private static final Pattern COPYING_ANNOTATION =
      Pattern.compile(".*(applied|original|token-secret\\.value).*");

  /** A value shorter than this would match other annotations by chance. */
  private static final int SHORTEST_TELLING_VALUE = 8;

  private SecretMask() {}

  /** Where the object holds something secret. */
  private static List<FieldPath> secretsOf(Resource object) {
    if (!Secrets.isSecret(object)) {
      return List.of();
    }
    var paths = new ArrayList<FieldPath>();
    var values = new ArrayList<String>();
    for (var field : List.of("data", "stringData")) {
      var map = object.json().path(field);
      if (map.isObject()) {
        map.propertyNames().forEach(key -> paths.add(FieldPath.ROOT.field(field).key(key)));
        map.valueStream()
            .map(Json::text)
            .filter(value -> value.length() >= SHORTEST_TELLING_VALUE)
            .forEach(values::add);
      } else if (!map.isMissingNode() && !map.isNull()) {
        paths.add(FieldPath.ROOT.field(field));
      }
    }
    object
        .annotations()
        .forEach(
            (key, value) -> {
              if (COPYING_ANNOTATION.matcher(key).matches()
                  || values.stream().anyMatch(value::contains)) {
                paths.add(FieldPath.ROOT.field("metadata").field("annotations").key(key));
              }
            });
    return paths;
  }

  public static Resource hide(Resource object) {
    return hideChanges(object, object);
  }

  /** Hides the values of {@code after}, but lets a diff show which differ from {@code before}. */
  public static Resource hideChanges(Resource before, Resource after) {
    if (!Secrets.isSecret(after)) {
      return after;
    }
    var json = after.copy();
    // A copy of a value that this change removes is still secret.
    Stream.concat(secretsOf(after).stream(), secretsOf(before).stream())
        .filter(path -> !path.in(json).isMissingNode())
        .forEach(
            path -> {
              var old = path.in(before.json());
              set(
                  json,
                  path,
                  Json.string(
                      old.isMissingNode() || old.equals(path.in(after.json())) ? MASK : CHANGED));
            });
    return new Resource(json);
  }

  /**
   * Hides the values that are still as {@code base} has them, and not those that the user typed.
   */
  static Resource hideStored(Resource edited, Resource base) {
    var json = edited.copy();
    secretsOf(base).stream()
        .filter(path -> path.in(json).equals(path.in(base.json())))
        .forEach(path -> set(json, path, Json.string(MASK)));
    return new Resource(json);
  }

  /** Replaces each mask that still stands where it was put with the value that it stood for. */
  public static Resource restore(Resource edited, Resource base) {
    var json = edited.copy();
    secretsOf(base).stream()
        .filter(path -> isMask(path.in(json)))
        .forEach(path -> set(json, path, path.in(base.json())));
    return new Resource(json);
  }

  /** Shows or hides the stored values inside a draft. What the user typed stays as it is. */
  public static List<TextEdit> toggle(YamlDocument draft, Resource base, boolean reveal) {
    var edits = new LinkedHashMap<Span, TextEdit>();
    for (var path : secretsOf(base)) {
      var stored = path.in(base.json());
      var found = draft.locate(path);
      if (found.exact()
          && (reveal ? isMask(found.node().value()) : found.node().value().equals(stored))
          && found.node().span().end() > found.node().span().start()) {
        edits.putIfAbsent(
            found.node().span(),
            new TextEdit(found.node().span(), reveal ? YamlWriter.inline(stored) : MASK));
      }
    }
    return List.copyOf(edits.values());
  }

  /** A mask that was moved, copied or half overtyped has no value behind it. */
  static List<Problem> leftovers(Resource edited, Resource base) {
    var problems = new ArrayList<Problem>();
    var restored = restore(edited, base).json();
    collectMasks(
        restored, Secrets.isSecret(edited) ? MASK.substring(0, 1) : MASK, FieldPath.ROOT, problems);
    problems.removeIf(
        problem -> problem.path().in(restored).equals(problem.path().in(base.json())));
    return problems;
  }

  private static void collectMasks(
      JsonNode node, String telltale, FieldPath path, List<Problem> problems) {
    if (node.isString() && node.stringValue().contains(telltale)) {
      problems.add(
          Problem.error(
              path, "This is a mask, not a value. Reveal the values before you move or copy one."));
    }
    node.properties()
        .forEach(
            field ->
                collectMasks(field.getValue(), telltale, path.field(field.getKey()), problems));
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      collectMasks(node.path(i), telltale, path.index(i), problems);
    }
  }

  private static boolean isMask(JsonNode value) {
    return Json.text(value).equals(MASK);
  }

  private static void set(ObjectNode root, FieldPath path, JsonNode value) {
    ((ObjectNode) path.parent().in(root)).set(path.steps().getLast().name(), value);
  }
}
