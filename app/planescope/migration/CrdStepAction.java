package planescope.migration;

import java.util.Map;
import java.util.Optional;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.edit.Edit;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.ObjectRef;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One of a migration's writes to the CRD. No menu lists it. */
public record CrdStepAction(Migrations migrations, KindId kind, Step step, String version)
    implements ObjectAction {
  /** In the order in which they are taken. */
  public enum Step {
    STORE,
    TRIM,
    STOP_SERVING,
    REMOVE
  }

  @Override
  public Label label() {
    return switch (step) {
      case STORE ->
          new Label(
              "Store as " + version,
              "Made " + version + " the storage version",
              "in",
              "database",
              false,
              "for");
      case TRIM ->
          new Label("Trim storedVersions", "Trimmed storedVersions", "in", "scissors", false, "of");
      case STOP_SERVING ->
          new Label(
              "Stop serving " + version, "Stopped serving " + version, "in", "slash", true, "of");
      case REMOVE ->
          new Label("Remove " + version, "Removed " + version, "in", "trash-2", true, "from");
    };
  }

  @Override
  public boolean appliesTo(Kind other) {
    return false;
  }

  @Override
  public void plan(Request request, Plan plan) {
    var catalog = request.catalog();
    var state = MigrationState.require(catalog, kind, migrations);
    var crd = state.crd().resource();
    var ref =
        new ObjectRef(
            catalog, catalog.typeOf(catalog.served(KindId.CRDS).orElseThrow()), crd.objectName());
    var obstacle = step == Step.STORE ? Optional.<String>empty() : obstacle(state, plan);
    if (obstacle.isPresent()) {
      plan.refuse(ref.toString(), obstacle.get());
      return;
    }
    var json = crd.copy();
    var versions = json.withArray("/spec/versions");
    switch (step) {
      case TRIM -> Json.child(json, "status").putArray("storedVersions").add(state.storage());
      case REMOVE -> versions.removeIf(this::isOwn);
      case STORE -> versions.forEach(entry -> ((ObjectNode) entry).put("storage", isOwn(entry)));
      case STOP_SERVING ->
          versions
              .valueStream()
              .filter(this::isOwn)
              .forEach(entry -> ((ObjectNode) entry).put("served", false));
    }
    var edited = new Resource(json);
    plan.edit(
        ref,
        step == Step.TRIM
            ? new Edit.Status(ref.type(), edited)
            : new Edit.Update(ref.type(), crd, edited, Map.of()));
  }

  private boolean isOwn(JsonNode entry) {
    return Json.text(entry, "name").equals(version);
  }

  /** Lists the objects afresh, whatever the page has shown. */
  private Optional<String> obstacle(MigrationState state, Plan plan) {
    if (step == Step.TRIM && !state.storage().equals(version)) {
      return Optional.of("The storage version has changed to " + state.storage() + ".");
    } else if (step != Step.TRIM && state.stale().contains(version)) {
      return Optional.of(
          "Objects may still be stored as "
              + version
              + ". Rewrite them and trim storedVersions first.");
    }
    var check = MigrationCheck.of(state, migrations);
    if (!check.pending().isEmpty()) {
      var names = check.pending().stream().limit(50).map(each -> each.name().toString()).toList();
      return Optional.of(
          "A fresh list shows %s that still %s a rewrite, such as %s."
              .formatted(
                  Words.count(check.pending().size(), "object"),
                  names.size() == 1 ? "needs" : "need",
                  names.getFirst()));
    }
    var writers =
        check.writers().stream()
            .filter(writer -> writer.version().equals(version))
            .map(MigrationCheck.Writer::manager)
            .toList();
    if (step == Step.TRIM) {
      plan.note(
          "A fresh list shows %s, and none that still needs a rewrite."
              .formatted(state.versions().kind().in(version).count(check.objects())));
    } else if (step == Step.STOP_SERVING && !writers.isEmpty()) {
      plan.note(
          "These managers have written "
              + version
              + ", and will fail if they still use it: "
              + Words.all(writers)
              + ".");
    }
    return Optional.empty();
  }
}
