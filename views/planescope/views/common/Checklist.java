package planescope.views.common;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.search.Match;
import planescope.support.Words;

/** Chooses one or several names from a list that typing narrows. It drops down from a control. */
public final class Checklist extends VBox {
  private static final double WIDTH = 320;
  private static final int MAX_LINES = 9;

  /**
   * What is chosen.
   *
   * @param everything the first line, which stands for no choice; empty if there is no such line
   * @param mayType whether a name counts that the list lacks
   */
  public record Topic(String noun, String everything, boolean mayType, int limit) {}

  private final Overlay overlay;
  private final Topic topic;
  private final Consumer<List<String>> onChosen;
  private final TextField input;
  private final ListView<String> list = new ListView<>();
  private final Button apply;
  private final Set<String> known = new TreeSet<>();
  private final Set<String> before;
  private final Set<String> ticked;

  public Checklist(
      Overlay overlay, Topic topic, Collection<String> chosen, Consumer<List<String>> onChosen) {
    this.overlay = overlay;
    this.topic = topic;
    this.onChosen = onChosen;
    this.before = Set.copyOf(chosen);
    this.ticked = new TreeSet<>(chosen);
    this.input =
        Controls.field(
            "checklist-input", "Type a " + topic.noun(), "Filter the " + topic.noun() + "s");
    this.apply = Controls.button("", () -> choose(ticked), Styles.SMALL, Styles.ACCENT);
    getStyleClass().add("checklist");
    setMaxSize(WIDTH, USE_PREF_SIZE);
    list.setId("checklist");
    list.setAccessibleText(Words.capitalize(topic.noun()) + "s");
    list.setFocusTraversable(false);
    list.setFixedCellSize(28);
    list.prefHeightProperty()
        .bind(
            Bindings.max(1, Bindings.min(MAX_LINES, Bindings.size(list.getItems())))
                .multiply(28)
                .add(4));
    list.setPlaceholder(Controls.label("Nothing matches.", "muted"));
    list.setCellFactory(_ -> new NameCell());
    getChildren()
        .addAll(
            input,
            list,
            Controls.row(
                "checklist-foot",
                Controls.label("Space ticks a line.", "muted"),
                Controls.spacer(),
                apply));
    input.textProperty().addListener((_, _, _) -> narrow());
    input.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    input.addEventFilter(
        KeyEvent.KEY_TYPED,
        key -> {
          if (key.getCharacter().equals(" ")) {
            key.consume();
            selected().ifPresent(this::toggle);
          }
        });
    offer(chosen);
    showTicks();
  }

  public void openBelow(Node anchor) {
    var bounds = anchor.localToScene(anchor.getLayoutBounds());
    StackPane.setAlignment(this, Pos.TOP_LEFT);
    StackPane.setMargin(
        this,
        new Insets(
            bounds.getMaxY() + 4,
            0,
            8,
            Math.max(8, Math.min(bounds.getMinX(), overlay.getWidth() - WIDTH - 8))));
    overlay.open(this, input, true);
    getParent().getStyleClass().add("clear");
  }

  /** Names that arrive late do not move a line that the user has picked. */
  public void offer(Collection<String> names) {
    var picked =
        selected()
            .filter(
                name -> known.contains(name) && list.getSelectionModel().getSelectedIndex() > 0);
    known.addAll(names);
    narrow();
    picked.ifPresent(list.getSelectionModel()::select);
  }

  private void narrow() {
    var typed = input.getText().strip();
    var lines = new ArrayList<String>();
    if (typed.isEmpty() && !topic.everything().isEmpty()) {
      lines.add(topic.everything());
    }
    known.stream()
        .filter(name -> Match.rank(typed, List.of(name)) != Match.NONE)
        .sorted(
            Comparator.comparingInt((String name) -> Match.rank(typed, List.of(name)))
                .thenComparing(name -> !before.contains(name)))
        .forEach(lines::add);
    if (topic.mayType() && !typed.isEmpty() && !known.contains(typed)) {
      lines.add(typed);
    }
    list.getItems().setAll(lines);
    list.getSelectionModel().selectFirst();
    list.scrollTo(0);
  }

  private Optional<String> selected() {
    return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
  }

  private void onKey(KeyEvent key) {
    if (key.getCode() == KeyCode.ENTER) {
      key.consume();
      if (ticked.equals(before)) {
        selected().ifPresent(this::chooseOnly);
      } else {
        choose(ticked);
      }
    } else if ((key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN)
        && !list.getItems().isEmpty()) {
      key.consume();
      int next =
          Math.floorMod(
              list.getSelectionModel().getSelectedIndex() + (key.getCode() == KeyCode.UP ? -1 : 1),
              list.getItems().size());
      list.getSelectionModel().select(next);
      list.scrollTo(Math.max(0, next - MAX_LINES / 2));
    }
  }

  private void toggle(String name) {
    if (name.equals(topic.everything())) {
      ticked.clear();
    } else if (!ticked.remove(name)) {
      ticked.add(name);
      known.add(name);
    }
    // The next name can be typed at once.
    input.selectAll();
    showTicks();
  }

  private void showTicks() {
    apply.setText(
        ticked.size() > topic.limit()
            ? "Choose at most " + topic.limit()
            : ticked.isEmpty() && !topic.everything().isEmpty()
                ? "Show all"
                : "Show " + Words.count(ticked.size(), topic.noun()));
    apply.setDisable(!isAllowed(ticked));
    list.refresh();
  }

  private boolean isAllowed(Collection<String> names) {
    return names.size() <= topic.limit() && !(names.isEmpty() && topic.everything().isEmpty());
  }

  private void chooseOnly(String name) {
    choose(name.equals(topic.everything()) ? List.of() : List.of(name));
  }

  private void choose(Collection<String> names) {
    if (isAllowed(names)) {
      overlay.close(this);
      onChosen.accept(List.copyOf(names));
    }
  }

  private final class NameCell extends ListCell<String> {
    private final CheckBox tick = new CheckBox();

    NameCell() {
      setPrefWidth(0);
      setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
      tick.setFocusTraversable(false);
      tick.setOnAction(_ -> Optional.ofNullable(getItem()).ifPresent(Checklist.this::toggle));
      tick.setOnMouseClicked(MouseEvent::consume);
      // Where nothing stands for all, several are the usual choice.
      setOnMouseClicked(
          _ ->
              Optional.ofNullable(getItem())
                  .ifPresent(
                      topic.everything().isEmpty()
                          ? Checklist.this::toggle
                          : Checklist.this::chooseOnly));
    }

    @Override
    protected void updateItem(@Nullable String name, boolean empty) {
      super.updateItem(name, empty);
      setText(name);
      setGraphic(name == null ? null : tick);
      tick.setAccessibleText("Tick " + name);
      tick.setSelected(
          name != null
              && (name.equals(topic.everything()) ? ticked.isEmpty() : ticked.contains(name)));
    }
  }
}
