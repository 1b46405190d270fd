package planescope.views.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.edit.Edit;
import planescope.insight.Handoff;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.settings.Place;
import planescope.views.common.Command;
import planescope.views.common.Latest;
import planescope.views.common.Navigator;
import planescope.views.common.Tone;
import planescope.views.draft.Desk;
import planescope.views.insight.Intents;

/** What can be done with an open object, other than looking at it. */
final class ObjectActions {
  private final Desk desk;
  private final Navigator navigator;
  private final ObjectView.Target target;
  private final ObjectViewModel model;
  private final Latest ownerLookup = new Latest();

  ObjectActions(Desk desk, Navigator navigator, ObjectView.Target target, ObjectViewModel model) {
    this.desk = desk;
    this.navigator = navigator;
    this.target = target;
    this.model = model;
  }

  List<Command> handOff() {
    return new Intents(desk, navigator)
        .commands(
            new Handoff(desk.workbench().planes())
                .actions(target.catalog().plane(), target.type(), target.name()));
  }

  /** Present if the object stands for a plane, as a Workspace does. */
  Optional<Command> enter() {
    return model
        .object()
        .flatMap(
            object ->
                desk.workbench()
                    .planes()
                    .planeOf(target.catalog().plane().path(), target.kind().id(), object))
        .map(
            plane ->
                Command.of(
                    "Enter " + plane.name(), () -> navigator.go(desk.workbench().homeOf(plane))));
  }

  Optional<String> whyNotDelete() {
    return desk.workbench()
        .whyReadOnly(target.catalog().plane().path())
        .or(() -> Optional.of("It has not been read.").filter(_ -> model.object().isEmpty()));
  }

  void delete() {
    model
        .object()
        .ifPresent(
            object -> desk.edits().start(target.catalog(), new Edit.Delete(target.type(), object)));
  }

  void openOwner(Resource.Owner owner) {
    var catalog = target.catalog();
    ownerLookup.run(
        () ->
            catalog.findFresh(
                discovery -> discovery.find(owner.apiVersion().group(), owner.kind())),
        found ->
            found.ifPresentOrElse(
                kind -> {
                  var namespace = kind.namespaced() ? target.name().namespace() : "";
                  navigator.go(
                      Place.of(
                          catalog.plane().path(),
                          kind.id(),
                          new ObjectName(namespace, owner.name())));
                },
                () ->
                    desk.overlay()
                        .toast(Tone.WARNING, "This plane does not serve " + owner.kind() + ".")),
        failure -> desk.overlay().toast(Tone.DANGER, failure.getMessage()));
  }

  List<Command> commands() {
    var commands = new ArrayList<Command>();
    enter().ifPresent(commands::add);
    if (target.kind().can("delete")
        && target.catalog().plane().writer().isPresent()
        && model.object().isPresent()) {
      commands.add(Command.of("Delete " + target.name().name() + "…", this::delete));
    }
    return commands;
  }

  void close() {
    ownerLookup.cancel();
  }
}
