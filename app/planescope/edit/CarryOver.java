package planescope.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.HiddenValue;
import planescope.model.Resource;
import planescope.model.SameField;

/** Works out which hidden values a write would drop, and the edits that would keep them. */
final class CarryOver {
  private CarryOver() {}

  /** Those that the write does not put in their new field, and that the user has not given up. */
  static List<HiddenValue> undecided(Edit edit, Proposal proposal, List<HiddenValue> hidden) {
    var agreed =
        edit instanceof Edit.Dropping dropping ? dropping.values() : List.<HiddenValue>of();
    var undecided = new ArrayList<HiddenValue>();
    for (var value : hidden) {
      boolean isAgreed =
          agreed.stream()
              .anyMatch(
                  one -> one.name().equals(value.name()) && one.value().equals(value.value()));
      if (!isAgreed && !isCarried(value, proposal)) {
        undecided.add(value.movedTo(placeIn(edit, value, proposal.stored().orElseThrow())));
      }
    }
    return undecided;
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
        .filter(value -> value.equals(hidden.value()) || !value.equals(field.in(stored)))
        .isPresent();
  }

  private static Optional<FieldPath> placeIn(Edit edit, HiddenValue hidden, Resource stored) {
    if (edit instanceof Edit.Dropping dropping) {
      return placeIn(dropping.edit(), hidden, stored);
    }
    // A merge patch can only replace a whole list.
    return edit instanceof Edit.Patch
        ? hidden
            .destination()
            .filter(path -> path.steps().stream().noneMatch(FieldPath.Index.class::isInstance))
        : hidden
            .destination()
            .flatMap(path -> SameField.find(path, stored.json(), edit.object().json()));
  }

  static Edit carrying(Edit edit, List<HiddenValue> values) {
    return switch (edit) {
      case Edit.Update(var type, var base, var edited, var decided) ->
          new Edit.Update(type, base, HiddenValue.carriedInto(edited, values), decided);
      case Edit.Apply(var object, var namespace, boolean force) ->
          new Edit.Apply(HiddenValue.carriedInto(object, values), namespace, force);
      case Edit.Patch(var type, var object, var patch, var manager) ->
          new Edit.Patch(
              type, object, HiddenValue.carriedInto(new Resource(patch), values).json(), manager);
      case Edit.Dropping(var inner, var agreed) ->
          new Edit.Dropping(carrying(inner, values), agreed);
      case Edit.Create _, Edit.Delete _ -> edit;
    };
  }

  static Edit dropping(Edit edit, List<HiddenValue> values) {
    return edit instanceof Edit.Dropping(var inner, var agreed)
        ? new Edit.Dropping(inner, Stream.concat(agreed.stream(), values.stream()).toList())
        : new Edit.Dropping(edit, values);
  }
}
