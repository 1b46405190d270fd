package planescope.views.connect;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import planescope.action.Permission;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.trace.Dependents;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.WrappingRow;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;
import planescope.views.forward.ForwardForm;

/** The ways into an object's Pods: a shell, and a forwarded port. */
public final class ConnectTab implements DetailTab {
  /** A WebSocket is opened by a GET, which RBAC takes for this verb. */
  static final List<Permission> TO_EXEC = List.of(new Permission("get", KindId.PODS, "exec"));

  private static final List<Permission> TO_FORWARD =
      List.of(new Permission("get", KindId.PODS, "portforward"));

  @Override
  public String title() {
    return "Connect";
  }

  @Override
  public Command command(Runnable show) {
    return Command.of("Connect: choose a shell or a port to forward", show);
  }

  @Override
  public boolean appliesTo(ObjectRef ref, Kind kind) {
    return ref.plane().origin().isServer()
        && (hasPods(kind.id()) || kind.id().equals(KindId.SERVICES));
  }

  static boolean hasPods(KindId kind) {
    return Dependents.leadsToPods(kind) && kind.builtIn();
  }

  /** A rule may name Pods, and which Pod a workload leads to is not known yet. */
  static Optional<String> whyNot(WindowContext window, ObjectRef ref, List<Permission> needed) {
    return window
        .actions()
        .whyNot(
            ref.type().id().equals(KindId.PODS)
                ? ref
                : new ObjectRef(
                    ref.catalog(), ResourceType.PODS, new ObjectName(ref.name().namespace(), "")),
            needed);
  }

  @Override
  public Content open(WindowContext window, Navigator navigator, ObjectRef ref, Kind kind) {
    var lifetime = Fx.lifetime();
    var noShell = new SimpleObjectProperty<>(Optional.<String>empty());
    var noForward = new SimpleObjectProperty<>(Optional.<String>empty());
    Runnable judge =
        () -> {
          noShell.set(whyNot(window, ref, TO_EXEC));
          noForward.set(whyNot(window, ref, TO_FORWARD));
        };
    judge.run();
    lifetime.onClose(window.actions().rights().onAnswer(judge));
    var shells = new ContainerList(window, noShell, lifetime);
    var forwards = new ForwardForm(window, ref, noForward, lifetime);
    var sections = new WrappingRow("overview").withGap(40).alignedAtTop();
    if (hasPods(kind.id())) {
      sections.getChildren().add(section("SHELL", noShell, shells));
    }
    sections.getChildren().add(section("PORT FORWARD", noForward, forwards));
    var pane = new ScrollPane(sections);
    pane.setFitToWidth(true);
    pane.setAccessibleText("Shell and port forward");
    return new Content() {
      @Override
      public Node node() {
        return pane;
      }

      @Override
      public void show(PlaneObject object) {
        forwards.show(object);
        if (hasPods(kind.id())) {
          shells.show(object);
        }
      }

      @Override
      public List<Command> commands() {
        return forwards.commands();
      }

      @Override
      public void close() {
        lifetime.close();
      }
    };
  }

  private static Node section(
      String title, ObservableValue<Optional<String>> obstacle, Node content) {

    var section =
        Controls.column(
            "section", Controls.label(title, "caption"), Controls.reason(obstacle), content);
    section.setMinWidth(440);
    section.setPrefWidth(440);
    section.setPadding(new Insets(0, 0, 12, 0));
    return Controls.grow(section);
  }
}
