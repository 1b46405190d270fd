package planescope.action;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import planescope.edit.DraftText;
import planescope.edit.Edit;
import planescope.edit.review.Revert;
import planescope.edit.store.JournalEntry;
import planescope.edit.store.JournalledWrite;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.plane.Catalog;
import planescope.plane.DeleteOptions;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.Write;
import planescope.plane.live.net.Request;
import planescope.plane.tree.PlaneTree;

/** Takes back all that a journal entry wrote. What others have changed since then is kept. */
public record RevertAction(PlaneTree planes, JournalEntry entry) implements ObjectAction {
  @Override
  public Label label() {
    return new Label("Revert", "Reverted", "in", "rotate-ccw", false);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return false;
  }

  @Override
  public void plan(Request request, Plan plan) {
    // The last write is taken back first: objects before their namespace, parts before their whole.
    int stage = 0;
    KindId lastKind = null;
    for (var write : oneForEachObject().reversed()) {
      var kind = write.destination().type().id();
      stage += kind.equals(lastKind) ? 0 : 1;
      lastKind = kind;
      var catalog = write.destination().reopen(planes);
      if (catalog.isEmpty()) {
        plan.refuse(
            write.subject(),
            "The kubeconfig context was removed, or no longer points to "
                + write.destination().address()
                + ".");
      } else if (write.before().isEmpty() && write.after().isEmpty()) {
        plan.refuse(
            write.subject(), "The object contained Secret data, so the journal kept no copy.");
      } else {
        try {
          add(write, catalog.get(), plan).inStage(stage);
        } catch (PlaneException e) {
          e.rethrowIfCancelled();
          plan.refuse(write.subject(), e.getMessage());
        }
      }
    }
  }

  private List<JournalledWrite> oneForEachObject() {
    var byObject = new LinkedHashMap<List<Object>, JournalledWrite>();
    for (var write : entry.writes()) {
      byObject.merge(
          List.of(write.destination(), write.name(), write.verb().equals(Write.Status.VERB)),
          write,
          JournalledWrite::followedBy);
    }
    return List.copyOf(byObject.values());
  }

  private Step add(JournalledWrite write, Catalog catalog, Plan plan) {
    var ref = new ObjectRef(catalog, write.destination().type(), write.name());
    if (write.before().isEmpty()) {
      return new DeleteAction(planes)
          .add(ref, write.after().orElseThrow(), DeleteOptions.USUAL, plan)
          .noting("Reverting deletes the objects that this journal entry created.");
    }
    if (write.verb().equals(Write.Status.VERB)) {
      return plan.edit(ref, new Edit.Status(ref.type(), write.before().get()));
    }
    var revert = Revert.of(write, catalog.plane());
    var earlier = DraftText.read(revert.text()).object().orElseThrow();
    return plan.edit(
        ref,
        revert
            .base()
            .<Edit>map(base -> new Edit.Update(ref.type(), base, earlier, Map.of()))
            .orElse(new Edit.Create(earlier, write.name().namespace())));
  }
}
