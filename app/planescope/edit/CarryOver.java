package planescope.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.HiddenValue;
import planescope.model.Resource;
import planescope.model.SameField;

/** Works out which hidden values a write would drop, and the edits that would keep them. */
final class CarryOver {
  private CarryOver() {}

  /** Empty if each value is put in its new field by the write, or was given up by the user. */
  static Optional<Outcome.DropsHidden> stop(
      Edit edit, Proposal proposal, Resource result, List<HiddenValue> hidden) {
    var agreed =
        edit instanceof Edit.Dropping dropping ? dropping.values() : List.<HiddenValue>of();
    var plain = edit instanceof Edit.Dropping dropping ? dropping.edit() : edit;
    var undecided = new ArrayList<>(hidden);
    undecided.removeIf(
        value -> isCarried(value, proposal) || agreed.stream().anyMatch(one -> isSame(one, value)));
    if (undecided.isEmpty()) {
      return Optional.empty();
    }
    var stored = proposal.stored().orElseThrow();
    // The server can't apply a new field while managedFields name the old version, but it can
    // update.
    var carrier =
        switch (plain) {
          case Edit.Apply _ -> new Edit.Update(proposal.write().type(), stored, result, Map.of());
          // The scale subresource takes no other field.
          case Edit.Scale _ ->
              new Edit.Update(proposal.write().type(), stored, proposal.write().object(), Map.of());
          default -> plain;
        };
    undecided.replaceAll(value -> value.movedTo(placeIn(carrier, value, stored)));
    var homeless = undecided.stream().filter(value -> value.destination().isEmpty());
    return Optional.of(
        new Outcome.DropsHidden(
            List.copyOf(undecided),
            new Edit.Dropping(
                carrying(carrier, undecided), Stream.concat(agreed.stream(), homeless).toList()),
            new Edit.Dropping(plain, Stream.concat(agreed.stream(), undecided.stream()).toList())));
  }

  private static boolean isSame(HiddenValue one, HiddenValue other) {
    return one.name().equals(other.name()) && one.value().equals(other.value());
  }

  /** A value of the user's own in the new field counts too. */
  static boolean isCarried(HiddenValue hidden, Proposal proposal) {
    var stored = proposal.stored().orElseThrow().json();
    var sent = proposal.write().object().json();
    if (hidden.destination().isEmpty()) {
      return false;
    }
    var field = hidden.destination().get();
    return SameField.find(field, stored, sent)
        .map(path -> path.in(sent))
        .filter(value -> !value.isMissingNode())
        .filter(value -> value.equals(hidden.carried()) || !value.equals(field.in(stored)))
        .isPresent();
  }

  private static Optional<FieldPath> placeIn(Edit edit, HiddenValue hidden, Resource stored) {

    // A merge patch can only replace a whole list.
    return edit instanceof Edit.Patch
        ? hidden
            .destination()
            .filter(path -> path.steps().stream().noneMatch(FieldPath.Index.class::isInstance))
        : hidden
            .destination()
            .flatMap(path -> SameField.find(path, stored.json(), edit.object().json()));
  }

  private static Edit carrying(Edit edit, List<HiddenValue> values) {
    return switch (edit) {
      case Edit.Update(var type, var base, var edited, var decided) ->
          new Edit.Update(type, base, HiddenValue.carriedInto(edited, values), decided);

      case Edit.Patch(var type, var object, var patch, var manager) ->
          new Edit.Patch(
              type, object, HiddenValue.carriedInto(new Resource(patch), values).json(), manager);
      default -> edit;
    };
  }
}
