package planescope.plane.archive;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import tools.jackson.databind.JsonNode;

/**
 * What a snapshot holds of one plane. docs/snapshots.md describes the format.
 *
 * @param failure why the whole plane could not be read
 */
public record PlaneIndex(
    String address,
    String serverVersion,
    List<Entry> kinds,
    List<Discovery.Gap> gaps,
    Optional<PlaneException> failure) {
  static final String FILE = "plane.json";

  /**
   * One kind. The strings name files in the snapshot, and are empty where there is none.
   *
   * @param earlier by version, the same objects in versions that may show values which are
   *     otherwise hidden
   * @param openApi by version
   * @param failure why its objects are missing
   */
  public record Entry(
      Kind kind,
      Optional<String> storage,
      String objects,
      int count,
      Map<String, String> earlier,
      String definition,
      Map<String, String> openApi,
      Optional<PlaneException> failure) {}

  public static PlaneIndex failed(PlaneException failure) {
    return new PlaneIndex("", "", List.of(), List.of(), Optional.of(failure));
  }

  /** Ends in a slash, or is empty for the top. */
  public static String folderOf(List<PlanePath.Step> steps) {
    return steps.stream().map(PlanePath.Step::folder).collect(joining());
  }

  JsonNode toJson() {
    var json = Json.object().put("address", address).put("serverVersion", serverVersion);
    failure.ifPresent(cause -> json.set("unread", toJson(cause)));
    var missing = json.putArray("gaps");
    gaps.forEach(
        gap ->
            missing
                .addObject()
                .put("what", gap.what())
                .put("why", gap.why())
                .put("isFailure", gap.isFailure()));
    var entries = json.putArray("kinds");
    for (var entry : kinds) {
      var kind = entry.kind();
      var node =
          entries
              .addObject()
              .put("group", kind.id().group())
              .put("plural", kind.id().plural())
              .put("kind", kind.name())
              .put("namespaced", kind.namespaced());
      kind.versions().forEach(node.putArray("versions")::add);
      kind.aliases().forEach(node.putArray("aliases")::add);
      new TreeSet<>(kind.verbs()).forEach(node.putArray("verbs")::add);
      new TreeSet<>(kind.categories()).forEach(node.putArray("categories")::add);
      node.put("storage", entry.storage().orElse(""))
          .put("objects", entry.objects())
          .put("count", entry.count())
          .put("definition", entry.definition());
      if (!entry.earlier().isEmpty()) {
        new TreeMap<>(entry.earlier()).forEach(node.putObject("earlier")::put);
      }
      new TreeMap<>(entry.openApi()).forEach(node.putObject("openapi")::put);
      entry.failure().ifPresent(cause -> node.set("unread", toJson(cause)));
    }
    return json;
  }

  private static JsonNode toJson(PlaneException failure) {
    return Json.object().put("reason", failure.reason().name()).put("why", failure.getMessage());
  }

  static PlaneIndex of(JsonNode json) {
    return new PlaneIndex(
        Json.text(json, "address"),
        Json.text(json, "serverVersion"),
        Json.items(json, "kinds").stream()
            .map(PlaneIndex::entry)
            .filter(entry -> !entry.kind().versions().isEmpty())
            .toList(),
        Json.items(json, "gaps").stream()
            .map(
                gap ->
                    new Discovery.Gap(
                        Json.text(gap, "what"),
                        Json.text(gap, "why"),
                        Json.isTrue(gap, "isFailure")))
            .toList(),
        failureIn(json));
  }

  private static Entry entry(JsonNode json) {
    return new Entry(
        new Kind(
            new KindId(Json.text(json, "group"), Json.text(json, "plural")),
            Json.text(json, "kind"),
            Json.isTrue(json, "namespaced"),
            Json.texts(json, "versions"),
            Json.texts(json, "aliases"),
            Set.copyOf(Json.texts(json, "verbs")),
            Set.copyOf(Json.texts(json, "categories")),
            Set.of()),
        Optional.of(Json.text(json, "storage")).filter(version -> !version.isEmpty()),
        Json.text(json, "objects"),
        json.path("count").asInt(0),
        Json.textMap(json, "earlier"),
        Json.text(json, "definition"),
        Json.textMap(json, "openapi"),
        failureIn(json));
  }

  private static Optional<PlaneException> failureIn(JsonNode holder) {
    return holder
        .optional("unread")
        .map(
            unread ->
                new PlaneException(
                    Arrays.stream(PlaneException.Reason.values())
                        .filter(reason -> reason.name().equals(Json.text(unread, "reason")))
                        .findFirst()
                        .orElse(PlaneException.Reason.UNAVAILABLE),
                    Json.text(unread, "why")));
  }
}
