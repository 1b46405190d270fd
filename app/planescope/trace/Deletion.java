package planescope.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Panel;
import planescope.plane.PlaneObject;
import planescope.support.Ages;
import planescope.support.Words;

/** Says what keeps an object from going. */
final class Deletion {
  private static final Map<String, String> WAITS_FOR =
      Map.of(
          "foregroundDeletion", "The garbage collector waits for the dependents that block it.",
          "orphan", "The garbage collector is taking this owner off its dependents.",
          "kubernetes", "The namespace controller waits until the namespace is empty.",
          "kubernetes.io/pvc-protection", "A Pod still uses the claim.",
          "kubernetes.io/pv-protection", "The volume is still bound to a claim.",
          "finalizer.managedresource.crossplane.io",
              "Its provider has yet to delete the external resource. It can't while it is paused or down.",
          "customresourcecleanup.apiextensions.k8s.io", "Objects of this kind are still there.");

  private Deletion() {}

  static Panel of(TraceNode subject, PlaneObject located) {
    var object = located.object();
    var blocks = new ArrayList<Block>();
    var finalizers =
        Stream.concat(
                object.finalizers().stream(),
                Json.texts(object.json(), "spec", "finalizers").stream())
            .toList();
    if (finalizers.isEmpty()) {
      blocks.add(
          Block.Note.plain(
              "No finalizer holds it. It goes when its grace period is over, and for a Pod when its node confirms that."));
    } else {
      blocks.add(
          new Block.Grid(
              List.of("Finalizer", "What it waits for"),
              finalizers.stream()
                  .map(
                      name ->
                          List.of(
                              Cell.of(name),
                              Cell.of(
                                  WAITS_FOR.getOrDefault(
                                      name,
                                      "The controller that added it has yet to take it off."))))
                  .toList()));
    }
    object.conditions().stream()
        .filter(condition -> condition.isTrue() && condition.type().startsWith("Namespace"))
        .forEach(condition -> blocks.add(Block.Note.warning(condition.explanation())));
    var remaining =
        subject.below().stream()
            .flatMap(node -> node.found().stream())
            .filter(child -> child.catalog().equals(located.catalog()))
            .sorted(Comparator.comparing(child -> !blocks(child.object(), object)))
            .toList();
    if (!remaining.isEmpty() && object.kind().equals("Namespace")) {
      blocks.addFirst(
          Block.Note.warning(
              "The Namespace is held by "
                  + Words.all(
                      remaining.stream()
                          .map(
                              child ->
                                  child
                                      + " ("
                                      + String.join(", ", child.object().finalizers())
                                      + ")")
                          .toList())
                  + "."));
    }
    if (!remaining.isEmpty()) {
      blocks.add(
          new Block.Grid(
              List.of("Still there", "Holds it", "Its own finalizers"),
              remaining.stream()
                  .map(
                      child ->
                          List.of(
                              Cell.link(child.toString(), Place.of(child)),
                              blocks(child.object(), object)
                                  ? Cell.of(Health.warning("Blocks deletion"))
                                  : Cell.of(
                                      finalizers.stream().allMatch("foregroundDeletion"::equals)
                                          ? "No"
                                          : "If a finalizer waits for it"),
                              Cell.of(String.join(", ", child.object().finalizers()))))
                  .toList()));
    }
    return Panel.of("What holds its deletion", blocks)
        .detailed(
            Json.instant(object.json(), "metadata", "deletionTimestamp")
                .map(time -> "due " + Ages.stamp(time, located.catalog().plane().now()))
                .orElse(""));
  }

  /**
   * A Namespace waits for all that is in it. blockOwnerDeletion counts only in a foreground
   * deletion.
   */
  private static boolean blocks(Resource child, Resource owner) {
    if (owner.kind().equals("Namespace") && child.namespace().equals(owner.name())) {
      return true;
    }
    return owner.finalizers().contains("foregroundDeletion")
        && child.owners().stream()
            .anyMatch(
                reference -> reference.blocksDeletion() && Dependents.refersTo(reference, owner));
  }
}
