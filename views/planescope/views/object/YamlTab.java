package planescope.views.object;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Navigator;
import planescope.views.common.Shortcut;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;
import planescope.views.draft.DraftView;
import planescope.views.draft.Drafts;

/** The object's draft, in the editor. */
public final class YamlTab implements DetailTab {
  @Override
  public String title() {
    return "YAML";
  }

  @Override
  public Command command(Runnable show) {
    return Command.of("Show YAML", Shortcut.YAML, show);
  }

  @Override
  public boolean isUrgent(WindowContext window, ObjectRef ref) {
    return window.drafts().find(ref).filter(DraftView::isEdited).isPresent();
  }

  @Override
  public boolean needsRoom() {
    return true;
  }

  @Override
  public Content open(WindowContext window, Navigator navigator, ObjectRef ref, Kind kind) {
    return new Editor(window.drafts(), ref);
  }

  private static final class Editor implements Content {
    private final Drafts drafts;
    private final StackPane holder = new StackPane();
    private Optional<DraftView> draft = Optional.empty();
    private Runnable release = () -> {};

    Editor(Drafts drafts, ObjectRef ref) {
      this.drafts = drafts;
      holder.setMinHeight(0);
      drafts.find(ref).ifPresent(this::adopt);
    }

    /** A draft that another tab is showing comes here when this tab gets the keyboard. */
    private void adopt(DraftView found) {
      draft = Optional.of(found);
      release = drafts.hold(found);
      if (!Controls.isShown(found)) {
        holder.getChildren().setAll(found);
      }
    }

    @Override
    public Node node() {
      return holder;
    }

    @Override
    public void show(PlaneObject object) {
      if (draft.isEmpty()) {
        adopt(drafts.of(object));
      } else if (!Controls.isShown(draft.get()) && Controls.isShown(holder)) {
        holder.getChildren().setAll(draft.get());
      }
    }

    @Override
    public void follow(Optional<Resource> object) {
      draft.ifPresent(view -> view.onServerCopy(object));
    }

    @Override
    public boolean outlivesObject() {
      return draft.isPresent();
    }

    @Override
    public List<Command> commands() {
      return draft.map(DraftView::commands).orElse(List.of());
    }

    @Override
    public void focus() {
      draft.ifPresent(
          view -> {
            if (holder.getChildren().isEmpty()) {
              holder.getChildren().add(view);
            }
            view.focus();
          });
    }

    @Override
    public void close() {
      release.run();
    }
  }
}
