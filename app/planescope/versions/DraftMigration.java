package planescope.versions;

import java.util.Map;
import java.util.Optional;
import planescope.edit.DraftText;
import planescope.edit.ObjectText;
import planescope.edit.ServerOwned;
import planescope.edit.TextEdit;
import planescope.edit.TextPatch;
import planescope.edit.merge.Merge;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.validation.Validator;

/**
 * A draft carried over to another version.
 *
 * @param stored what the text is then a draft of; empty for a new object
 */
public record DraftMigration(
    ResourceType type, Optional<Resource> stored, String text, Migration migration) {
  /** The kind that a draft names, with its versions. Blocks. */
  public static KindVersions versionsOf(Catalog catalog, Resource typed) {
    return catalog
        .served(typed.apiVersion().group(), typed.kind())
        .map(kind -> KindVersions.of(catalog, kind))
        .orElseThrow(
            () ->
                new PlaneException(
                    PlaneException.Reason.NOT_FOUND,
                    "This plane does not serve " + typed.kind() + "."));
  }

  public static Resource objectIn(String text) {
    var read = DraftText.read(text);
    return read.object()
        .filter(_ -> read.markers().isEmpty())
        .orElseThrow(
            () ->
                new PlaneException(
                    PlaneException.Reason.INVALID, "The YAML has an error. Fix it first."));
  }

  /**
   * Blocks. For an object that exists, only what the user changed from {@code base} is carried
   * over, onto all that is stored.
   */
  public static DraftMigration of(
      Catalog catalog,
      KindVersions versions,
      String text,
      Optional<Resource> base,
      String version) {
    var typed = objectIn(text);
    var map = versions.map(typed.apiVersion().version(), version);
    var target = versions.schema(version);
    var type = versions.kind().in(version);
    var migration = Migration.of(typed, map, target);
    if (base.isEmpty()) {
      var result = migration.object();
      return new DraftMigration(type, Optional.empty(), rewritten(text, result), migration);
    }
    var stored = catalog.plane().get(type, base.get().objectName());
    if (!stored.apiVersion().version().equals(version)) {
      throw new PlaneException(
          PlaneException.Reason.UNSUPPORTED,
          "There is no server to convert this object. To migrate it, paste its YAML into a new draft.");
    }
    var unedited = Migration.of(ServerOwned.strip(base.get()), map, target);
    // Where the user changed nothing, the server's conversion decides.
    var defaults =
        migration.defaults().stream().filter(line -> !unedited.defaults().contains(line)).toList();
    var merged =
        ServerOwned.withAllOf(
            new Resource(
                Merge.of(
                        target.root(),
                        unedited.object().json(),
                        ServerOwned.strip(migration.object()).json(),
                        ServerOwned.strip(stored).json(),
                        Map.of())
                    .merged()),
            stored);
    return new DraftMigration(
        type,
        Optional.of(stored),
        rewritten(
            ObjectText.of(stored, false), DraftMigration.objectIn(ObjectText.of(merged, false))),
        new Migration(
            merged,
            migration.homeless(),
            migration.moves(),
            defaults,
            Validator.check(target, merged, Optional.of(stored))));
  }

  /** Keeps the order and the comments of what stays in place. */
  private static String rewritten(String text, Resource target) {
    return DraftText.read(text)
        .document()
        .flatMap(document -> TextPatch.toward(target.json(), document, text))
        .map(edits -> TextEdit.applyAll(text, edits))
        .orElseGet(() -> ObjectText.of(target, true));
  }
}
