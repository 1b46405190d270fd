package planescope.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planescope.action.Batch;
import planescope.action.EditAction;
import planescope.action.ObjectAction;
import planescope.action.RevertAction;
import planescope.apply.Kustomize;
import planescope.cli.Wiring;
import planescope.edit.Edit;
import planescope.pause.Pauses;
import planescope.plane.Catalog;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.versions.Corrections;

/** Takes the product's actions by their verbs, on objects that a test names by their API paths. */
public final class Operator implements AutoCloseable {
  private final Sources sources = new Sources();
  private final Admin admin;
  public final Actions actions;
  public final PlaneTree planes;
  public final Catalog catalog;

  public Operator(Path folder, ApiServer server, String user) {
    admin = server.admin();
    actions = new Actions(folder);
    planes = sources.tree(Kubeconfigs.write(folder, server.url(), server.token(user)));
    catalog = planes.open(PlanePath.of("test"));
  }

  public PlaneObject object(String path) {
    var object = admin.get(path);
    return new PlaneObject(
        catalog,
        catalog
            .findFresh(kinds -> kinds.find(object.apiVersion().group(), object.kind()))
            .orElseThrow(),
        object);
  }

  public ObjectAction action(String verb) {
    return Wiring.actions(planes, new Pauses(), new Corrections(), new Kustomize(Map::of)).stream()
        .filter(action -> action.label().verb().equals(verb))
        .findFirst()
        .orElseThrow();
  }

  public Batch review(String verb, Map<String, String> answers, String... paths) {
    var objects = Stream.of(paths).map(this::object).toList();
    assertThat(action(verb).appliesTo(objects.getFirst().kind()))
        .as("%s is offered", verb)
        .isTrue();
    return actions.review(
        action(verb), catalog, objects.stream().map(PlaneObject::ref).toList(), answers);
  }

  /**
   * Sends a batch in which nothing may fail. What a controller changes meanwhile is confirmed
   * again.
   */
  public void send(Batch batch) {
    assertThat(batch.ready()).as(() -> Actions.failures(batch).toString()).isNotEmpty();
    var results = batch;
    for (int round = 0; round < 5 && !results.ready().isEmpty(); round++) {
      results = actions.send(results);
    }
    assertThat(Actions.failures(results)).isEmpty();
    assertThat(results.ready()).isEmpty();
  }

  public void take(String verb, Map<String, String> answers, String... paths) {
    send(review(verb, answers, paths));
  }

  public Batch review(Edit edit) {
    return actions.review(new EditAction(edit, false), catalog, List.of(), Map.of());
  }

  public Batch reviewRevertOfLast() {
    return actions.review(
        new RevertAction(planes, actions.journal().entries().getFirst()),
        catalog,
        List.of(),
        Map.of());
  }

  @Override
  public void close() {
    actions.close();
    sources.close();
  }
}
