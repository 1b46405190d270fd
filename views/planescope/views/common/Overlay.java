package planescope.views.common;

import atlantafx.base.controls.Notification;
import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.async.Lifetime;
import planescope.support.Words;

/** Lays dialogs and short messages over the window's content. */
public final class Overlay extends StackPane {
  private static final Duration TOAST_TIME = Duration.ofSeconds(4);
  private static final Duration OFFER_TIME = Duration.ofSeconds(10);

  private static final Duration NOTE_TIME = Duration.ofSeconds(20);

  private record Layer(
      Node content, StackPane backdrop, Node firstFocus, @Nullable Node focusBefore) {}

  private final Deque<Layer> layers = new ArrayDeque<>();
  private final VBox corner = Controls.column("corner");

  private final List<Command> commands = new ArrayList<>();

  /** The last key in a dialog, if that was Tab. */
  private Optional<KeyEvent> tab = Optional.empty();

  public Overlay() {
    corner.setPickOnBounds(false);
    corner.setViewOrder(-1);
    getChildren().add(corner);
    // On the scene, since a dialog whose focused button has been disabled gets no keys.
    sceneProperty()
        .subscribe(
            scene -> {
              if (scene != null) {
                scene.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
              }
            });
    sceneProperty()
        .flatMap(Scene::focusOwnerProperty)
        .subscribe(
            owner -> {
              var top = layers.peek();
              if (top != null && !contains(top.backdrop(), owner) && !contains(corner, owner)) {
                Platform.runLater(this::takeFocusBack);
              }
            });
  }

  private void onKey(KeyEvent key) {
    var top = layers.peek();
    tab = Optional.of(key).filter(_ -> top != null && key.getCode() == KeyCode.TAB);
    if (top != null && key.getCode() == KeyCode.ESCAPE) {
      key.consume();
      close(top.content());
    }
  }

  /** Tab goes round within the top dialog. */
  private void takeFocusBack() {
    var top = layers.peek();
    if (top == null) {
      return;
    }
    var stops = tabStops(top.content()).toList();
    tab.filter(_ -> !stops.isEmpty())
        .map(key -> key.isShiftDown() ? stops.getLast() : stops.getFirst())
        .ifPresentOrElse(Node::requestFocus, top.firstFocus()::requestFocus);
    tab = Optional.empty();
  }

  private static Stream<Node> tabStops(Node node) {
    if (!node.isVisible() || node.isDisabled()) {
      return Stream.empty();
    } else if (node.isFocusTraversable()) {
      return Stream.of(node);
    }
    return node instanceof Parent parent
        ? parent.getChildrenUnmodifiable().stream().flatMap(Overlay::tabStops)
        : Stream.empty();
  }

  private static boolean contains(Node ancestor, @Nullable Node node) {
    return node != null && (node.equals(ancestor) || contains(ancestor, node.getParent()));
  }

  public void setContent(Node content) {
    getChildren().addFirst(content);
  }

  public boolean isBusy() {
    return !layers.isEmpty();
  }

  /** A {@code light} dialog also closes on a click beside it. */
  public void open(Node content, Node firstFocus, boolean light) {
    var backdrop = new StackPane(content);
    backdrop.getStyleClass().add("backdrop");
    backdrop.setMinSize(0, 0);
    backdrop.setOnMousePressed(
        click -> {
          if (light && backdrop.equals(click.getTarget())) {
            close(content);
          }
        });

    layers.push(new Layer(content, backdrop, firstFocus, getScene().getFocusOwner()));
    getChildren().add(getChildren().indexOf(corner), backdrop);
    // A field inside a scroll pane joins the scene only with the pane's skin.
    backdrop.applyCss();
    firstFocus.requestFocus();
  }

  public void close(Node content) {
    layers.stream()
        .filter(layer -> layer.content().equals(content))
        .findFirst()
        .ifPresent(
            layer -> {
              layers.remove(layer);
              getChildren().remove(layer.backdrop());
              if (layer.focusBefore() != null) {
                layer.focusBefore().requestFocus();
              }
            });
  }

  /** Shows a card in the corner until the returned action removes it. */
  public Runnable pin(Node card, Command... offered) {
    card.getStyleClass().add("corner-card");
    return show(card, List.of(offered));
  }

  private Runnable show(Node card, List<Command> offered) {
    corner.getChildren().add(card);
    commands.addAll(offered);
    return () -> {
      corner.getChildren().remove(card);
      commands.removeAll(offered);
    };
  }

  /** What the cards offer, for the keyboard. */
  public List<Command> commands() {
    return List.copyOf(commands);
  }

  /** For news that asks nothing of the user, but takes a while to read. */
  public void note(Tone tone, String text) {
    var _ = Fx.TASKS.after(NOTE_TIME, toast(tone, text));
  }

  /** Good news fades; anything else stays until it is dismissed, or the result is run. */
  public Runnable toast(Tone tone, String text, Command... offered) {
    var lifetime = Fx.lifetime();
    var reachable = new ArrayList<>(List.of(offered));
    if (tone == Tone.GOOD) {
      lifetime.onClose(
          Fx.TASKS.after(offered.length == 0 ? TOAST_TIME : OFFER_TIME, lifetime::close));
      lifetime.onClose(show(goodNews(text, reachable, lifetime), reachable));
      return lifetime::close;
    }
    var card = notification(tone, text);
    for (var command : offered) {
      card.getPrimaryActions()
          .add(Controls.button(command.title(), command.action(), Styles.SMALL));
    }
    card.setOnClose(_ -> lifetime.close());
    // The control's own button takes only the mouse, and has no name.
    card.skinProperty()
        .addListener((_, _, _) -> card.lookup(".close-button").setAccessibleText("Dismiss"));
    reachable.add(Command.of("Dismiss: " + Words.shorten(text, 60), lifetime::close));
    lifetime.onClose(show(card, reachable));
    return lifetime::close;
  }

  private static Notification notification(Tone tone, String text) {
    var card = new Notification(Words.shorten(text, 600), tone.icon());
    card.getStyleClass().add("toast");
    card.setFocusTraversable(false);
    return card;
  }

  /** It lets clicks through, except those on its buttons. */
  private static Node goodNews(String text, List<Command> offered, Lifetime lifetime) {
    var card = notification(Tone.GOOD, text);
    card.setMouseTransparent(true);
    if (offered.isEmpty()) {
      return card;
    }
    card.getStyleClass().add("with-offer");
    var layers = new StackPane(card);
    layers.setPickOnBounds(false);
    for (var command : offered) {
      var button =
          Controls.button(
              command.title(),
              () -> {
                lifetime.close();
                command.action().run();
              },
              Styles.SMALL);
      StackPane.setAlignment(button, Pos.CENTER_RIGHT);
      StackPane.setMargin(button, new Insets(4, 10, 0, 0));
      layers.getChildren().add(button);
    }
    return layers;
  }
}
