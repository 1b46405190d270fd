package planescope.views.connect;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.model.KindId;
import planescope.plane.PlaneObject;
import planescope.support.Words;
import planescope.terminal.Container;
import planescope.terminal.ShellSession;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;
import planescope.views.terminal.TerminalPage;

/** The containers of a Pod or a workload, each with a button that opens a shell in it. */
final class ContainerList extends VBox {
  private static final int MAX_LISTED = 40;

  private final WindowContext window;
  private final ObservableValue<Optional<String>> obstacle;
  private final LatestTask reading = Fx.latestTask();
  private final VBox rows = new VBox(6);
  private final TextField command = Controls.field("shell-command", "bash, or else sh", "Command");
  private Optional<List<Container>> shown = Optional.empty();

  ContainerList(
      WindowContext window, ObservableValue<Optional<String>> obstacle, Lifetime lifetime) {
    super(10);
    this.window = window;
    this.obstacle = obstacle;
    command.getStyleClass().add(Styles.SMALL);
    getChildren()
        .addAll(
            rows, new WrappingRow("shell-command", Controls.label("Command", "muted"), command));
    lifetime.onClose(reading::cancel);
  }

  void show(PlaneObject subject) {
    reading.run(
        () -> Container.below(subject),
        containers -> show(subject, containers),
        failure -> {
          shown = Optional.empty();
          rows.getChildren().setAll(new Banner().show(Tone.WARNING, failure.getMessage()));
        });
  }

  private void show(PlaneObject subject, List<Container> containers) {
    if (shown.equals(Optional.of(containers))) {
      return;
    }
    shown = Optional.of(containers);
    rows.getChildren()
        .setAll(
            containers.stream()
                .limit(MAX_LISTED)
                .map(container -> row(subject, container))
                .toList());
    if (containers.isEmpty()) {
      rows.getChildren().add(Controls.wrapped(subject + " has no Pod.", "muted"));
    } else if (containers.size() > MAX_LISTED) {
      rows.getChildren()
          .add(
              Controls.wrapped(
                  "For the other "
                      + Words.number(containers.size() - (long) MAX_LISTED)
                      + ", open their Pod.",
                  "muted"));
    }
  }

  private Node row(PlaneObject subject, Container container) {
    var open =
        Controls.button(
            "Open a shell",
            Feather.TERMINAL,
            () ->
                TerminalPage.open(
                    window,
                    subject.ref().plane(),
                    container,
                    command.getText().isBlank()
                        ? ShellSession.USUAL_COMMAND
                        : List.of(command.getText().strip().split("\\s+"))),
            Styles.SMALL);
    open.setAccessibleText("Open a shell in " + container.name() + " of " + container.pod().name());
    var row =
        Controls.row(
            "container",
            container.isRunning()
                ? Controls.guarded(open, obstacle)
                : Controls.disabled(open, "The container is not running."),
            Controls.unshrinkable(Controls.label(container.name(), "strong")));
    if (!subject.kind().id().equals(KindId.PODS)) {
      row.getChildren().add(Controls.label(container.pod().name(), "muted"));
    }
    row.getChildren().add(Tone.badge(container.state()));
    return row;
  }
}
