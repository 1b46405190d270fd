package planescope.action;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.support.Words;

/** What an action would do, as it works that out. */
public final class Plan {
  final List<BatchItem> items = new ArrayList<>();
  final Set<String> notes = new LinkedHashSet<>();
  final Set<Question> questions = new LinkedHashSet<>();
  final List<String> namesToType = new ArrayList<>();
  final Set<String> nounsToType = new HashSet<>();
  UnaryOperator<ObjectAction.Label> label = UnaryOperator.identity();
  boolean revealsSecrets;
  boolean offersUndo;

  /** An edit on behalf of an object. It may be of another object, which holds its switch. */
  public Step edit(ObjectRef subject, Edit edit) {
    return add(new Step(subject.catalog(), edit, Optional.of(subject)));
  }

  /** An edit of an object that need not exist yet. */
  public Step edit(Catalog catalog, Edit edit) {
    return add(new Step(catalog, edit, Optional.empty()));
  }

  private Step add(Step step) {
    items.add(BatchItem.unreviewed(step));
    return step;
  }

  /** There is nothing to do for this object. */
  public void skip(String title, String why) {
    items.add(BatchItem.withoutStep(title, new Outcome.Unchanged(why)));
  }

  /** The action can't be done to this object. */
  public void refuse(String title, String why) {
    items.add(BatchItem.withoutStep(title, new Outcome.Refused(why, List.of())));
  }

  /** Something that the user should know before they confirm. */
  public void note(String text) {
    notes.add(text);
  }

  /** These objects have a word of their own for the action, such as Suspend. */
  public void rename(String verb, String done) {
    label =
        usual ->
            new ObjectAction.Label(
                verb, done, usual.preposition(), usual.icon(), usual.isDestructive(), usual.link());
  }

  /** A further question, which matters only for these objects. */
  public void ask(Question question) {
    questions.add(question);
  }

  /** The user must type this name to confirm or, for several, their count, as in "2 planes". */
  public void requireName(String name, String noun) {
    namesToType.add(name);
    nounsToType.add(noun);
  }

  String nameToType() {
    return namesToType.size() > 1
        ? Words.count(
            namesToType.size(), nounsToType.size() == 1 ? String.join("", nounsToType) : "object")
        : String.join("", namesToType);
  }

  /**
   * The report offers to revert the action. That suits one whose revert restores what was before.
   */
  public void offerUndo() {
    offersUndo = true;
  }

  /** The user has chosen to see secret values. */
  public void revealSecrets() {
    revealsSecrets = true;
  }
}
