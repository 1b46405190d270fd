package planescope.views.forward;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.Lifetime;
import planescope.forward.Ports;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;

/** An object's ports, each with a button that forwards it, and the forwards that are open to it. */
public final class ForwardForm extends VBox {
  private final WindowContext window;
  private final ObservableValue<Optional<String>> obstacle;
  private final WrappingRow declared = new WrappingRow("declared-ports");
  private final TextField remote = Controls.field("remote-port", "Port", "Remote port");
  private final TextField local = Controls.field("local-port", "Any free", "Local port");
  private final Banner failure = new Banner();
  private Optional<PlaneObject> subject = Optional.empty();

  public ForwardForm(
      WindowContext window,
      ObjectRef ref,
      ObservableValue<Optional<String>> obstacle,
      Lifetime lifetime) {
    super(10);
    this.window = window;
    this.obstacle = obstacle;
    var start = Controls.button("Forward", () -> forward(remote.getText().strip()), Styles.SMALL);
    for (var field : List.of(remote, local)) {
      field.setPrefColumnCount(6);
      field.getStyleClass().add(Styles.SMALL);
      field.setOnAction(_ -> start.fire());
    }
    getChildren()
        .addAll(
            ForwardRow.list(window, forward -> forward.subject().isSameObject(ref), lifetime),
            declared,
            new WrappingRow(
                "other-port",
                Controls.label("Remote port", "muted"),
                remote,
                Controls.label("Local port", "muted"),
                local,
                Controls.guarded(start, obstacle)),
            failure);
  }

  public void show(PlaneObject object) {
    var ports = Ports.of(object.object());
    if (!subject.map(earlier -> Ports.of(earlier.object())).equals(Optional.of(ports))) {
      declared.getChildren().setAll(ports.stream().map(this::button).toList());
      Controls.show(declared, !ports.isEmpty());
    }
    subject = Optional.of(object);
  }

  /** One for each declared port. */
  public List<Command> commands() {
    return subject.stream()
        .flatMap(object -> Ports.of(object.object()).stream())
        .map(port -> Integer.toString(port.number()))
        .map(
            number ->
                Command.of("Forward port " + number, () -> forward(number))
                    .unless(obstacle.getValue()))
        .toList();
  }

  private Node button(Ports.Declared port) {
    var number = Integer.toString(port.number());
    return Controls.guarded(
        Controls.button(
            "Forward " + number + (port.name().isEmpty() ? "" : " (" + port.name() + ")"),
            Feather.SHARE_2,
            () -> forward(number),
            Styles.SMALL),
        obstacle);
  }

  private void forward(String remotePort) {
    failure.hide();
    try {
      var localPort =
          Optional.of(local.getText().strip())
              .filter(text -> !text.isEmpty())
              .map(text -> Ports.parse(text, "The local port"));
      window
          .forwards()
          .open(
              subject.orElseThrow(),
              Ports.parse(remotePort, "The remote port"),
              localPort,
              _ -> local.clear(),
              this::showFailure);
    } catch (PlaneException e) {
      showFailure(e);
    }
  }

  private void showFailure(PlaneException cause) {
    if (Controls.isShown(this)) {
      failure.show(Tone.DANGER, cause.getMessage());
    } else {
      window.overlay().toast(Tone.DANGER, "The port is not forwarded. " + cause.getMessage());
    }
  }
}
