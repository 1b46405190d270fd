package planescope.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.Kind;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/**
 * Schemas from files: CRDs, APIResourceSchemas and OpenAPI v3 documents. The first for a kind wins.
 */
public final class SchemaSet {
  private final List<Definition> definitions = new CopyOnWriteArrayList<>();
  private final List<OpenApi> documents = new ArrayList<>();

  /** Returns false if {@code json} is none of the three. */
  public boolean add(JsonNode json) {
    if (OpenApi.isDocument(json)) {
      return documents.add(new OpenApi(json, "OpenAPI file"));
    }
    return Definition.of(new Resource(json)).map(definitions::add).orElse(false);
  }

  /** It takes the place of any other definition of its kind. */
  public void addFirst(Definition definition) {
    definitions.addFirst(definition);
  }

  public boolean isEmpty() {
    return definitions.isEmpty() && documents.isEmpty();
  }

  /** Each definition of a kind, whatever versions it has. */
  public Stream<Definition> definitionsOf(String group, String kind) {
    return definitions.stream()
        .filter(
            definition ->
                definition.kind().id().group().equals(group)
                    && definition.kind().name().equals(kind));
  }

  public List<Kind> kinds() {
    return definitions.stream().map(Definition::kind).toList();
  }

  public Optional<KindSchema> find(ApiVersion version, String kind) {
    return Stream.concat(
            definitionsOf(version.group(), kind)
                .map(definition -> definition.schema(version.version())),
            documents.stream().map(document -> document.find(version, kind)))
        .flatMap(Optional::stream)
        .findFirst();
  }

  public Optional<OpenApi> documentOf(ApiVersion version, String kind) {
    return documents.stream()
        .filter(document -> document.find(version, kind).isPresent())
        .findFirst();
  }
}
