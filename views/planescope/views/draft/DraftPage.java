package planescope.views.draft;

import java.util.List;
import java.util.function.BiConsumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.edit.draft.DraftTarget;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.plane.query.Query;
import planescope.plane.watch.Freshness;
import planescope.plane.watch.ObjectWatcher;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Page;
import planescope.views.common.WrappingRow;

/** A draft in a tab of its own: a new object, or one whose table is no longer open. */
public final class DraftPage implements Page {
  private final DraftView draft;
  private final VBox root = new VBox();
  private final Lifetime lifetime = Fx.lifetime();

  /** {@code onSaved} is given the object that the draft has become. */
  public DraftPage(Drafts drafts, DraftView draft, BiConsumer<KindId, ObjectName> onSaved) {
    this.draft = draft;
    lifetime.onClose(drafts.hold(draft));
    if (draft.target() instanceof DraftTarget.Existing(var type, var base)) {
      follow(type, base.objectName());
    }
    draft.setOnSaved(
        saved -> onSaved.accept(saved.write().type().id(), saved.object().objectName()));
    root.getChildren()
        .addAll(
            new WrappingRow(
                "toolbar",
                Controls.label(draft.title(), "heading"),
                Controls.label("in " + draft.plane().path().join(" › "), "muted")),
            Controls.grow(draft));
  }

  private void follow(ResourceType type, ObjectName name) {
    Mailbox<ObjectWatcher.Snapshot> news =
        lifetime.mailbox(
            snapshot -> {
              if (!(snapshot.freshness() instanceof Freshness.Loading
                  || snapshot.freshness() instanceof Freshness.Failed)) {
                draft.onServerCopy(
                    snapshot.objects().stream()
                        .filter(object -> object.objectName().equals(name))
                        .findFirst());
              }
            });
    lifetime.onClose(ObjectWatcher.follow(draft.plane(), Query.of(type, name), news)::close);
  }

  public DraftView draft() {
    return draft;
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public ObservableValue<String> title() {
    return new SimpleStringProperty(draft.title());
  }

  @Override
  public List<Command> commands() {
    return draft.commands();
  }

  @Override
  public void focus() {
    // Another tab may have shown the same draft meanwhile, and a node has only one parent.
    if (!root.getChildren().contains(draft)) {
      root.getChildren().add(draft);
    }
    draft.focus();
  }

  @Override
  public void close() {
    draft.setOnSaved(_ -> {});
    lifetime.close();
  }
}
