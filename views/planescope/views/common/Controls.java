package planescope.views.common;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.support.Words;

/** Makes the small controls, so that all look alike and have accessible names. */
public final class Controls {
  private Controls() {}

  /** Underscores and markup in {@code text} mean nothing. */
  public static Label label(String text, String... styles) {
    var label = new Label(text);
    label.getStyleClass().addAll(styles);
    return label;
  }

  public static Label wrapped(String text, String... styles) {
    var label = label(text, styles);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** Wrapped text that is cut at {@code most} characters. Its menu copies all of it. */
  public static Label copyable(String text, int most, String... styles) {
    var label = wrapped(Words.shorten(text, most), styles);
    contextMenu(label, () -> List.of(Command.of("Copy", () -> copy(text))));
    return label;
  }

  public static Button button(String text, Runnable action, String... styles) {
    var button = new Button(text);
    button.setMnemonicParsing(false);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.getStyleClass().addAll(styles);
    button.setOnAction(_ -> action.run());
    return button;
  }

  public static Button button(String text, Ikon icon, Runnable action, String... styles) {
    var button = button(text, action, styles);
    button.setGraphic(new FontIcon(icon));
    return button;
  }

  public static Button iconButton(String name, Ikon icon, Runnable action) {
    var button = button("", icon, action, Styles.FLAT, "icon-button");
    name(button, name);
    return button;
  }

  /** An icon that opens a menu of whatever the commands are at that moment. */
  public static Button menuButton(String name, Ikon icon, Supplier<List<Command>> commands) {
    var button = iconButton(name, icon, () -> {});
    button.setOnAction(_ -> showMenu(button, commands.get()));
    return button;
  }

  /** A menu is a whole window, so it is made when it is first asked for. */
  public static void contextMenu(Control control, Supplier<List<Command>> commands) {
    control.addEventFilter(
        ContextMenuEvent.CONTEXT_MENU_REQUESTED,
        _ -> {
          if (control.getContextMenu() == null) {
            control.setContextMenu(new ContextMenu());
          }
          control.getContextMenu().getItems().setAll(items(commands.get()));
        });
  }

  public static void showMenu(Node anchor, List<Command> commands) {
    new ContextMenu(items(commands).toArray(MenuItem[]::new)).show(anchor, Side.BOTTOM, 0, 0);
  }

  /** The commands as a menu's items. The reasons for those that are disabled follow, once each. */
  public static List<MenuItem> items(List<Command> commands) {
    var items = new ArrayList<MenuItem>();
    for (var command : commands) {
      items.add(item(command.title(), command.action()));
      items.getLast().setDisable(!command.isPossible());
    }
    var reasons =
        commands.stream().flatMap(command -> command.obstacle().stream()).distinct().toList();
    if (!reasons.isEmpty()) {
      var text = wrapped(String.join("\n", reasons), "muted");
      text.setGraphic(new FontIcon(Feather.LOCK));
      text.setMaxWidth(420);
      items.addAll(List.of(new SeparatorMenuItem(), new CustomMenuItem(text, false)));
    }
    return items;
  }

  /** Says why something is disabled, and takes no room while it is not. */
  public static Label reason(ObservableValue<Optional<String>> obstacle) {
    var label = wrapped("", "muted");
    label.setGraphic(new FontIcon(Feather.LOCK));
    obstacle.subscribe(
        why -> {
          label.setText(why.orElse(""));
          show(label, why.isPresent());
        });
    return label;
  }

  public static void name(Control control, String name) {
    control.setAccessibleText(name);
    // A tooltip is a whole window, and most are never shown.
    control.setTooltip(control.isHover() ? tooltip(name) : null);
    control.setOnMouseEntered(_ -> control.setTooltip(tooltip(name)));
  }

  public static Tooltip tooltip(String text) {
    var tooltip = new Tooltip(text);
    tooltip.setWrapText(true);
    tooltip.setMaxWidth(640);
    return tooltip;
  }

  public static Hyperlink link(String text, Runnable action) {
    var link = new Hyperlink(text);
    link.setMnemonicParsing(false);
    link.setOnAction(
        _ -> {
          link.setVisited(false);
          action.run();
        });
    return link;
  }

  public static TextField field(String id, String prompt, String name) {
    var field = new TextField();
    field.setId(id);
    field.setPromptText(prompt);
    field.setAccessibleText(name);
    return field;
  }

  /** A control under its name. */
  public static VBox labelled(String name, Control control) {
    var label = label(name, "muted");
    label.setLabelFor(control);
    control.setAccessibleText(name);
    control.setMaxWidth(Double.MAX_VALUE);
    return column("form-field", label, control);
  }

  public static <T> ComboBox<T> choice(String id, Function<T, String> text) {
    var box = new ComboBox<T>();
    box.setId(id);
    box.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T value) {
            return value == null ? "" : text.apply(value);
          }

          @Override
          public @Nullable T fromString(String typed) {
            return null;
          }
        });
    return box;
  }

  /** Disables a button. The reason is on a wrapper, as a disabled control shows no tooltip. */
  public static Node disabled(Button button, String why) {
    return guarded(button, new SimpleObjectProperty<>(Optional.of(why)));
  }

  public static MenuItem item(String text, Runnable action) {
    var item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> action.run());
    return item;
  }

  public static HBox row(String style, Node... children) {
    var row = new HBox(children);
    row.getStyleClass().addAll("row", style);
    return row;
  }

  public static VBox column(String style, Node... children) {
    var column = new VBox(children);
    column.getStyleClass().add(style);
    return column;
  }

  /** As high as its content up to {@code maxHeight}, and scrolling beyond that. */
  public static ScrollPane scrolling(Region content, double maxHeight) {
    return new FittedScroller(content, maxHeight);
  }

  /**
   * Makes {@code children} equal to {@code nodes}. A node that stays is not taken out, which would
   * cost it the keyboard.
   */
  public static void keepInOrder(List<Node> children, List<Node> nodes) {
    children.retainAll(new HashSet<>(nodes));
    for (int i = 0; i < nodes.size(); i++) {
      if (i >= children.size() || !children.get(i).equals(nodes.get(i))) {
        children.remove(nodes.get(i));
        children.add(i, nodes.get(i));
      }
    }
  }

  public static Region spacer() {
    return grow(new Region());
  }

  /** Lets a node take the room that is left in its row or column. */
  public static <T extends Node> T grow(T node) {
    HBox.setHgrow(node, Priority.ALWAYS);
    VBox.setVgrow(node, Priority.ALWAYS);
    return node;
  }

  /** Keeps a node from being cut short when its row is tight. */
  public static <T extends Region> T unshrinkable(T node) {
    node.setMinWidth(Region.USE_PREF_SIZE);
    return node;
  }

  /** Whether a node is in a window, and not in a tab that lies behind another. */
  public static boolean isShown(@Nullable Node node) {
    return node != null
        && node.getScene() != null
        && node.isVisible()
        && (node.getParent() == null || isShown(node.getParent()));
  }

  /** A hidden node also gives up its room. */
  public static void show(Node node, boolean shown) {
    node.setVisible(shown);
    node.setManaged(shown);
  }

  /** Adds a stylesheet that lies beside {@code owner}. */
  public static void style(Parent node, Class<?> owner, String file) {
    node.getStylesheets().add(requireNonNull(owner.getResource(file)).toExternalForm());
  }

  public static void copy(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }

  /** A button that fills a field from the system's file dialog. */
  public static Button browse(TextField path, boolean toSave) {
    return button(
        "Browse…",
        () -> {
          var chooser = new FileChooser();
          var window = path.getScene().getWindow();
          chooser.setInitialFileName(new File(path.getText()).getName());
          Optional.ofNullable(
                  toSave ? chooser.showSaveDialog(window) : chooser.showOpenDialog(window))
              .ifPresent(
                  file -> {
                    path.setText(file.getPath());
                    if (!toSave) {
                      path.fireEvent(new ActionEvent());
                    }
                  });
        });
  }

  /** As {@link #browse}, for a folder to read. */
  public static Button browseFolder(TextField path) {
    return button(
        "Folder…",
        () ->
            Optional.ofNullable(new DirectoryChooser().showDialog(path.getScene().getWindow()))
                .ifPresent(
                    folder -> {
                      path.setText(folder.getPath());
                      path.fireEvent(new ActionEvent());
                    }));
  }

  /** A button that is disabled for as long as there is a reason, which its tooltip then gives. */
  public static Label guarded(Button button, ObservableValue<Optional<String>> obstacle) {
    var wrapper = unshrinkable(label(""));
    // A label never takes up a graphic that was hidden at first.
    wrapper.setGraphic(new StackPane(button));
    wrapper.visibleProperty().bind(button.visibleProperty());
    wrapper.managedProperty().bind(button.visibleProperty());
    obstacle.subscribe(
        why -> {
          wrapper.setTooltip(why.map(Tooltip::new).orElse(null));
          button.setDisable(why.isPresent());
          button.setAccessibleHelp(why.orElse(null));
        });
    return wrapper;
  }
}
