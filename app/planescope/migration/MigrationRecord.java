package planescope.migration;

import java.util.List;
import java.util.Optional;
import planescope.edit.store.Destination;
import planescope.model.Json;
import planescope.schema.Definition;
import planescope.versions.MappingFile;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A migration that has begun, as it is kept on disk.
 *
 * @param destination its type is the storage version
 * @param generation the CRD's when the rewriting began. After another change of the CRD, an object
 *     that was rewritten may be stored in an old version again.
 * @param backups their ids, the newest first; none once the migration is over
 * @param plan the confirmed mapping for each old version
 * @param isRewritten whether the last run left nothing to do
 */
public record MigrationRecord(
    Destination destination,
    String crdUid,
    String generation,
    List<String> backups,
    List<MappingFile> plan,
    boolean isRewritten) {
  static final int VERSION = 1;

  public List<String> oldVersions() {
    return plan.stream().map(MappingFile::from).toList();
  }

  /** Whether it is still about this CRD, with an old version that has yet to be removed. */
  boolean fits(Definition crd) {
    return crd.resource().uid().equals(crdUid)
        && crd.storageVersion().equals(Optional.of(destination.type().version()))
        && oldVersions().stream().anyMatch(version -> crd.version(version).isPresent());
  }

  /** Once storedVersions is trimmed, the server itself vouches for how the objects are stored. */
  boolean isOutdatedBy(Definition crd) {
    return crd.storedVersions().size() > 1 && !generationOf(crd).equals(generation);
  }

  static String generationOf(Definition crd) {
    return crd.resource().text("metadata", "generation");
  }

  boolean isClosed() {
    return backups.isEmpty();
  }

  MigrationRecord closed() {
    return new MigrationRecord(destination, crdUid, generation, List.of(), plan, true);
  }

  MigrationRecord with(List<MappingFile> otherPlan, boolean rewritten) {
    return new MigrationRecord(destination, crdUid, generation, backups, otherPlan, rewritten);
  }

  ObjectNode toJson() {
    var json =
        Json.object()
            .put("crdUid", crdUid)
            .put("generation", generation)
            .put("rewritten", isRewritten);
    json.set("destination", destination.toJson());
    backups.forEach(json.putArray("backups")::add);
    json.putArray("plan").addAll(plan.stream().map(MappingFile::toJson).toList());
    return json;
  }

  static MigrationRecord fromJson(JsonNode json) {
    return new MigrationRecord(
        Destination.fromJson(json.path("destination")),
        Json.text(json, "crdUid"),
        Json.text(json, "generation"),
        Json.texts(json, "backups"),
        Json.items(json, "plan").stream().map(MappingFile::fromJson).toList(),
        Json.isTrue(json, "rewritten"));
  }
}
