package planescope.plane.stored;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.JsonPath;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.plane.query.Query;
import planescope.schema.Definition;
import planescope.support.Ages;

/**
 * A kind in a stored plane. Files can't be converted, so it has one version, and each object is
 * shown as it was written.
 */
public record StoredKind(Kind kind, Optional<Definition.Version> definition) {
  private static final Set<String> VERBS =
      Set.of("get", "list", "watch", "create", "update", "patch", "delete");

  /** Files don't carry short names, so those of the common built-in kinds are kept here. */
  private static final Map<String, String> SHORT_NAMES =
      Map.ofEntries(
          Map.entry("ConfigMap", "cm"),
          Map.entry("CronJob", "cj"),
          Map.entry("CustomResourceDefinition", "crd"),
          Map.entry("DaemonSet", "ds"),
          Map.entry("Deployment", "deploy"),
          Map.entry("Endpoints", "ep"),
          Map.entry("Event", "ev"),
          Map.entry("HorizontalPodAutoscaler", "hpa"),
          Map.entry("Ingress", "ing"),
          Map.entry("Namespace", "ns"),
          Map.entry("NetworkPolicy", "netpol"),
          Map.entry("Node", "no"),
          Map.entry("PersistentVolume", "pv"),
          Map.entry("PersistentVolumeClaim", "pvc"),
          Map.entry("Pod", "po"),
          Map.entry("ReplicaSet", "rs"),
          Map.entry("Service", "svc"),
          Map.entry("ServiceAccount", "sa"),
          Map.entry("StatefulSet", "sts"),
          Map.entry("StorageClass", "sc"));

  static StoredKind defined(Definition definition, List<Resource> objects) {
    var kind = definition.kind();
    var version =
        versionOf(objects)
            .or(definition::storageVersion)
            .orElse(definition.versions().getFirst().name());
    return new StoredKind(
        new Kind(
            kind.id(),
            kind.name(),
            kind.namespaced(),
            List.of(version),
            kind.aliases(),
            VERBS,
            kind.categories(),
            kind.subresources()),
        definition.version(version));
  }

  /** Works out what it can from the objects alone. */
  static StoredKind inferred(List<Resource> objects) {
    var first = objects.getFirst();
    var id = new KindId(first.apiVersion().group(), plural(first.kind()));
    boolean namespaced = objects.stream().anyMatch(object -> !object.namespace().isEmpty());
    boolean isScalable = id.group().equals("apps") && first.json().path("spec").has("replicas");
    var shortNames = Optional.ofNullable(SHORT_NAMES.get(first.kind())).stream().toList();
    return new StoredKind(
        new Kind(
            id,
            first.kind(),
            namespaced,
            List.of(versionOf(objects).orElseThrow()),
            shortNames,
            VERBS,
            Set.of(),
            isScalable ? Set.of("scale") : Set.of()),
        Optional.empty());
  }

  private static Optional<String> versionOf(List<Resource> objects) {
    return objects.stream()
        .map(object -> object.apiVersion().version())
        .distinct()
        .min(ApiVersion.PREFERENCE);
  }

  private static String plural(String kind) {
    var name = kind.toLowerCase(Locale.ROOT);
    if (name.endsWith("endpoints")) {
      return name;
    } else if (name.matches(".*[^aeiou]y")) {
      return name.substring(0, name.length() - 1) + "ies";
    }
    return name + (name.matches(".*(s|x|ch|sh)") ? "es" : "s");
  }

  boolean hasStatusSubresource() {
    return definition.filter(Definition.Version::hasStatusSubresource).isPresent();
  }

  private List<Definition.PrinterColumn> printerColumns() {
    return definition
        .map(Definition.Version::columns)
        .filter(columns -> !columns.isEmpty())
        .orElse(
            List.of(
                new Definition.PrinterColumn(
                    "Age", "date", "", ".metadata.creationTimestamp", false)));
  }

  public Item item(Query query, Resource object) {
    return new Item(object, query.form().isTable() ? cells(object) : List.of());
  }

  public List<Column> columns() {
    return Stream.concat(
            Stream.of(Column.NAME),
            printerColumns().stream()
                .map(
                    column ->
                        new Column(
                            column.name(), column.type(), column.description(), column.wide())))
        .toList();
  }

  private List<String> cells(Resource object) {
    var cells =
        printerColumns().stream()
            .map(
                column ->
                    JsonPath.first(object.json(), column.jsonPath())
                        .map(
                            value ->
                                column.type().equals("date")
                                    ? Json.instant(value)
                                        .map(time -> Ages.between(time, Instant.now()))
                                        .orElse("")
                                    : Item.cellText(value))
                        .orElse(""));
    return Stream.concat(Stream.of(object.name()), cells).toList();
  }
}
