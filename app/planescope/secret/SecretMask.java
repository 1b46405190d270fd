package planescope.secret;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import planescope.model.FieldPath;
import planescope.model.HiddenValue;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.model.SameField;
import tools.jackson.databind.JsonNode;

/** Hides an object's secret values, and puts them back before anything is saved. */
public final class SecretMask {
  public static final String MASK = "••••••••";

  private static final String DOT = MASK.substring(0, 1);

  private SecretMask() {}

  public static Resource hide(Resource object) {
    var secrets = Secrets.in(object.json());
    if (secrets.isEmpty()) {
      return object;
    }
    var json = object.copy();
    secrets.forEach(secret -> secret.path().set(json, Json.string(MASK)));
    return new Resource(json);
  }

  public static HiddenValue hide(HiddenValue hidden) {
    return !hidden.isSecret()
        ? hidden
        : new HiddenValue(
            hidden.version(),
            hidden.path(),
            Json.string(MASK),
            hidden.destination(),
            Json.string(MASK),
            true);
  }

  /** Hides the values of {@code after}, but lets a diff show which differ from {@code before}. */
  public static Resource hideChanges(Resource before, Resource after) {
    return hideBeside(after, before, MASK + " (changed)");
  }

  /** Hides the values of {@code before}, so that none passes for the one that replaced it. */
  public static Resource hideEarlier(Resource before, Resource after) {
    return hideBeside(before, after, MASK + " (earlier value)");
  }

  private static Resource hideBeside(Resource object, Resource other, String differs) {
    var json = hide(object).copy();
    placesIn(object, other)
        .forEach(
            (path, value) -> {
              if (isMask(path.in(json)) && !value.equals(path.in(object.json()))) {
                path.set(json, Json.string(differs));
              }
            });
    return new Resource(json);
  }

  /**
   * Hides the values that are still as {@code base} has them, and not those that the user typed.
   */
  public static Resource hideStored(Resource edited, Resource base) {
    return replacing(
        edited, base, (typed, stored) -> typed.equals(stored) ? Json.string(MASK) : typed);
  }

  /** Replaces each mask that still stands where it was put with the value that it stood for. */
  public static Resource restore(Resource edited, Resource base) {
    return replacing(edited, base, (typed, stored) -> isMask(typed) ? stored : typed);
  }

  private static Resource replacing(
      Resource edited, Resource base, BinaryOperator<JsonNode> choice) {
    var json = edited.copy();
    placesIn(edited, base)
        .forEach((path, stored) -> path.set(json, choice.apply(path.in(json), stored)));
    return new Resource(json);
  }

  /**
   * The secret values of {@code base}, each under the path that its field has in {@code edited}.
   */
  public static Map<FieldPath, JsonNode> placesIn(Resource edited, Resource base) {
    var places = new LinkedHashMap<FieldPath, JsonNode>();
    var secrets = Secrets.in(base.json());
    if (!secrets.isEmpty()) {
      var from = hide(base).json();
      var to = hide(edited).json();
      for (var secret : secrets) {
        SameField.find(secret.path(), from, to)
            .filter(path -> !path.in(edited.json()).isMissingNode())
            .ifPresent(path -> places.put(path, secret.path().in(base.json())));
      }
    }
    return places;
  }

  /** A mask that was moved, copied or half overtyped has no value behind it. */
  public static List<Problem> leftovers(Resource edited, Resource base) {
    var restored = restore(edited, base).json();
    var masks = new LinkedHashSet<FieldPath>();
    collect(restored, Secrets.isSecret(edited) ? DOT : MASK, FieldPath.ROOT, masks);
    masks.removeIf(path -> path.in(restored).equals(path.in(base.json())));
    placesIn(edited, base)
        .forEach(
            (path, stored) -> {
              if (Json.text(path.in(restored)).contains(DOT) && !Json.text(stored).contains(DOT)) {
                masks.add(path);
              }
            });
    return masks.stream()
        .map(
            path ->
                Problem.error(
                    path,
                    "This is a mask, not a value. Type the value, or reveal the values before you move or copy one."))
        .toList();
  }

  private static void collect(JsonNode node, String telltale, FieldPath path, Set<FieldPath> into) {
    if (node.isString() && node.stringValue().contains(telltale)) {
      into.add(path);
    }
    for (var field : node.properties()) {
      collect(field.getValue(), telltale, path.field(field.getKey()), into);
    }
    for (int i = 0; node.isArray() && i < node.size(); i++) {
      collect(node.path(i), telltale, path.index(i), into);
    }
  }

  public static boolean isMask(JsonNode value) {
    return Json.text(value).equals(MASK);
  }
}
