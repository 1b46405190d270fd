package planescope.views.common;

import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import planescope.async.Lifetime;

/** A dialog inside the window: a title, a body and buttons. Escape cancels it. */
public final class Sheet extends VBox {
  private final Overlay overlay;
  private final HBox buttons = Controls.row("modal-buttons");
  private final Label heading = Controls.wrapped("", "modal-title");
  private final VBox content = Controls.column("modal-body");
  private final Button cancel;
  private final Lifetime lifetime = Fx.lifetime();
  private Node firstFocus;
  private double heldHeight;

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
    heading.setText(title);
    content.getChildren().addAll(body);
    // In a low window the body shrinks and then scrolls, and the buttons stay in sight.
    var scroller = new FittedScroller(content, Double.MAX_VALUE);
    scroller.setFitToHeight(true);
    scroller.setMinHeight(0);
    getChildren().addAll(heading, Controls.grow(scroller), buttons);
    buttons.getChildren().addAll(Controls.spacer(), cancel);
  }

  /** Shows text that can be selected and copied. */
  public static Sheet ofText(Overlay overlay, String title, String content) {
    var text = new TextArea(content);
    text.setEditable(false);
    text.setWrapText(true);
    text.setPrefRowCount((int) Math.clamp(content.lines().count() + 2, 6, 24));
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
    content.getChildren().addAll(more);
    return this;
  }

  public void setTitle(String title) {
    heading.setText(title);
    setAccessibleText(title);
  }

  public void setCancelLabel(String label) {
    cancel.setText(label);
  }

  /** Starts in a field, where Enter presses the last button. */
  public Sheet focusing(TextField field) {
    firstFocus = field;
    field.setOnAction(_ -> confirm());
    return this;
  }

  /** Enter there presses the last button, which must not be one that writes. */
  public Sheet confirmingOnEnterIn(Node part) {
    part.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER) {
            key.consume();
            confirm();
          }
        });
    return this;
  }

  private void confirm() {
    ((Button) buttons.getChildren().getLast()).fire();
  }

  /** From now on it does not shrink, which would move a field while someone types in it. */
  public void holdHeight() {
    heldHeight = getHeight();
  }

  @Override
  protected double computePrefHeight(double width) {
    return Math.max(heldHeight, super.computePrefHeight(width));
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
