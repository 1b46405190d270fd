package planescope.views.files;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.files.FolderScan;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** A folder's files, with the problems of each. A folder shows the sum of those below it. */
final class FileTree extends TreeView<Path> {
  /** What a line says. {@code problems} is empty while the file has not been checked. */
  record State(Optional<FolderScan.Count> problems, boolean isEdited, String remark) {}

  private final Path folder;
  private final Map<Path, TreeItem<Path>> items = new HashMap<>();
  private final Consumer<Path> onChosen;
  private Map<Path, State> states = Map.of();
  private List<Path> files = List.of();
  private boolean rebuilding;

  FileTree(Path folder, Consumer<Path> onChosen) {
    this.folder = folder;
    this.onChosen = onChosen;
    setId("files");
    setAccessibleText("Files");
    setFixedCellSize(26);
    setCellFactory(_ -> new FileCell());
    rebuild();
    getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (_, _, item) -> {
              if (item != null && !rebuilding) {
                this.onChosen.accept(item.getValue());
              }
            });
  }

  /** In the files' order. */
  void show(SequencedMap<Path, State> byFile) {
    var next = new HashMap<>(byFile);
    byFile.forEach(
        (file, state) -> {
          for (var above = file.getParent();
              above != null && above.startsWith(folder);
              above = above.getParent()) {
            next.merge(
                above,
                new State(state.problems(), state.isEdited(), ""),
                (one, other) ->
                    new State(
                        Optional.of(
                            one.problems()
                                .orElse(FolderScan.Count.NONE)
                                .plus(other.problems().orElse(FolderScan.Count.NONE))),
                        one.isEdited() || other.isEdited(),
                        ""));
          }
        });
    if (!files.equals(List.copyOf(byFile.keySet()))) {
      files = List.copyOf(byFile.keySet());
      rebuild();
    }
    if (!next.equals(states)) {
      states = next;
      refresh();
    }
  }

  private void rebuild() {
    var chosen = Optional.ofNullable(getSelectionModel().getSelectedItem()).map(TreeItem::getValue);
    var closed =
        items.values().stream()
            .filter(item -> !item.isLeaf() && !item.isExpanded())
            .map(TreeItem::getValue)
            .collect(Collectors.toSet());
    rebuilding = true;
    items.clear();
    var top = itemOf(folder);
    files.forEach(this::itemOf);
    for (var item : items.values()) {
      item.setExpanded(!closed.contains(item.getValue()));
      item.getChildren().sort(Comparator.comparing(TreeItem::isLeaf));
    }
    setRoot(top);
    rebuilding = false;
    chosen.ifPresent(this::select);
  }

  private TreeItem<Path> itemOf(Path path) {
    var item = items.get(path);
    if (item == null) {
      item = new TreeItem<>(path);
      items.put(path, item);
      if (!path.equals(folder)) {
        itemOf(requireNonNull(path.getParent())).getChildren().add(item);
      }
    }
    return item;
  }

  /** Tells nobody. */
  void select(Path path) {
    var item = items.get(path);
    if (item != null && !item.equals(getSelectionModel().getSelectedItem())) {
      rebuilding = true;
      getSelectionModel().select(item);
      rebuilding = false;
    }
  }

  /**
   * Its nodes are made once, since one that is made during a layout is drawn before it is styled.
   */
  private final class FileCell extends TreeCell<Path> {
    private final FontIcon icon = new FontIcon();
    private final Label name = Controls.label("");
    private final Label unsaved = Controls.unshrinkable(Controls.label("●", "unsaved-dot"));
    private final Label errors = countOf(Tone.DANGER.icon());
    private final Label warnings = countOf(Tone.WARNING.icon());
    private final Label unchecked = countOf(Tone.NEUTRAL.icon(Feather.HELP_CIRCLE));
    private final HBox line =
        Controls.row(
            "file-line", icon, name, unsaved, Controls.spacer(), errors, warnings, unchecked);

    FileCell() {
      setPrefWidth(0);
      setGraphic(line);
      name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    }

    @Override
    protected void updateItem(@Nullable Path path, boolean empty) {
      super.updateItem(path, empty);
      line.setVisible(path != null);
      if (path == null || getTreeItem() == null) {
        setAccessibleText(null);
        setOnMouseEntered(_ -> setTooltip(null));
        return;
      }
      var state = states.getOrDefault(path, new State(Optional.empty(), false, ""));
      var count = state.problems().orElse(FolderScan.Count.NONE);
      icon.setIconCode(
          getTreeItem().isLeaf() && !path.equals(folder) ? Feather.FILE_TEXT : Feather.FOLDER);
      name.setText(String.valueOf(requireNonNullElse(path.getFileName(), path)));
      name.pseudoClassStateChanged(
          PseudoClass.getPseudoClass("skipped"), !state.remark().isEmpty());
      Controls.show(unsaved, state.isEdited());
      var words =
          Stream.of(
              name.getText(),
              state.isEdited() ? "unsaved" : "",
              show(errors, count.errors(), "error"),
              show(warnings, count.warnings(), "warning"),
              show(unchecked, count.unchecked(), "unchecked object"));
      Controls.name(
          this,
          (words.filter(word -> !word.isEmpty()).collect(joining(", ")) + ". " + state.remark())
              .strip());
      line.prefWidthProperty()
          .bind(widthProperty().subtract(32 + 14 * getTreeItemLevel(getTreeItem())));
      line.maxWidthProperty().bind(line.prefWidthProperty());
    }

    private static String show(Label label, int number, String noun) {
      label.setText(Words.number(number));
      Controls.show(label, number > 0);
      return number > 0 ? Words.count(number, noun) : "";
    }

    private static Label countOf(Node icon) {
      var label = Controls.unshrinkable(Controls.label("", "file-count"));
      label.setGraphic(icon);
      return label;
    }
  }
}
