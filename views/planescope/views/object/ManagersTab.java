package planescope.views.object;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import planescope.model.FieldManagers;
import planescope.model.Kind;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.views.common.Controls;
import planescope.views.common.Navigator;
import planescope.views.common.WrappingRow;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;

/** Each manager of an object, and the fields that it manages. */
public final class ManagersTab implements DetailTab {
  private static final int MAX_CHARACTERS = 20_000;

  @Override
  public String title() {
    return "Managers";
  }

  @Override
  public Content open(WindowContext window, Navigator navigator, ObjectRef ref, Kind kind) {
    var managers = new Section<>("FIELD MANAGERS", ManagersTab::render);
    var pane = new ScrollPane(Controls.column("overview", managers));
    pane.setFitToWidth(true);
    pane.setAccessibleText("Field managers");
    return new Content() {
      @Override
      public Node node() {
        return pane;
      }

      @Override
      public void show(PlaneObject object) {
        managers.show(FieldManagers.of(object.object()).managers());
      }
    };
  }

  private static Optional<Node> render(List<FieldManagers.Manager> managers) {
    var list = Controls.column("sections");
    for (var manager : managers) {
      list.getChildren()
          .add(
              Controls.column(
                  "entry",
                  new WrappingRow(
                      "entry-head",
                      Controls.label(manager.name(), "strong"),
                      Controls.label(manager.activity(Instant.now()), "muted")),
                  Controls.copyable(
                      String.join("\n", manager.fieldNames()), MAX_CHARACTERS, "mono")));
    }
    return Optional.of(
        managers.isEmpty()
            ? Controls.wrapped("This object records no field managers.", "muted")
            : list);
  }
}
