package planescope.views.terminal;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.plane.Plane;
import planescope.support.Words;
import planescope.terminal.Container;
import planescope.terminal.Screen;
import planescope.terminal.ShellSession;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Page;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;

/** A shell in a container, in a tab of its own. Closing the tab ends it. */
public final class TerminalPage implements Page {
  private final Plane plane;
  private final Container container;
  private final List<String> command;
  private final Screen screen = new Screen();
  private final TerminalView view = new TerminalView(screen, this::send, this::sendSize);
  private final HBox badge = Controls.row("shell-state");
  private final Banner ending = new Banner();
  private final VBox root;
  private final Lifetime lifetime = Fx.lifetime();
  private final Mailbox<Screen> output = lifetime.mailbox(_ -> view.repaint());
  private Optional<ShellSession> session = Optional.empty();

  private TerminalPage(
      WindowContext window, Plane plane, Container container, List<String> command) {
    this.plane = plane;
    this.container = container;
    this.command = command;
    var keys =
        "Copy with %s and paste with %s. %s leaves the tab."
            .formatted(
                Shortcut.TERMINAL_COPY.text(),
                Shortcut.TERMINAL_PASTE.text(),
                Shortcut.NEXT_TAB.text());
    root =
        new VBox(
            new WrappingRow(
                "toolbar",
                Controls.label(container.name(), "heading"),
                Controls.label("Container in Pod " + container.pod(), "muted"),
                badge,
                Controls.spacer(),
                Controls.label(keys, "muted")),
            ending,
            Controls.grow(view));
    Controls.style(root, TerminalPage.class, "terminal.css");
    lifetime.onClose(
        window
            .sessions()
            .add(
                () ->
                    Optional.of("The shell in Pod " + container.pod() + " is closed.")
                        .filter(_ -> isRunning())));
    lifetime.onClose(() -> session.ifPresent(ShellSession::close));
  }

  public static void open(
      WindowContext window, Plane plane, Container container, List<String> command) {
    var page = new TerminalPage(window, plane, container, command);
    window.sessions().openTab(plane.path(), page);
    page.connect();
  }

  private void connect() {
    session.ifPresent(ShellSession::close);
    plane.retryLogin();
    var started =
        new ShellSession(Fx.TASKS, plane, container, command, screen, () -> output.accept(screen));
    session = Optional.of(started);
    started.state().subscribe(this::show);
    view.requestFocus();
  }

  private boolean isRunning() {
    return session
        .map(own -> own.state().get())
        .filter(
            state -> state instanceof ShellSession.Connecting || state instanceof ShellSession.Open)
        .isPresent();
  }

  private void show(ShellSession.State state) {
    ending.hide();
    badge
        .getChildren()
        .setAll(
            switch (state) {
              case ShellSession.Connecting _ -> Tone.BUSY.badge("Connecting");
              case ShellSession.Open _ -> Tone.GOOD.badge("Connected");
              case ShellSession.Exited(int code) ->
                  ended(
                      code == 0 ? Tone.NEUTRAL : Tone.WARNING,
                      "The command ended with exit code " + code + ".");
              case ShellSession.Failed(var why) -> ended(Tone.DANGER, why);
            });
  }

  private Node ended(Tone tone, String why) {
    ending.show(tone, why, Controls.button("Connect again", this::connect, Styles.SMALL));
    return Tone.NEUTRAL.badge("Closed");
  }

  private void send(String input) {
    session.filter(_ -> isRunning()).ifPresent(own -> own.send(input));
  }

  private void sendSize() {
    session.filter(_ -> isRunning()).ifPresent(ShellSession::sendSize);
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public ObservableValue<String> title() {
    return new SimpleStringProperty(
        "Shell: " + Words.shortenInTheMiddle(container.pod().name(), 30));
  }

  @Override
  public List<Command> commands() {
    var commands = new ArrayList<>(view.commands());
    if (!isRunning()) {
      commands.add(Command.of("Connect again", Shortcut.RELOAD, this::connect));
    }
    return commands;
  }

  /** Once the shell has ended, the window has its keys back. */
  @Override
  public boolean claims(KeyEvent key) {
    return view.isFocused() && isRunning() && !TerminalKeys.belongsToWindow(key);
  }

  @Override
  public void focus() {
    view.requestFocus();
  }

  @Override
  public void close() {
    lifetime.close();
  }
}
