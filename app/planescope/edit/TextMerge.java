package planescope.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.edit.merge.Merge;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.secret.SecretMask;
import tools.jackson.databind.JsonNode;

/**
 * The server's changes, as edits to a draft.
 *
 * @param base what the edited text then counts as a draft of
 * @param conflicts the fields that both sides changed, where the text keeps the user's value
 */
public record TextMerge(List<TextEdit> edits, Resource base, List<Merge.Conflict> conflicts) {
  /**
   * Empty if the text can't be read or patched. The changes are then joined at the review instead.
   */
  public static Optional<TextMerge> of(
      String text,
      Resource base,
      Resource latest,
      Optional<KindSchema> schema,
      boolean secretsShown) {
    var draft = DraftText.read(text);
    return draft
        .document()
        .filter(_ -> draft.markers().isEmpty())
        .flatMap(
            document -> {
              var merge =
                  WritePlan.merge(schema, base, new Resource(document.value()), latest, Map.of());
              var rebased = ServerOwned.withAllOf(new Resource(merge.rebased()), latest);
              var target =
                  ServerOwned.copyInto(
                      new Resource(merge.merged()),
                      new Resource(document.value()).resourceVersion().isEmpty()
                          ? new Resource(document.value())
                          : latest);
              var shown = secretsShown ? target : SecretMask.hideStored(target, rebased);
              return TextPatch.toward(shown.json(), document, text)
                  .map(
                      edits ->
                          new TextMerge(
                              edits,
                              withMetadataInOrderOf(document.value(), rebased),
                              merge.conflicts()));
            });
  }

  /** Or lines that nobody has touched would be marked as changed. */
  private static Resource withMetadataInOrderOf(JsonNode typed, Resource base) {
    var json = base.copy();
    var metadata = Json.child(json, "metadata");
    var ordered = json.putObject("metadata");
    for (var name : typed.path("metadata").propertyNames()) {
      metadata.optional(name).ifPresent(value -> ordered.set(name, value));
    }
    ordered.setAll(metadata);
    return new Resource(json);
  }
}
