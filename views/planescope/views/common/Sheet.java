package planescope.views.common;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A dialog inside the window: a title, a body and buttons. Escape cancels it. */
public final class Sheet extends VBox {
  private final Overlay overlay;
  private final HBox buttons = Controls.row("modal-buttons");
  private final Button cancel;
  private final Lifetime lifetime = new Lifetime();
  private Node firstFocus;

  public Sheet(Overlay overlay, String title, String cancelLabel, Node... body) {
    this.overlay = overlay;
    this.cancel = Controls.button(cancelLabel, () -> overlay.close(this));
    this.firstFocus = cancel;
    sceneProperty()
        .addListener(
            (_, _, scene) -> {
              if (scene == null) {
                lifetime.close();
              }
            });
    getStyleClass().add("modal");
    setAccessibleRole(AccessibleRole.DIALOG);
    setAccessibleText(title);
    setMaxHeight(USE_PREF_SIZE);
    setMinHeight(0);
    getChildren().add(Controls.wrapped(title, "modal-title"));
    getChildren().addAll(body);
    getChildren().add(buttons);
    buttons.getChildren().addAll(Controls.spacer(), cancel);
  }

  /** Shows text that can be selected and copied. */
  public static Sheet ofText(Overlay overlay, String title, String content) {
    var text = new TextArea(content);
    text.setEditable(false);
    text.setWrapText(true);
    text.setAccessibleText(title);
    return new Sheet(overlay, title, "Close", text).wide();
  }

  /** Adds a button that closes the sheet and then acts. */
  public Sheet action(String label, String style, Runnable action) {
    var button =
        Controls.button(
            label,
            () -> {
              overlay.close(this);
              action.run();
            },
            style);
    button.setId("confirm");
    buttons.getChildren().add(button);
    return this;
  }

  /** Adds a button that leaves the sheet open. */
  public Sheet with(Button button) {
    buttons.getChildren().add(button);
    return this;
  }

  /** Keeps the last button disabled until {@code ready} is true. */
  public Sheet requiring(ObservableValue<Boolean> ready) {
    buttons.getChildren().getLast().disableProperty().bind(ready.map(yes -> !yes));
    return this;
  }

  /** Adds to the body. */
  public Sheet add(Node... more) {
    getChildren().addAll(getChildren().indexOf(buttons), List.of(more));
    return this;
  }

  /** Starts in a field, where Enter presses the last button. */
  public Sheet focusing(TextField field) {
    firstFocus = field;
    field.setOnAction(_ -> ((Button) buttons.getChildren().getLast()).fire());
    return this;
  }

  /** Ends when the sheet closes. */
  public Lifetime lifetime() {
    return lifetime;
  }

  public void close() {
    overlay.close(this);
  }

  public Sheet wide() {
    getStyleClass().add("wide");
    return this;
  }

  /** Focus starts in a field or on the cancel button, so that a stray key confirms nothing. */
  public void open() {
    overlay.open(this, firstFocus, false);
  }
}
