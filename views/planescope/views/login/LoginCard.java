package planescope.views.login;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.Delay;
import planescope.async.Lifetime;
import planescope.plane.source.LoginListener;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Tone;

/**
 * Shows a running credential plugin and what it prints, such as a device code. It blocks nothing.
 */
public final class LoginCard implements LoginListener.Progress {
  /** Most plugins answer from a cache, and should not flash a card. */
  private static final Duration QUIET_START = Duration.ofMillis(700);

  private final Overlay overlay;
  private final String context;
  private final String command;
  private final Runnable cancel;
  private final Lifetime lifetime = Fx.lifetime();
  private @Nullable Consumer<String> answer;
  private @Nullable TextArea output;
  private volatile boolean finished;

  /** May be called on any thread. */
  private LoginCard(Overlay overlay, String context, String command, Runnable cancel) {
    this.overlay = overlay;
    this.context = context;
    this.command = command;
    this.cancel = cancel;
    Platform.runLater(
        () -> {
          var showSoon = new Delay(Fx.TASKS, QUIET_START, this::show);
          showSoon.restart();
          lifetime.onClose(showSoon::cancel);
        });
  }

  private TextArea show() {
    if (output == null) {
      var text = new TextArea();
      text.setId("login-output");
      text.setAccessibleText("Output of the login plugin");
      text.getStyleClass().add("mono");
      text.setEditable(false);
      text.setWrapText(true);
      text.setPrefRowCount(4);
      text.visibleProperty().bind(text.textProperty().isNotEmpty());
      text.managedProperty().bind(text.visibleProperty());
      var card =
          new VBox(
              8,
              Controls.row(
                  "login-head",
                  Tone.BUSY.icon(Feather.KEY),
                  Controls.label("Logging in to " + context, "strong"),
                  Controls.spacer(),
                  Controls.button("Cancel login", cancel, Styles.SMALL)),
              Controls.label("Waiting for " + command, "muted"),
              text);
      if (answer != null) {
        card.getChildren().add(answerRow(answer, text));
      }
      card.setPrefWidth(480);
      lifetime.onClose(
          overlay.pin(
              card,
              Command.of("Cancel the login to " + context, cancel),
              Command.of(
                  "Answer the login to " + context,
                  () ->
                      Optional.ofNullable(card.lookup("#login-answer"))
                          .ifPresent(field -> Platform.runLater(field::requestFocus)))));
      output = text;
    }
    return output;
  }

  /** Masked, since a plugin may ask for a password as well as for a code. */
  private static Node answerRow(Consumer<String> answer, TextArea output) {
    var field = new PasswordField();
    field.setId("login-answer");
    field.setPromptText("Your answer, if the plugin asks for one");
    field.setAccessibleText("Answer to the login plugin");
    Runnable send =
        () -> {
          answer.accept(field.getText());
          field.clear();
          output.appendText("\n");
        };
    field.setOnAction(_ -> send.run());
    return Controls.row(
        "login-head", Controls.grow(field), Controls.button("Send", send, Styles.SMALL));
  }

  @Override
  public void takeAnswers(Consumer<String> sender) {
    Platform.runLater(
        () -> {
          answer = sender;
          if (output != null && output.getParent() instanceof VBox card) {
            card.getChildren().add(answerRow(sender, output));
          }
        });
  }

  /** Shows a card for each plugin that runs. */
  public static LoginListener listenerIn(Overlay overlay) {
    return new LoginListener() {
      @Override
      public Progress started(String context, String command, Runnable cancel) {
        return new LoginCard(overlay, context, command, cancel);
      }

      @Override
      public Input input() {
        return Input.ANSWERS;
      }
    };
  }

  @Override
  public void output(String text) {
    Platform.runLater(
        () -> {
          if (!finished) {
            show().appendText(text);
          }
        });
  }

  @Override
  public void finished() {
    finished = true;
    Platform.runLater(lifetime::close);
  }
}
