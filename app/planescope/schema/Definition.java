package planescope.schema;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import planescope.model.ApiVersion;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/**
 * A kind as a CustomResourceDefinition or a kcp APIResourceSchema defines it.
 *
 * @param storedVersions those that objects may still be stored in; empty if it does not say
 */
public record Definition(
    Kind kind,
    List<Version> versions,
    String name,
    boolean isCrd,
    boolean usesWebhook,
    List<String> storedVersions,
    Resource resource) {
  /**
   * One version. {@code schema} is a missing node if it has none, and a deprecation may have no
   * text.
   */
  public record Version(
      String name,
      boolean served,
      boolean storage,
      Optional<String> deprecation,
      JsonNode schema,
      JsonNode subresources,
      List<PrinterColumn> columns) {
    public boolean hasStatusSubresource() {
      return subresources.path("status").isObject();
    }
  }

  /** An entry of additionalPrinterColumns. */
  public record PrinterColumn(
      String name, String type, String description, String jsonPath, boolean wide) {}

  /** Empty if the object defines no kind. */
  public static Optional<Definition> of(Resource resource) {
    boolean isCrd =
        resource.kind().equals("CustomResourceDefinition")
            && resource.text("apiVersion").equals("apiextensions.k8s.io/v1");
    boolean isKcp =
        resource.kind().equals("APIResourceSchema")
            && resource.apiVersion().group().equals("apis.kcp.io");
    var spec = resource.json().path("spec");
    var versions =
        Json.items(spec, "versions").stream()
            .map(
                version ->
                    version(
                        version,
                        isCrd
                            ? Json.at(version, "schema", "openAPIV3Schema")
                            : version.path("schema")))
            .toList();
    var names = spec.path("names");
    if (!(isCrd || isKcp)
        || versions.isEmpty()
        || Json.text(names, "kind").isEmpty()
        || Json.text(names, "plural").isEmpty()) {
      return Optional.empty();
    }
    var kind =
        new Kind(
            new KindId(Json.text(spec, "group"), Json.text(names, "plural")),
            Json.text(names, "kind"),
            Json.text(spec, "scope").equals("Namespaced"),
            versions.stream()
                .filter(Version::served)
                .map(Version::name)
                .sorted(ApiVersion.PREFERENCE)
                .toList(),
            Json.texts(names, "shortNames"),
            Set.of(),
            Set.copyOf(Json.texts(names, "categories")),
            Set.copyOf(
                versions.stream()
                    .flatMap(version -> version.subresources().propertyNames().stream())
                    .toList()));
    return Optional.of(
        new Definition(
            kind,
            versions,
            resource.name(),
            isCrd,
            Json.text(spec, "conversion", "strategy").equals("Webhook"),
            Json.texts(resource.json(), "status", "storedVersions"),
            resource));
  }

  public String source() {
    return (isCrd ? "CRD " : "APIResourceSchema ") + name;
  }

  private static Version version(JsonNode json, JsonNode schema) {
    var columns =
        Json.items(json, "additionalPrinterColumns").stream()
            .map(
                column ->
                    new PrinterColumn(
                        Json.text(column, "name"),
                        Json.text(column, "type"),
                        Json.text(column, "description"),
                        Json.text(column, "jsonPath"),
                        column.path("priority").asInt(0) > 0))
            .toList();
    return new Version(
        Json.text(json, "name"),
        Json.isTrue(json, "served"),
        Json.isTrue(json, "storage"),
        Optional.of(Json.text(json, "deprecationWarning"))
            .filter(_ -> Json.isTrue(json, "deprecated")),
        schema,
        json.path("subresources"),
        columns);
  }

  public Optional<Version> version(String name) {
    return versions.stream().filter(version -> version.name().equals(name)).findFirst();
  }

  /** Empty unless the version is served and has a schema. */
  public Optional<KindSchema> schema(String versionName) {
    return version(versionName)
        .filter(Version::served)
        .flatMap(_ -> schemaEvenIfUnserved(versionName));
  }

  public Optional<KindSchema> schemaEvenIfUnserved(String versionName) {
    return version(versionName)
        .filter(version -> version.schema().isObject())
        .map(
            version -> {
              var scale =
                  version
                      .subresources()
                      .optional("scale")
                      .filter(JsonNode::isObject)
                      .map(
                          paths ->
                              new KindSchema.Scale(
                                  FieldPath.parse(Json.text(paths, "specReplicasPath")),
                                  FieldPath.parse(Json.text(paths, "statusReplicasPath"))));
              return new KindSchema(
                  kind.in(versionName),
                  Schema.of(version.schema()),
                  false,
                  version.hasStatusSubresource(),
                  scale,
                  source());
            });
  }

  public Optional<String> storageVersion() {
    return versions.stream().filter(Version::storage).map(Version::name).findFirst();
  }
}
