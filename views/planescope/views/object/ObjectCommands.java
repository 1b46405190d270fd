package planescope.views.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.action.ObjectAction;
import planescope.async.LatestTask;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.panel.Handover;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.views.common.Command;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Tone;
import planescope.views.core.Intents;
import planescope.views.core.WindowContext;

/** What can be done with an open object, other than looking at it. */
final class ObjectCommands {
  private final WindowContext window;
  private final Navigator navigator;
  private final ObjectRef ref;
  private final Kind kind;
  private final ObjectViewModel model;
  private final LatestTask ownerLookup = Fx.latestTask();

  ObjectCommands(
      WindowContext window, Navigator navigator, ObjectRef ref, Kind kind, ObjectViewModel model) {
    this.kind = kind;
    this.window = window;
    this.navigator = navigator;
    this.ref = ref;
    this.model = model;
  }

  private List<Command> handover() {
    return new Intents(window, navigator)
        .commands(
            new Handover(window.workbench().planes())
                .actions(ref.catalog().plane(), ref.type(), ref.name()));
  }

  /** What else can be done that needs no review. */
  List<Command> tools() {
    var commands = new ArrayList<Command>();
    window.features().objectTools().forEach(tool -> commands.addAll(tool.on(window, List.of(ref))));
    commands.addAll(handover());
    return commands;
  }

  /** Present if the object stands for a plane, as a Workspace does. */
  Optional<Command> enter() {
    return model
        .object()
        .flatMap(
            object ->
                window
                    .workbench()
                    .planes()
                    .planeOf(ref.catalog().plane().path(), kind.id(), object))
        .map(plane -> Command.of("Enter " + plane.name(), () -> navigator.go(Place.of(plane))));
  }

  /** The actions that fit the object as it is, or its kind while it has not been read. */
  List<ObjectAction> actions() {
    var object = model.object().map(read -> new PlaneObject(ref, kind, read));
    return window.actions().actions().stream()
        .filter(action -> action.appliesTo(kind) && object.map(action::suits).orElse(true))
        .toList();
  }

  Optional<String> whyNot(ObjectAction action) {
    return window
        .actions()
        .whyNot(ref, action.needs(kind))
        .or(
            () ->
                Optional.of("The object has not been read.").filter(_ -> model.object().isEmpty()));
  }

  void start(ObjectAction action) {
    window.actions().start(action, List.of(ref));
  }

  void openOwner(Resource.Owner owner) {
    var catalog = ref.catalog();
    ownerLookup.run(
        () ->
            catalog.findFresh(
                discovery -> discovery.find(owner.apiVersion().group(), owner.kind())),
        found ->
            found.ifPresentOrElse(
                served -> {
                  var namespace = served.namespaced() ? ref.name().namespace() : "";
                  navigator.go(
                      Place.of(
                          catalog.plane().path(),
                          served.id(),
                          new ObjectName(namespace, owner.name())));
                },
                () ->
                    window
                        .overlay()
                        .toast(Tone.WARNING, "This plane does not serve " + owner.kind() + ".")),
        failure -> window.overlay().toast(Tone.DANGER, failure.getMessage()));
  }

  List<Command> commands() {
    var commands = new ArrayList<Command>();
    enter().ifPresent(commands::add);
    for (var action : actions()) {
      commands.add(
          Command.of(action.label().verbOn(ref.name().name()) + "…", () -> start(action))
              .unless(whyNot(action)));
    }
    return commands;
  }

  void close() {
    ownerLookup.cancel();
  }
}
