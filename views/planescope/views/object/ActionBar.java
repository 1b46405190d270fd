package planescope.views.object;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.action.ObjectAction;
import planescope.views.common.Controls;
import planescope.views.common.Icons;

/** The actions in an object's header: the last few as buttons, and the others in a menu. */
final class ActionBar extends HBox {
  private static final int MAX_BUTTONS = 3;

  private final ObjectCommands commands;
  private final ObjectProperty<Optional<String>> obstacle =
      new SimpleObjectProperty<>(Optional.empty());
  private final Map<ObjectAction, Node> buttons = new HashMap<>();
  private List<ObjectAction> shown = List.of();

  ActionBar(ObjectCommands commands) {
    this.commands = commands;
    getStyleClass().addAll("row", "action-bar");
    setMinWidth(USE_PREF_SIZE);
  }

  /** Disabled rather than hidden, so that none appears under a click meant for another. */
  void update() {
    obstacle.set(commands.whyNotAct());
    var actions = commands.actions();
    if (actions.equals(shown)) {
      return;
    }
    shown = actions;
    int inMenu = actions.size() > MAX_BUTTONS ? actions.size() - MAX_BUTTONS + 1 : 0;
    getChildren()
        .setAll(
            actions.stream()
                .skip(inMenu)
                .map(action -> buttons.computeIfAbsent(action, this::button))
                .toList());
    if (inMenu > 0) {
      getChildren().addFirst(menu(actions.subList(0, inMenu)));
    }
  }

  private Node button(ObjectAction action) {
    var label = action.label();
    return Controls.guarded(
        Controls.iconButton(
            label.verb() + "…", Icons.named(label.icon()), () -> commands.start(action)),
        obstacle);
  }

  private Node menu(List<ObjectAction> actions) {
    var menu = new ContextMenu();
    actions.forEach(
        action ->
            menu.getItems()
                .add(Controls.item(action.label().verb() + "…", () -> commands.start(action))));
    var button = Controls.iconButton("More actions", Feather.MORE_HORIZONTAL, () -> {});
    button.setOnAction(_ -> menu.show(button, Side.BOTTOM, 0, 0));
    return Controls.guarded(button, obstacle);
  }
}
