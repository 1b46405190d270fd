package planescope.pause;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.edit.WritePath;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.Write;

/** Works out a {@link PausePlan}. A failure stays with its object. */
final class PausePlanner {
  private final Pauses pauses;
  private final WritePath writes;
  private final PauseOrder order;
  private final List<PausePlan.Step> steps = new ArrayList<>();
  private final List<PausePlan.Skip> skips = new ArrayList<>();
  private final Set<String> consequences = new LinkedHashSet<>();
  private final Set<Place> visited = new HashSet<>();
  private final Set<Place> selected;
  private boolean hasComposites;

  PausePlanner(Pauses pauses, WritePath writes, PauseOrder order) {
    this.pauses = pauses;
    this.writes = writes;
    this.order = order;
    this.selected =
        order.targets().stream()
            .map(
                target ->
                    Place.of(target.catalog().plane().path(), target.type().id(), target.name()))
            .collect(Collectors.toSet());
  }

  PausePlan plan() {
    for (var target : order.targets()) {
      visit(
          target.toString(),
          () ->
              target
                  .catalog()
                  .served(target.type().id())
                  .flatMap(kind -> PlaneObject.find(target.catalog(), kind, target.name())),
          Optional.empty());
    }
    // A composite stops before its parts and starts after them, so that it never acts on a
    // half-paused set.
    return new PausePlan(
        order,
        List.copyOf(order.pause() ? steps : steps.reversed()),
        List.copyOf(skips),
        List.copyOf(consequences),
        hasComposites);
  }

  /**
   * A part is paused under a manager's name that holds its composite's UID. That is how a resume,
   * from any machine, tells it from one that was paused earlier.
   */
  private void visit(
      String name, Supplier<Optional<PlaneObject>> read, Optional<String> wholeManager) {
    try {
      var subject = read.get().orElse(null);
      if (subject == null) {
        skips.add(new PausePlan.Skip(name, "It does not exist.", wholeManager.isEmpty()));
      } else if (visited.add(Place.of(subject))) {
        // A part that the user selected too counts as selected, whichever way it is reached.
        var partManager = wholeManager.filter(_ -> !selected.contains(Place.of(subject)));
        var all = pauses.of(subject);
        var meant =
            all.stream()
                .filter(
                    pause ->
                        order.how().isEmpty()
                            || partManager.isPresent()
                            || pause.how().equals(order.how()))
                .toList();
        if (order.pause()) {
          pause(subject, meant, partManager);
        } else {
          resume(subject, meant, partManager);
          all.stream()
              .filter(pause -> pause.stage().isAsked() && !meant.contains(pause))
              .forEach(
                  pause -> consequences.add(subject + " stays paused by " + pause.request() + "."));
        }
        var parts = Composition.partsOf(subject);
        hasComposites |= !parts.isEmpty();
        for (var part : order.withComposed() ? parts : List.<Composition.Reference>of()) {
          visit(
              part.toString(),
              () -> part.resolve(subject.catalog()),
              partManager.or(() -> Optional.of(Write.MANAGER + "-with-" + subject.object().uid())));
        }
      }
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      skips.add(new PausePlan.Skip(name, e.getMessage(), true));
    }
  }

  private void pause(PlaneObject subject, List<Pause> all, Optional<String> partManager) {
    var usual = all.stream().filter(pause -> !pause.mechanism().verb().isEmpty()).findFirst();
    if (usual.isEmpty()) {
      skip(subject, "Its kind has no way to pause.", partManager.isEmpty());
    } else if (usual.get().stage().isAsked()) {
      skip(subject, "It is already asked to pause.", false);
    } else {
      add(usual.get(), partManager.orElse(Write.MANAGER));
    }
  }

  private void resume(PlaneObject subject, List<Pause> all, Optional<String> partManager) {
    var asked = all.stream().filter(pause -> pause.stage().isAsked()).toList();
    if (asked.isEmpty()) {
      skip(subject, "It is not paused.", false);
    }
    for (var pause : asked) {
      if (partManager.isPresent() && !pause.askedBy().contains(partManager.get())) {
        skip(subject, "It was not paused with this composite, so it stays paused.", false);
      } else if (!pause.isInherited()) {
        add(pause, Write.MANAGER);
      } else if (partManager.isEmpty()) {
        // A part's Cluster is itself a part, and is resumed in its turn.
        skip(subject, PauseInspector.whyNotHere(pause), true);
      }
    }
  }

  private void skip(PlaneObject subject, String why, boolean isFailure) {
    skips.add(new PausePlan.Skip(subject.toString(), why, isFailure));
  }

  private void add(Pause pause, String manager) {
    var holder = pause.holder();
    var asking = pause.mechanism().asking();
    var edit =
        new Edit.Patch(
            holder.type(), holder.object(), order.pause() ? asking.on() : asking.off(), manager);
    if (steps.stream().anyMatch(step -> step.edit().equals(edit))) {
      skip(pause.subject(), "It shares " + holder + " with another.", false);
      return;
    }
    var outcome = writes.review(holder.catalog(), edit);
    if (!(outcome instanceof Review review)) {
      skip(
          pause.subject(), outcome.describeWithProblems(), !(outcome instanceof Outcome.Unchanged));
      return;
    }
    steps.add(new PausePlan.Step(pause, edit, review));
    if (!order.pause()) {
      consequences.add(pause.effects().resuming());
    } else if (order.withComposed()
        && pause.mechanism().scope().equals(PauseMechanism.COMPOSITES)) {
      consequences.add(
          "Resuming it with all that it composed will lift these pauses, and leave earlier ones alone.");
    } else {
      consequences.add(pause.effects().pausing());
    }
    if (pause.mechanism().holder() == SwitchHolder.RUNTIME_CONFIG) {
      noteSharers(pause);
    }
    asking.managers(holder.object()).stream()
        .filter(owner -> owner.automation().isPresent())
        .forEach(
            owner ->
                consequences.add(
                    asking.field()
                        + " is managed by "
                        + owner.name()
                        + ", which may put it back."));
    review.warnings().forEach(warning -> consequences.add(holder + ": " + warning.message()));
  }

  private void noteSharers(Pause pause) {
    var config = pause.holder();
    var others =
        Stream.of("providers", "functions")
            .flatMap(
                plural ->
                    config
                        .catalog()
                        .objects(new KindId(SwitchHolder.RUNTIME_CONFIGS.group(), plural))
                        .stream())
            .filter(
                pack ->
                    SwitchHolder.runtimeConfigName(pack).equals(config.object().name())
                        && !pack.uid().equals(pause.subject().object().uid()))
            .map(Resource::name)
            .toList();
    if (!others.isEmpty()) {
      consequences.add(
          config
              + " also serves "
              + String.join(", ", others)
              + ", which "
              + (order.pause() ? "will stop too." : "will start too."));
    }
  }
}
