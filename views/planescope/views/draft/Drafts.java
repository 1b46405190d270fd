package planescope.views.draft;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.layout.Pane;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.views.common.Overlay;
import planescope.workbench.Workbench;

/** Keeps every edited draft, whatever is on screen. Moving on or closing a tab loses no text. */
public final class Drafts {
  /** The plane is compared by identity, so a context that now means another server has its own. */
  private record Key(Plane plane, ResourceType type, ObjectName name) {}

  private final Workbench workbench;
  private final Overlay overlay;
  private final Map<Key, DraftView> byObject = new HashMap<>();
  private final Map<DraftView, Integer> users = new HashMap<>();
  private final ObservableList<DraftView> unsaved = FXCollections.observableArrayList();
  private final ObservableList<DraftView> unsavedView =
      FXCollections.unmodifiableObservableList(unsaved);
  private Consumer<DraftView> opener = _ -> {};

  public Drafts(Workbench workbench, Overlay overlay) {
    this.workbench = workbench;
    this.overlay = overlay;
  }

  public ObservableList<DraftView> unsaved() {
    return unsavedView;
  }

  /** Sets how a draft gets a tab of its own. */
  public void setOpener(Consumer<DraftView> inNewTab) {
    opener = inNewTab;
  }

  /** The object's draft, if it has one. The caller must {@link #hold} it to keep it. */
  public Optional<DraftView> find(Catalog catalog, ResourceType type, ObjectName name) {
    return Optional.ofNullable(byObject.get(new Key(catalog.plane(), type, name)));
  }

  /** The object's draft, begun now if it has none. */
  public DraftView of(Catalog catalog, Kind kind, ResourceType type, Resource object) {
    return byObject.computeIfAbsent(
        new Key(catalog.plane(), type, object.objectName()),
        _ -> begin(catalog, new Subject.Existing(type, object), kind.can("update")));
  }

  /** Opens a tab with a new object of this type. */
  public void create(Catalog catalog, ResourceType type, String namespace) {
    opener.accept(begin(catalog, new Subject.New(type, namespace), true));
  }

  private DraftView begin(Catalog catalog, Subject subject, boolean kindAllowsWrites) {
    var draft = new DraftView(workbench, overlay, catalog, subject, kindAllowsWrites);
    draft
        .editedProperty()
        .addListener(
            (_, _, edited) -> {
              if (edited) {
                unsaved.add(draft);
              } else {
                unsaved.remove(draft);
                Platform.runLater(() -> dropIfUnused(draft));
              }
            });
    return draft;
  }

  /** Keeps the draft until the returned action runs, and after that for as long as it is edited. */
  public Runnable hold(DraftView draft) {
    users.merge(draft, 1, Integer::sum);
    return () -> {
      int left = users.merge(draft, -1, Integer::sum);
      if (draft.getParent() instanceof Pane holder && left == 0) {
        holder.getChildren().remove(draft);
      }
      dropIfUnused(draft);
    };
  }

  private void dropIfUnused(DraftView draft) {
    if (!draft.isEdited() && users.remove(draft, 0)) {
      byObject.values().remove(draft);
      draft.close();
    }
  }
}
