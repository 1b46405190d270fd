package planescope.views.trace;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import planescope.model.Kind;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.trace.TraceInspector;
import planescope.views.common.Command;
import planescope.views.common.Navigator;
import planescope.views.common.Shortcut;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;
import planescope.views.panel.Inspection;

/** Why an object is not ready. It is read only while it shows, since it can take many requests. */
public final class TraceTab implements DetailTab {
  @Override
  public String title() {
    return "Trace";
  }

  @Override
  public Command command(Runnable show) {
    return Command.of("Trace: Why isn't this ready?", Shortcut.TRACE, show);
  }

  @Override
  public boolean explainsHealth() {
    return true;
  }

  @Override
  public boolean needsRoom() {
    return true;
  }

  @Override
  public Content open(WindowContext window, Navigator navigator, ObjectRef ref, Kind kind) {
    var inspection =
        new Inspection(
            window,
            navigator,
            List.of(new TraceInspector(window.workbench().planes(), window.workbench().judge())));
    inspection.view().getStyleClass().add("board");
    var pane = new ScrollPane(inspection.view());
    pane.setId("trace");
    pane.setAccessibleText("Trace");
    pane.setFitToWidth(true);
    pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    pane.setFocusTraversable(true);
    return new Content() {
      @Override
      public Node node() {
        return pane;
      }

      @Override
      public void show(PlaneObject object) {
        inspection.show(object);
      }

      @Override
      public List<Command> commands() {
        return inspection.view().commands();
      }

      @Override
      public void close() {
        inspection.close();
      }
    };
  }
}
