package planescope.views.common;

import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import planescope.plane.Plane;

/** Names and values in two columns. A value can be copied from its menu. */
public final class Facts extends GridPane {
  public Facts() {
    getStyleClass().add("facts");
    var names = new ColumnConstraints();
    names.setMinWidth(USE_PREF_SIZE);
    getColumnConstraints().add(names);
    setMinHeight(USE_PREF_SIZE);
  }

  /** Adds nothing for an empty value. */
  public Facts add(String name, String value) {
    return value.isEmpty() ? this : add(name, Controls.copyable(value, 400));
  }

  public Facts add(String name, Node value) {
    var label = Controls.label(name, "fact-name");
    setValignment(label, VPos.TOP);
    addRow(getRowCount(), label, value);
    return this;
  }

  /** Says where a write is going. */
  public static Facts of(Plane plane) {
    var origin = plane.origin();
    var facts = new Facts().add("Plane", Controls.wrapped(plane.path().join(" › "), "strong"));
    return origin.isServer()
        ? facts
            .add(
                "Server",
                origin.address() + (origin.user().isEmpty() ? "" : "  as " + origin.user()))
            .add("Proxy", origin.proxy())
        : facts.add(
            "Source", "Sample data. The change stays in memory, and no controller acts on it.");
  }
}
