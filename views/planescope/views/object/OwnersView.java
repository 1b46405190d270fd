package planescope.views.object;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import planescope.model.Ownership;
import planescope.model.Resource;
import planescope.views.common.Controls;

/** Each manager of an object, and the fields that it manages. */
final class OwnersView extends ScrollPane {
  private static final int MOST_CHARACTERS = 20_000;

  private final Section<List<Ownership.Manager>> managers =
      new Section<>("FIELD MANAGERS", OwnersView::render);

  OwnersView() {
    setFitToWidth(true);
    setAccessibleText("Field owners");
    setContent(Controls.column("overview", managers));
  }

  void show(Resource object) {
    managers.show(Ownership.of(object).managers());
  }

  private static Optional<Node> render(List<Ownership.Manager> managers) {
    var list = Controls.column("sections");
    for (var manager : managers) {
      list.getChildren()
          .add(
              Controls.column(
                  "entry",
                  Controls.row(
                      "entry-head",
                      Controls.label(manager.name(), "strong"),
                      Controls.label(manager.activity(), "muted")),
                  Controls.copyable(
                      String.join("\n", manager.fieldNames()), MOST_CHARACTERS, "mono")));
    }
    return Optional.of(
        managers.isEmpty()
            ? Controls.wrapped("This object records no field managers.", "muted")
            : list);
  }
}
