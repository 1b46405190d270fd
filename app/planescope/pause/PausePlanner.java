package planescope.pause;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.action.StepEffect;
import planescope.nav.Place;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.Write;
import planescope.support.Ages;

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
  private final Optional<MaintenanceWindow> window;
  private final PauseSteps steps;
  private final Set<PauseWords> words = new HashSet<>();
  private final Set<Place> visited = new HashSet<>();
  private final Set<Place> selected = new HashSet<>();

  PausePlanner(
      Pauses pauses,
      boolean pausing,
      Optional<MaintenanceWindow> window,
      ObjectAction.Request request,
      Plan plan) {
    this.window = window;
    this.steps = new PauseSteps(pauses, plan);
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
    if (words.size() == 1) {
      var verb = words.iterator().next().verb();
      plan.rename(verb, PauseWords.participleOf(verb));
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
      pause(subject, meant, all, via);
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

  private void pause(PlaneObject subject, List<Pause> meant, List<Pause> all, Via via) {
    var usual = meant.stream().filter(pause -> !pause.mechanism().verb().isEmpty()).findFirst();
    var asked = all.stream().filter(pause -> pause.stage().isAsked()).toList();
    if (usual.isEmpty() && via.manager().isEmpty()) {
      plan.refuse(subject.toString(), "This object can't be paused.");
    } else if (usual.isEmpty()) {
      plan.skip(subject.toString(), "This object can't be paused.");
    } else if (window.isPresent() && !asked.isEmpty()) {
      plan.skip(
          subject.toString(),
          "The object does not join the window. It was already "
              + describe(asked.getFirst())
              + ".");
    } else if (usual.get().stage().isAsked()) {
      plan.skip(subject.toString(), "The object was already " + describe(usual.get()) + ".");
    } else {
      set(
          usual.get(),
          asked.stream().noneMatch(other -> other.holder().equals(usual.get().holder())),
          via);
    }
  }

  /** The annotations are about one pause, so only an object's first gets them. */
  private void set(Pause pause, boolean isFirst, Via via) {
    var holder = pause.holder().object();
    var patch = pause.mechanism().asking().patchToPause(holder);
    if (window.isPresent()) {
      patch = PauseAnnotations.joining(patch, holder, window.get());
    } else if (isFirst) {
      patch =
          PauseAnnotations.signing(
              patch, holder, PauseAnnotations.currentUser(pause.holder().catalog().plane()));
    }
    words.add(pause.mechanism().words());
    // A composite stops before its parts and starts after them, so that it never acts on a
    // half-paused set.
    steps
        .add(
            pause,
            true,
            patch,
            via.manager()
                .orElse(window.isPresent() ? PauseAnnotations.WINDOW_MANAGER : Write.MANAGER))
        .ifPresent(step -> step.inStage(via.depth()).causing(effectOf(pause)));
  }

  private StepEffect effectOf(Pause pause) {
    var effects = pause.effects();
    return withComposed && pause.mechanism().scope().equals(CrossplaneMechanisms.COMPOSITES)
        ? new StepEffect(
            effects.stops(),
            List.of(),
            "Resuming the composite with its composed resources undoes these pauses. Resources that were paused earlier stay paused.")
        : new StepEffect(effects.stops(), effects.carriesOn(), effects.pausing());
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
      } else if (pause.whyNotLifted().isEmpty()) {
        steps
            .lift(pause)
            .ifPresent(
                step ->
                    step.inStage(-via.depth())
                        .optional(
                            pause.isOwn(),
                            describe(pause)
                                + (asked.size() > 1 ? ", with " + pause.request() : "")));
      } else if (pause.isInherited() && selected.contains(Place.of(pause.holder()))) {
        plan.skip(subject.toString(), "The object resumes with " + pause.holder() + ".");
      } else if (via.manager().isEmpty()) {
        // A part's Cluster is itself a part, and is resumed in its turn.
        plan.refuse(subject.toString(), pause.whyNotLifted());
      }
    }
  }

  /** Such as "paused by kubectl-patch since 2031-03-04 05:06, 3d ago". */
  private static String describe(Pause pause) {
    return "paused by "
        + (pause.isOwn() ? "you" : pause.who().isEmpty() ? "someone unknown" : pause.who())
        + pause.window().map(own -> " in the window " + own.name()).orElse("")
        + pause
            .askedAt()
            .or(pause::since)
            .map(time -> " since " + Ages.stamp(time, pause.now()))
            .orElse("");
  }
}
