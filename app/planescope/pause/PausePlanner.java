package planescope.pause;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.edit.Edit;
import planescope.model.KindId;
import planescope.nav.Place;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.Write;

/** Works out the patches of a pause or a resume. A failure stays with its object. */
final class PausePlanner {
  /**
   * How an object was reached.
   *
   * @param manager for a part, the name that it is paused under. That holds its composite's UID, by
   *     which a resume from any machine tells it from a part that was paused earlier.
   */
  private record Via(Optional<String> manager, int depth) {
    static final Via SELECTED = new Via(Optional.empty(), 0);
  }

  private final Pauses pauses;
  private final boolean pausing;
  private final ObjectAction.Request request;
  private final Plan plan;
  private final boolean withComposed;
  private final Set<Edit> edits = new HashSet<>();
  private final Set<Place> visited = new HashSet<>();
  private final Set<Place> selected = new HashSet<>();

  PausePlanner(Pauses pauses, boolean pausing, ObjectAction.Request request, Plan plan) {
    this.pauses = pauses;
    this.pausing = pausing;
    this.request = request;
    this.plan = plan;
    this.withComposed = request.isChecked(PauseAction.COMPOSED.id());
    request.objects().forEach(object -> selected.add(Place.of(object)));
  }

  void planAll() {
    for (var object : request.objects()) {
      visit(object.toString(), () -> Optional.of(object), Via.SELECTED);
    }
  }

  private void visit(String name, Supplier<Optional<PlaneObject>> read, Via via) {
    try {
      var subject = read.get();
      if (subject.isEmpty()) {
        plan.skip(name, "The object does not exist.");
      } else if (visited.add(Place.of(subject.get()))) {
        // A part that the user selected too counts as selected, whichever way it is reached.
        var manager = via.manager().filter(_ -> !selected.contains(Place.of(subject.get())));
        visit(subject.get(), new Via(manager, via.depth()));
      }
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      plan.refuse(name, e.getMessage());
    }
  }

  private void visit(PlaneObject subject, Via via) {
    var how = request.answer(PauseAction.HOW);
    var all = pauses.of(subject);
    var meant =
        all.stream()
            .filter(pause -> how.isEmpty() || via.manager().isPresent() || pause.how().equals(how))
            .toList();
    if (pausing) {
      pause(subject, meant, via);
    } else {
      resume(subject, meant, via);
      all.stream()
          .filter(pause -> pause.stage().isAsked() && !meant.contains(pause))
          .forEach(pause -> plan.note(subject + " stays paused by " + pause.request() + "."));
    }
    var parts = Composition.partsOf(subject);
    if (!parts.isEmpty()) {
      plan.ask(PauseAction.COMPOSED);
    }
    var below =
        new Via(
            via.manager().or(() -> Optional.of(Write.MANAGER + "-with-" + subject.object().uid())),
            via.depth() + 1);
    for (var part : withComposed ? parts : List.<Composition.Reference>of()) {
      visit(part.toString(), () -> part.resolve(subject.catalog()), below);
    }
  }

  private void pause(PlaneObject subject, List<Pause> all, Via via) {
    var usual = all.stream().filter(pause -> !pause.mechanism().verb().isEmpty()).findFirst();
    if (usual.isEmpty() && via.manager().isEmpty()) {
      plan.refuse(subject.toString(), "This kind can't be paused.");
    } else if (usual.isEmpty()) {
      plan.skip(subject.toString(), "This kind can't be paused.");
    } else if (usual.get().stage().isAsked()) {
      plan.skip(subject.toString(), "The object is already paused.");
    } else {
      add(usual.get(), via.manager().orElse(Write.MANAGER), via);
    }
  }

  private void resume(PlaneObject subject, List<Pause> all, Via via) {
    var asked = all.stream().filter(pause -> pause.stage().isAsked()).toList();
    if (asked.isEmpty()) {
      plan.skip(subject.toString(), "The object is not paused.");
    }
    for (var pause : asked) {
      if (via.manager().isPresent() && !pause.askedBy().contains(via.manager().get())) {
        plan.skip(
            subject.toString(),
            "The object was not paused together with this composite, so it stays paused.");
      } else if (!pause.isInherited()) {
        add(pause, Write.MANAGER, via);
      } else if (via.manager().isEmpty()) {
        // A part's Cluster is itself a part, and is resumed in its turn.
        plan.refuse(subject.toString(), PauseInspector.whyNotHere(pause));
      }
    }
  }

  private void add(Pause pause, String manager, Via via) {
    var holder = pause.holder();
    var asking = pause.mechanism().asking();
    var edit =
        new Edit.Patch(
            holder.type(), holder.object(), pausing ? asking.on() : asking.off(), manager);
    if (!edits.add(edit)) {
      plan.skip(
          pause.subject().toString(),
          "The object shares " + holder + " with another of these objects.");
      return;
    }
    // A composite stops before its parts and starts after them, so that it never acts on a
    // half-paused set.
    var step =
        plan.edit(pause.subject().ref(), edit)
            .inStage(pausing ? via.depth() : -via.depth())
            .confirmedBy(new PauseConfirmation(pauses, pause, pausing))
            .noting(effectOf(pause));
    if (pause.mechanism().holder() == SwitchHolder.RUNTIME_CONFIG) {
      sharers(pause).ifPresent(step::noting);
    }
    for (var owner : asking.managers(holder.object())) {
      if (owner.automation().isPresent()) {
        step.noting(
            asking.field() + " is managed by " + owner.name() + ", which may change it back.");
      }
    }
  }

  private String effectOf(Pause pause) {
    if (!pausing) {
      return pause.effects().resuming();
    }
    return withComposed && pause.mechanism().scope().equals(PauseMechanism.COMPOSITES)
        ? "Resuming the composite with its composed resources undoes these pauses. Resources that were paused earlier stay paused."
        : pause.effects().pausing();
  }

  private Optional<String> sharers(Pause pause) {
    var config = pause.holder();
    var others = new ArrayList<String>();
    for (var plural : List.of("providers", "functions")) {
      for (var pack :
          config.catalog().objects(new KindId(SwitchHolder.RUNTIME_CONFIGS.group(), plural))) {
        if (SwitchHolder.runtimeConfigName(pack).equals(config.object().name())
            && !pack.uid().equals(pause.subject().object().uid())) {
          others.add(pack.name());
        }
      }
    }
    return others.isEmpty()
        ? Optional.empty()
        : Optional.of(
            config
                + " is also used by "
                + String.join(", ", others)
                + ", which will "
                + (pausing ? "stop" : "start")
                + " too.");
  }
}
