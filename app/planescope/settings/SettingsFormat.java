package planescope.settings;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planescope.model.Json;
import planescope.plane.IngressRoute;
import planescope.plane.PlanePath;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads and writes settings.json. A part that can't be read costs only itself. */
final class SettingsFormat {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(SerializationFeature.INDENT_OUTPUT)
          .enable(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .build();

  /** How much of a file could be understood. */
  enum State {
    /** The read-only marks are known, and the file may be replaced. */
    READ,
    DAMAGED,
    NEWER
  }

  /** {@code dropped} names the parts that were left out, such as "a saved tab". */
  record Contents(Settings settings, State state, Set<String> dropped) {}

  private final Set<String> dropped = new LinkedHashSet<>();

  private SettingsFormat() {}

  static byte[] write(Settings settings) {
    return MAPPER.writeValueAsBytes(settings);
  }

  static Contents read(byte[] bytes) {
    JsonNode json;
    try {
      json = MAPPER.readTree(bytes);
    } catch (JacksonException _) {
      return new Contents(Settings.DEFAULT, State.DAMAGED, Set.of());
    }
    var contexts = json.path("contexts");
    var format = new SettingsFormat();
    var settings = format.settings(json);
    if (json.path("version").asInt(0) > Settings.VERSION) {
      return new Contents(settings, State.NEWER, Set.of());
    }
    boolean marksAreKnown =
        contexts.isObject() || (contexts.isMissingNode() && json.has("version"));
    return new Contents(settings, marksAreKnown ? State.READ : State.DAMAGED, format.dropped);
  }

  private Settings settings(JsonNode json) {
    var pinned = list(json.path("pinnedKinds"), Settings.PinnedKind.class, "a pinned kind");
    var sources = new HashMap<String, Settings.Visit>();
    json.path("sources")
        .properties()
        .forEach(entry -> sources.put(entry.getKey(), visit(entry.getValue())));
    var ingresses = new HashMap<String, IngressRoute>();
    for (var entry : json.path("ingresses").properties()) {
      part(entry.getValue(), IngressRoute.class, "an ingress")
          .ifPresent(ingress -> ingresses.put(entry.getKey(), ingress));
    }
    var marks = new HashMap<String, Settings.Marking>();
    json.path("contexts")
        .properties()
        .forEach(entry -> marks.put(entry.getKey(), marking(entry.getValue())));
    var tables = new HashMap<String, TableLayout>();
    for (var entry : json.path("tables").properties()) {
      part(entry.getValue(), TableLayout.class, "a table's columns")
          .ifPresent(layout -> tables.put(entry.getKey(), layout));
    }
    return new Settings(
        Settings.VERSION,
        part(json.path("theme"), Settings.Theme.class, "the theme")
            .orElse(Settings.DEFAULT.theme()),
        part(json.path("window"), Settings.Frame.class, "the window's size")
            .orElse(Settings.DEFAULT.window()),
        pinned,
        sources,
        ingresses,
        marks,
        tables);
  }

  private Settings.Visit visit(JsonNode json) {
    var saved = Json.items(json, "tabs");
    int chosen = json.path("selectedTab").asInt(0);
    var tabs = new ArrayList<SavedTab>();
    int selected = 0;
    for (int i = 0; i < saved.size(); i++) {
      // The first release wrote no list of planes.
      if (saved.get(i) instanceof ObjectNode fields) {
        fields.putIfAbsent("planes", Json.array());
      }
      var tab = part(saved.get(i), SavedTab.class, "a saved tab");
      selected = i == chosen && tab.isPresent() ? tabs.size() : selected;
      tab.ifPresent(tabs::add);
    }
    return new Settings.Visit(
        tabs,
        selected,
        list(json.path("pinnedPlanes"), PlanePath.class, "a pinned plane"),
        Json.textMap(json, "namespaces"),
        Json.text(json, "waivers"));
  }

  /** A context that is listed is read-only unless the file says clearly that it is not. */
  private Settings.Marking marking(JsonNode json) {
    return new Settings.Marking(
        !json.path("readOnly").equals(BooleanNode.FALSE),
        part(json.path("colour"), Settings.Colour.class, "a context's colour")
            .orElse(Settings.Colour.NONE));
  }

  private <T> List<T> list(JsonNode json, Class<T> type, String what) {
    return Json.items(json).stream().flatMap(item -> part(item, type, what).stream()).toList();
  }

  private <T> Optional<T> part(JsonNode json, Class<T> type, String what) {
    try {
      return json.isMissingNode()
          ? Optional.empty()
          : Optional.ofNullable(MAPPER.treeToValue(json, type));
    } catch (JacksonException _) {
      dropped.add(what);
      return Optional.empty();
    }
  }
}
