package planescope.views.terminal;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import planescope.terminal.Position;
import planescope.terminal.Screen;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Shortcut;

/** A screen that takes keys, and whose text can be selected and scrolled. */
final class TerminalView extends Region {
  private static final double PADDING = 8;
  private static final long LIVE = Long.MAX_VALUE;
  private static final Position NOWHERE = new Position(-1, 0);

  private final Screen screen;
  private final Consumer<String> input;
  private final Runnable onResized;
  private final Canvas canvas = new Canvas();
  private final TerminalPainter painter = new TerminalPainter(canvas.getGraphicsContext2D());

  /** The line at the top, which stays there while the user reads back. */
  private long top = LIVE;

  private Position anchor = NOWHERE;
  private Position lead = NOWHERE;
  private boolean isStale = true;

  TerminalView(Screen screen, Consumer<String> input, Runnable onResized) {
    this.screen = screen;
    this.input = input;
    this.onResized = onResized;
    setId("terminal");
    getStyleClass().add("terminal");
    setFocusTraversable(true);
    setCursor(Cursor.TEXT);
    setMinSize(0, 0);
    setPrefSize(0, 0);
    canvas.setManaged(false);
    canvas.relocate(PADDING, PADDING);
    getChildren().add(canvas);
    focusedProperty().subscribe(this::repaint);
    setOnKeyPressed(this::onKeyPressed);
    setOnKeyTyped(
        key -> {
          key.consume();
          send(TerminalKeys.typed(key));
        });
    setOnMousePressed(this::onMousePressed);
    setOnMouseDragged(
        drag -> {
          if (drag.isPrimaryButtonDown()) {
            scrollBy(drag.getY() < 0 ? -1 : drag.getY() > getHeight() ? 1 : 0);
            select(anchor, positionOf(drag));
          }
        });
    setOnScroll(scroll -> scrollBy(-Math.round(scroll.getDeltaY() / painter.cellHeight)));
    var menu = new ContextMenu(Controls.items(commands()).toArray(MenuItem[]::new));
    menu.setAutoHide(true);
    setOnContextMenuRequested(
        request -> menu.show(getScene().getWindow(), request.getScreenX(), request.getScreenY()));
  }

  List<Command> commands() {
    return List.of(
        Command.of("Copy the selection", Shortcut.TERMINAL_COPY, this::copy),
        Command.of("Paste", Shortcut.TERMINAL_PASTE, this::paste));
  }

  private void onKeyPressed(KeyEvent key) {
    if (TerminalKeys.belongsToWindow(key)) {
      return;
    }
    key.consume();
    if (Shortcut.TERMINAL_COPY.keys().match(key)) {
      copy();
    } else if (Shortcut.TERMINAL_PASTE.keys().match(key)) {
      paste();
    } else if (Shortcut.TERMINAL_UP.keys().match(key)) {
      scrollBy(1L - screen.rows());
    } else if (Shortcut.TERMINAL_DOWN.keys().match(key)) {
      scrollBy(screen.rows() - 1L);
    } else {
      send(TerminalKeys.pressed(key, screen));
    }
  }

  private void send(String text) {
    if (!text.isEmpty()) {
      top = LIVE;
      select(NOWHERE, NOWHERE);
      input.accept(text);
    }
  }

  private void copy() {
    if (!anchor.equals(lead)) {
      Controls.copy(
          screen.text(
              Collections.min(List.of(anchor, lead)), Collections.max(List.of(anchor, lead))));
    }
  }

  private void paste() {
    var text = Clipboard.getSystemClipboard().getString();
    if (text != null) {
      send(screen.paste(text));
    }
  }

  private void onMousePressed(MouseEvent click) {
    // Or the pane of tabs would take the keyboard.
    click.consume();
    requestFocus();
    if (click.getButton() != MouseButton.PRIMARY) {
      return;
    }
    var at = positionOf(click);
    var view = screen.view(top);
    var line = view.lines().get(Math.clamp(at.line() - view.top(), 0, view.lines().size() - 1));
    // A double click takes the word, and a third click the line.
    IntPredicate isTaken =
        column ->
            column >= 0
                && column < line.length
                && (click.getClickCount() > 2
                    || (click.getClickCount() == 2
                        && !Screen.textOf(line, column, column + 1).equals(" ")));
    int start = at.column();
    int end = at.column();
    while (isTaken.test(start - 1)) {
      start--;
    }
    while (isTaken.test(end)) {
      end++;
    }
    select(new Position(at.line(), start), new Position(at.line(), end));
  }

  private Position positionOf(MouseEvent event) {
    int row =
        Math.clamp((long) ((event.getY() - PADDING) / painter.cellHeight), 0, screen.rows() - 1);
    return new Position(
        shownTop() + row,
        Math.clamp(Math.round((event.getX() - PADDING) / painter.cellWidth), 0, screen.columns()));
  }

  private void select(Position from, Position to) {
    anchor = from;
    lead = to;
    repaint();
  }

  private long shownTop() {
    return Math.max(screen.firstLine(), Math.min(top, screen.liveTop()));
  }

  private void scrollBy(long lines) {
    long next = shownTop() + lines;
    top = next >= screen.liveTop() ? LIVE : next;
    repaint();
  }

  /** Paints with the next frame, however often it is called before that. */
  void repaint() {
    isStale = true;
    requestLayout();
  }

  @Override
  protected void layoutChildren() {
    double width = Math.max(0, getWidth() - 2 * PADDING);
    double height = Math.max(0, getHeight() - 2 * PADDING);
    if (width != canvas.getWidth() || height != canvas.getHeight()) {
      canvas.setWidth(width);
      canvas.setHeight(height);
      var before = List.of(screen.columns(), screen.rows());
      screen.resize((int) (width / painter.cellWidth), (int) (height / painter.cellHeight));
      if (!before.equals(List.of(screen.columns(), screen.rows()))) {
        onResized.run();
      }
      isStale = true;
    }
    if (isStale) {
      isStale = false;
      var view = screen.view(top);
      painter.paint(
          view,
          Collections.min(List.of(anchor, lead)),
          Collections.max(List.of(anchor, lead)),
          isFocused());
      setAccessibleText(
          view.lines().stream()
              .map(line -> Screen.textOf(line, 0, line.length).stripTrailing())
              .collect(joining("\n"))
              .stripTrailing());
    }
  }
}
