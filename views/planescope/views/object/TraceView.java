package planescope.views.object;

import java.util.List;
import javafx.scene.control.ScrollPane;
import planescope.insight.Inspector;
import planescope.trace.TraceInspector;
import planescope.views.common.Command;
import planescope.views.common.Navigator;
import planescope.views.draft.Desk;
import planescope.views.insight.Inspection;

/** Why an object is not ready. It is read only while it shows, since it can take many requests. */
final class TraceView extends ScrollPane implements AutoCloseable {
  private final Inspection inspection;

  TraceView(Desk desk, Navigator navigator) {
    this.inspection =
        new Inspection(desk, navigator, List.of(new TraceInspector(desk.workbench().planes())));
    inspection.view().getStyleClass().add("board");
    setId("trace");
    setAccessibleText("Trace");
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setFocusTraversable(true);
    setContent(inspection.view());
  }

  void show(Inspector.Subject subject) {
    inspection.show(subject);
  }

  List<Command> commands() {
    return inspection.view().commands();
  }

  @Override
  public void close() {
    inspection.close();
  }
}
