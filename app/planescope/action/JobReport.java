package planescope.action;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import planescope.edit.Outcome;
import planescope.model.Health;

/** What a job tells the user of the writes that went through. */
public record JobReport(Health.Level level, String text) {
  /** {@code confirmed} has the state that each item ended in. */
  static List<JobReport> of(
      ObjectAction.Label label, Map<BatchItem, Confirmation.State> confirmed) {
    var groups = new LinkedHashMap<Confirmation.State, List<BatchItem>>();
    confirmed.forEach(
        (item, state) -> groups.computeIfAbsent(state, _ -> new ArrayList<>()).add(item));
    var reports = new ArrayList<JobReport>();
    groups.forEach(
        (state, items) -> {
          if (state instanceof Confirmation.Failed(var why)) {
            reports.add(
                new JobReport(Health.Level.ERROR, label.verbOn(Batch.name(items)) + ": " + why));
          } else if (state instanceof Confirmation.Unfinished(var words, var why)) {
            reports.add(
                new JobReport(
                    Health.Level.WARNING,
                    Batch.name(items)
                        + (items.size() == 1 ? " is " : " are ")
                        + words
                        + ". "
                        + why));
          } else if (state instanceof Confirmation.Done(var note, boolean isWarning)) {
            reports.add(
                new JobReport(
                    isWarning ? Health.Level.WARNING : Health.Level.GOOD,
                    (label.doneTo(Batch.name(items)) + ". " + note).strip()));
          }
        });
    return reports;
  }

  /** How a write ends that no controller has to confirm. */
  static Confirmation.State stateOf(Outcome.Saved saved) {

    return new Confirmation.Done(String.join(" ", saved.warnings()), !saved.warnings().isEmpty());
  }
}
