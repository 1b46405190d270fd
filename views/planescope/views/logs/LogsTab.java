package planescope.views.logs;

import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import planescope.model.Kind;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.trace.Dependents;
import planescope.views.common.Command;
import planescope.views.common.Navigator;
import planescope.views.common.Shortcut;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;

/** The logs of an object's Pods. */
public final class LogsTab implements DetailTab {
  @Override
  public String title() {
    return "Logs";
  }

  @Override
  public Command command(Runnable show) {
    return Command.of("Show logs", Shortcut.LOGS, show);
  }

  @Override
  public boolean appliesTo(ObjectRef ref, Kind kind) {
    return Dependents.leadsToPods(kind.id()) && ref.plane().origin().isServer();
  }

  @Override
  public boolean needsRoom() {
    return true;
  }

  @Override
  public Content open(WindowContext window, Navigator navigator, ObjectRef ref, Kind kind) {
    return new Content() {
      private Optional<LogsView> logs = Optional.empty();

      @Override
      public Node node() {
        return logs.orElseThrow();
      }

      @Override
      public void show(PlaneObject object) {
        logs = logs.or(() -> Optional.of(new LogsView(window, object)));
      }

      // The last lines of a Pod that has gone may be the ones that matter.
      @Override
      public boolean outlivesObject() {
        return logs.isPresent();
      }

      @Override
      public List<Command> commands() {
        return logs.map(LogsView::commands).orElse(List.of());
      }

      @Override
      public void focus() {
        logs.ifPresent(LogsView::focus);
      }

      @Override
      public void close() {
        logs.ifPresent(LogsView::close);
      }
    };
  }
}
