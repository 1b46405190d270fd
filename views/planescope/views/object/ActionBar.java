package planescope.views.object;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.action.ObjectAction;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Icons;

/** The actions in an object's header: the last few as buttons, and the others in a menu. */
final class ActionBar extends HBox {
  private static final int MAX_BUTTONS = 4;

  private record ActionButton(Node node, ObjectProperty<Optional<String>> obstacle) {}

  private final ObjectCommands commands;
  private final Map<ObjectAction, ActionButton> buttons = new HashMap<>();
  private final Node menu =
      Controls.menuButton("More actions", Feather.MORE_HORIZONTAL, this::menuCommands);
  private List<ObjectAction> inMenu = List.of();

  ActionBar(ObjectCommands commands) {
    this.commands = commands;
    getStyleClass().addAll("row", "action-bar");
    setMinWidth(USE_PREF_SIZE);
  }

  /** Disabled rather than hidden, so that none appears under a click meant for another. */
  void update() {
    var actions = commands.actions();
    var asButtons =
        actions.stream().filter(ObjectAction::isProminent).toList().reversed().stream()
            .limit(MAX_BUTTONS)
            .toList()
            .reversed();
    inMenu = actions.stream().filter(action -> !asButtons.contains(action)).toList();
    var nodes = new ArrayList<Node>(inMenu.isEmpty() ? List.of() : List.of(menu));
    for (var action : asButtons) {
      var button = buttons.computeIfAbsent(action, this::button);
      button.obstacle().set(commands.whyNot(action));
      nodes.add(button.node());
    }
    Controls.keepInOrder(getChildren(), nodes);
  }

  private ActionButton button(ObjectAction action) {
    var label = action.label();
    var obstacle = new SimpleObjectProperty<>(commands.whyNot(action));
    return new ActionButton(
        Controls.guarded(
            Controls.iconButton(
                label.verb() + "…", Icons.named(label.icon()), () -> commands.start(action)),
            obstacle),
        obstacle);
  }

  private List<Command> menuCommands() {
    return inMenu.stream()
        .map(
            action ->
                Command.of(action.label().verb() + "…", () -> commands.start(action))
                    .unless(commands.whyNot(action)))
        .toList();
  }
}
