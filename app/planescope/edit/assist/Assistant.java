package planescope.edit.assist;

import java.util.List;
import java.util.Optional;
import planescope.edit.DraftText;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.yaml.Documents;

/** What an editor asks about a place in its text. Each method may block. */
public record Assistant(Schemas schemas, KnownNames names, String defaultNamespace) {
  public static final Assistant NONE =
      new Assistant(_ -> Optional.empty(), new KnownNames(Optional.empty()), "");

  /** Finds the schema for the text of one document, which may not parse. */
  public interface Schemas {
    Optional<KindSchema> of(String document);
  }

  private Optional<KindSchema> schemaAt(String text, int offset) {
    return schemas.of(Documents.around(text, offset));
  }

  public List<Suggestion> complete(String text, int offset, boolean asked) {
    return schemaAt(text, offset)
        .map(
            kind ->
                Completions.at(
                    kind,
                    text,
                    offset,
                    asked,
                    path ->
                        referenceAt(kind, path, text, offset)
                            .map(names::candidates)
                            .orElse(List.of())))
        .orElse(List.of());
  }

  /** {@code path} is the field at the offset. */
  public Optional<FieldInfo> describe(FieldPath path, String text, int offset) {
    return schemaAt(text, offset).map(kind -> FieldInfo.of(kind, path));
  }

  public Optional<Reference> referenceAt(String text, int offset) {
    return schemaAt(text, offset)
        .flatMap(kind -> referenceAt(kind, new Outline(text, offset).pathAtCaret(), text, offset))
        .filter(reference -> !reference.name().name().isEmpty());
  }

  private Optional<Reference> referenceAt(
      KindSchema kind, FieldPath path, String text, int offset) {
    if (!Reference.mayBeAt(path)) {
      return Optional.empty();
    }
    var object =
        DraftText.read(Documents.around(text, offset))
            .object()
            .orElseGet(() -> new Resource(Json.object()));
    return Reference.at(kind, object, path, defaultNamespace);
  }
}
