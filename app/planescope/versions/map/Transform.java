package planescope.versions.map;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.validation.syntax.Times;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.LongNode;
import tools.jackson.databind.node.ObjectNode;

/** What happens to a value on the way to its counterpart, by one of Kubernetes' API conventions. */
public enum Transform {
  NONE("none", "unchanged"),
  DURATION_TO_SECONDS("duration-to-seconds", "a duration to seconds"),
  SECONDS_TO_DURATION("seconds-to-duration", "seconds to a duration"),
  API_VERSION_TO_GROUP("api-version-to-group", "an apiVersion to its group"),
  WRAP_IN_REFERENCE("wrap-in-reference", "wrapped in a reference"),
  UNWRAP_REFERENCE("unwrap-reference", "taken out of a reference"),
  RENAME_ONLY_CHILD("rename-only-child", "a renamed only child"),
  MAP_TO_LIST("map-to-list", "a map to a list of named items"),
  LIST_TO_MAP("list-to-map", "a list of named items to a map");

  private final String id;
  private final String title;

  Transform(String id, String title) {
    this.id = id;
    this.title = title;
  }

  /** Scripts and mapping files depend on it. */
  public String id() {
    return id;
  }

  public String title() {
    return title;
  }

  public static Optional<Transform> withId(String id) {
    return Stream.of(values()).filter(transform -> transform.id.equals(id)).findFirst();
  }

  /** Those that can take a value of one field to the other, the likeliest first. */
  public static List<Transform> between(Field from, Field to) {
    var fitting = new ArrayList<Transform>();
    for (var transform : values()) {
      if (transform.changesValue() && transform.fits(from, to)) {
        fitting.add(transform);
      }
    }
    if (FieldSimilarity.sameType(from, to) || fitting.isEmpty()) {
      fitting.add(isApiVersion(from) && isGroup(to) ? fitting.size() : 0, NONE);
    }
    return fitting;
  }

  static boolean isApiVersion(Field field) {
    return field.name().equals("apiVersion");
  }

  static boolean isGroup(Field field) {
    return field.name().equals("group") || field.name().equals("apiGroup");
  }

  /** The others only say why the value has another place. */
  public boolean changesValue() {
    return switch (this) {
      case NONE, WRAP_IN_REFERENCE, UNWRAP_REFERENCE, RENAME_ONLY_CHILD -> false;
      default -> true;
    };
  }

  /** Goes by the types alone. */
  boolean fits(Field from, Field to) {
    return switch (this) {
      case DURATION_TO_SECONDS -> from.type().equals("string") && to.type().equals("integer");
      case SECONDS_TO_DURATION -> DURATION_TO_SECONDS.fits(to, from);
      case API_VERSION_TO_GROUP -> from.type().equals("string") && to.type().equals("string");
      case MAP_TO_LIST -> holdsEntries(from, to);
      case LIST_TO_MAP -> holdsEntries(to, from);
      default -> true;
    };
  }

  private static boolean holdsEntries(Field map, Field list) {
    var value = map.child(Field.VALUES);
    var item = list.child(Field.ITEMS).filter(named -> named.child("name").isPresent());
    if (value.isEmpty() || item.isEmpty()) {
      return false;
    }
    var fields = value.get().children();
    return fields.isEmpty()
        ? item.get().child("value").filter(own -> own.type().equals(value.get().type())).isPresent()
        : fields.stream().allMatch(field -> item.get().child(field.name()).isPresent());
  }

  /** Empty where the result would not mean the same, as for half a second. */
  public Optional<JsonNode> apply(JsonNode value, Field to) {
    return switch (this) {
      case DURATION_TO_SECONDS ->
          Times.goDuration(value.isString() ? value.stringValue() : "")
              .filter(duration -> duration.toNanosPart() == 0)
              .map(duration -> LongNode.valueOf(duration.toSeconds()));
      case SECONDS_TO_DURATION ->
          value.isLong()
              ? Optional.of(Json.string(goDuration(value.longValue())))
              : Optional.empty();
      case API_VERSION_TO_GROUP ->
          value.isString()
              ? Optional.of(Json.string(groupOf(value.stringValue())))
              : Optional.empty();
      case MAP_TO_LIST -> value.isObject() ? toList(value) : Optional.empty();
      case LIST_TO_MAP -> value.isArray() ? toMap(value, to) : Optional.empty();
      default -> Optional.of(value);
    };
  }

  /** As Go's Duration.String writes it. */
  private static String goDuration(long seconds) {
    var length = Duration.ofSeconds(seconds).abs();
    return (seconds < 0 ? "-" : "")
        + (length.toHours() > 0 ? length.toHours() + "h" : "")
        + (length.toMinutes() > 0 ? length.toMinutesPart() + "m" : "")
        + length.toSecondsPart()
        + "s";
  }

  /** People also write a bare group there, which unlike a bare version has a dot. */
  private static String groupOf(String apiVersion) {
    return !apiVersion.contains("/") && apiVersion.contains(".")
        ? apiVersion
        : ApiVersion.parse(apiVersion).group();
  }

  /** Sorted, since a Go map has no order and converters sort its keys. */
  private static Optional<JsonNode> toList(JsonNode map) {
    var list = Json.array();
    for (var name : new TreeSet<>(map.propertyNames())) {
      var value = map.path(name).deepCopy();
      if (value.has("name")) {
        return Optional.empty();
      }
      var item = list.addObject().put("name", name);
      if (value instanceof ObjectNode fields) {
        item.setAll(fields);
      } else {
        item.set("value", value);
      }
    }
    return Optional.of(list);
  }

  private static Optional<JsonNode> toMap(JsonNode list, Field to) {
    boolean holdsObjects =
        to.child(Field.VALUES).filter(own -> !own.children().isEmpty()).isPresent();
    var map = Json.object();
    for (var item : list) {
      var name = Json.text(item, "name");
      var rest = new Resource(item).copy().without("name");
      if (name.isEmpty()
          || map.has(name)
          || !(holdsObjects || (rest.size() == 1 && rest.has("value")))) {
        return Optional.empty();
      }
      map.set(name, holdsObjects ? rest : rest.path("value"));
    }
    return Optional.of(map);
  }
}
