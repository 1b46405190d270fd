package planescope.plane.live;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import tools.jackson.databind.JsonNode;

/**
 * What discovery says of one API group.
 *
 * @param kinds for each version in the server's order of preference, the kinds that it serves
 * @param unread the versions whose kinds have yet to be asked for
 */
record ApiGroup(
    String name,
    SequencedMap<String, List<Kind>> kinds,
    List<String> unread,
    List<Discovery.Gap> gaps) {
  /** Reads /api or /apis, in the aggregated form or the classic one that kcp answers with. */
  static List<ApiGroup> listedIn(JsonNode index) {
    // client-go does not ask for the kind, and some gateways leave it out.
    var shape =
        index.has("groups")
            ? "APIGroupList"
            : index.has("versions")
                ? "APIVersions"
                : index.has("items")
                    ? "APIGroupDiscoveryList"
                    : index.isEmpty() ? "APIGroupList" : Json.text(index, "kind");
    return switch (shape) {
      case "APIGroupDiscoveryList" ->
          Json.items(index, "items").stream().map(ApiGroup::aggregated).toList();
      case "APIVersions" -> List.of(classic("", Json.texts(index, "versions")));
      case "APIGroupList" -> Json.items(index, "groups").stream().map(ApiGroup::classic).toList();
      default ->
          throw new PlaneException(
              PlaneException.Reason.UNAVAILABLE,
              "This address does not answer like a Kubernetes API server.");
    };
  }

  private static ApiGroup classic(JsonNode group) {
    var versions =
        Stream.concat(
            Stream.of(group.path("preferredVersion")), Json.items(group, "versions").stream());
    return classic(
        Json.text(group, "name"),
        versions
            .map(version -> Json.text(version, "version"))
            .filter(version -> !version.isEmpty())
            .distinct()
            .toList());
  }

  private static ApiGroup classic(String name, List<String> versions) {
    var kinds = new LinkedHashMap<String, List<Kind>>();
    versions.forEach(version -> kinds.put(version, List.of()));
    return new ApiGroup(name, kinds, versions, List.of());
  }

  private static ApiGroup aggregated(JsonNode group) {
    var name = Json.text(group, "metadata", "name");
    var kinds = new LinkedHashMap<String, List<Kind>>();
    var gaps = new ArrayList<Discovery.Gap>();
    for (var entry : Json.items(group, "versions")) {
      var version = Json.text(entry, "version");
      if (Json.text(entry, "freshness").equals("Stale")) {
        gaps.add(
            new Discovery.Gap(
                new ApiVersion(name, version).toString(),
                "The server can't reach the service that provides this API."));
      }
      kinds.put(
          version,
          Json.items(entry, "resources").stream()
              .filter(resource -> !Json.text(resource, "responseKind", "kind").isEmpty())
              .map(
                  resource ->
                      kind(
                          new KindId(name, Json.text(resource, "resource")),
                          Json.text(resource, "responseKind", "kind"),
                          Json.text(resource, "scope").equals("Namespaced"),
                          version,
                          resource,
                          Json.items(resource, "subresources").stream()
                              .map(each -> Json.text(each, "subresource"))
                              .toList()))
              .toList());
    }
    return new ApiGroup(name, kinds, List.of(), gaps);
  }

  /** Adds a version's classic resource list. */
  ApiGroup with(String version, JsonNode resourceList) {
    var subresources = new HashMap<String, List<String>>();
    for (var resource : Json.items(resourceList, "resources")) {
      var parts = Json.text(resource, "name").split("/", 2);
      if (parts.length == 2) {
        subresources.computeIfAbsent(parts[0], _ -> new ArrayList<>()).add(parts[1]);
      }
    }
    var more = new LinkedHashMap<>(kinds);
    more.put(
        version,
        Json.items(resourceList, "resources").stream()
            .filter(
                resource ->
                    Json.text(resource, "name").matches("[^/]+")
                        && !Json.text(resource, "kind").isEmpty())
            .map(
                resource ->
                    kind(
                        new KindId(name, Json.text(resource, "name")),
                        Json.text(resource, "kind"),
                        Json.isTrue(resource, "namespaced"),
                        version,
                        resource,
                        subresources.getOrDefault(Json.text(resource, "name"), List.of())))
            .toList());
    return new ApiGroup(name, more, unread, gaps);
  }

  /** Marks a version as failed. What {@code earlier} knew of it is kept, as a stale group's is. */
  ApiGroup without(String version, PlaneException failure, Optional<ApiGroup> earlier) {
    var kept = new LinkedHashMap<>(kinds);
    earlier.ifPresent(group -> kept.put(version, group.kinds().getOrDefault(version, List.of())));
    var gap = new Discovery.Gap(new ApiVersion(name, version).toString(), failure.getMessage());
    return new ApiGroup(name, kept, unread, Stream.concat(gaps.stream(), Stream.of(gap)).toList());
  }

  private static Kind kind(
      KindId id,
      String name,
      boolean namespaced,
      String version,
      JsonNode resource,
      List<String> subresources) {
    var singular = Json.text(resource, "singularName") + Json.text(resource, "singularResource");
    var aliases =
        Stream.concat(Stream.of(singular), Json.texts(resource, "shortNames").stream())
            .filter(alias -> !alias.isEmpty())
            .toList();
    return new Kind(
        id,
        name,
        namespaced,
        List.of(version),
        aliases,
        Set.copyOf(Json.texts(resource, "verbs")),
        Set.copyOf(Json.texts(resource, "categories")),
        Set.copyOf(subresources));
  }

  /** Each kind once, with all its versions. */
  Collection<Kind> merged() {
    var merged = new TreeMap<String, Kind>();
    kinds.values().stream()
        .flatMap(List::stream)
        .forEach(
            kind ->
                merged.merge(
                    kind.id().plural(),
                    kind,
                    (first, next) ->
                        new Kind(
                            first.id(),
                            first.name(),
                            first.namespaced(),
                            Stream.concat(first.versions().stream(), next.versions().stream())
                                .toList(),
                            first.aliases(),
                            first.verbs(),
                            first.categories(),
                            first.subresources())));
    return merged.values();
  }
}
