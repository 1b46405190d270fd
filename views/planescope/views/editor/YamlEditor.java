package planescope.views.editor;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.util.UndoUtils;
import org.fxmisc.undo.UndoManagerFactory;
import planescope.async.LatestTask;
import planescope.edit.Marker;
import planescope.edit.TextEdit;
import planescope.edit.assist.Assistant;
import planescope.edit.assist.Outline;
import planescope.edit.draft.TextBuffer;
import planescope.model.FieldManagers;
import planescope.model.FieldPath;
import planescope.nav.Place;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.LayoutBoundary;
import planescope.views.common.Overlay;
import planescope.views.common.Shortcut;

/** A code area for YAML. With a schema it also completes and explains fields. */
public final class YamlEditor extends VBox implements TextBuffer {
  private static final double MIN_WIDTH_WITH_PANEL = 800;
  private static final double MIN_WIDTH_WITH_OWNERS = 700;
  private static final int UNDO_STEPS = 1000;
  private static final double DIGIT_WIDTH = 8;

  private final YamlArea area = new YamlArea();
  private final Highlighter highlighter = new Highlighter(area);
  private final Folding folding = new Folding(area);
  private final Gutter gutter = new Gutter(area, folding);
  private final ChangeMarks changeMarks = new ChangeMarks(area, gutter);
  private final FindBar findBar = new FindBar(area, highlighter);

  private final Pane layer = new Pane();
  private final Completer completer = new Completer(area, layer, this::assistant);
  private final Hover hover = new Hover(area, layer, this::assistant);
  private final FieldPanel panel = new FieldPanel(area, this::assistant);
  private final LatestTask outlining = Fx.latestTask();
  private final Overlay overlay;
  private final ReferenceLinks links;
  private Assistant assistant = Assistant.NONE;

  /** Empty until the user has chosen. Then the panel shows only where the text has room too. */
  private Optional<Boolean> panelWanted = Optional.empty();

  /** {@code open} is given the object that a reference leads to. */
  public YamlEditor(Overlay overlay, Consumer<Place> open) {
    this.overlay = overlay;
    this.links = new ReferenceLinks(area, overlay, this::assistant, open);
    Controls.style(this, YamlEditor.class, "editor.css");
    area.setId("yaml");
    area.setAccessibleText("YAML editor");
    area.setParagraphGraphicFactory(gutter);
    area.setUndoManager(
        UndoUtils.plainTextUndoManager(
            area, UndoManagerFactory.fixedSizeHistoryFactory(UNDO_STEPS)));
    area.setContextMenu(
        new ContextMenu(
            Controls.item("Cut", () -> ifEditable(area::cut)),
            Controls.item("Copy", area::copy),
            Controls.item("Paste", () -> ifEditable(area::paste)),
            Controls.item("Select all", area::selectAll)));
    Indenting.install(area);
    Typing.install(area);
    LineEditing.install(area);
    setMinHeight(0);
    layer.setPickOnBounds(false);
    var clip = new javafx.scene.shape.Rectangle();
    clip.widthProperty().bind(layer.widthProperty());
    clip.heightProperty().bind(layer.heightProperty());
    layer.setClip(clip);
    var text =
        Controls.grow(new LayoutBoundary(new StackPane(new VirtualizedScrollPane<>(area), layer)));
    text.setMinSize(0, 0);
    Controls.show(panel, false);
    var body = Controls.grow(new HBox(text, panel));
    body.setMinHeight(0);
    panel.setMinHeight(0);
    getChildren().addAll(findBar, body);
    widthProperty().subscribe(this::fitPanel);
    widthProperty()
        .subscribe(width -> gutter.setRoomy(width.doubleValue() >= MIN_WIDTH_WITH_OWNERS));
  }

  private Assistant assistant() {
    return assistant;
  }

  public void setAssistant(Assistant next) {
    assistant = next;
    fitPanel();
    panel.update();
  }

  /** Marks the lines that differ from this text. */
  public void compareWith(String stored) {
    changeMarks.compareWith(stored);
  }

  private void fitPanel() {
    Controls.show(
        panel,
        !assistant.equals(Assistant.NONE)
            && panelWanted.orElse(getWidth() >= MIN_WIDTH_WITH_PANEL));
  }

  public void togglePanel() {
    panelWanted = Optional.of(!panel.isVisible());
    setAssistant(assistant);
  }

  /** The field at the caret. */
  public ReadOnlyObjectProperty<FieldPath> pathProperty() {
    return panel.pathProperty();
  }

  /** Moves the caret to a field's key. */
  public void goTo(FieldPath path) {
    int start = text().lastIndexOf("\n---", caret());
    withOutline(
        entries ->
            entries.stream()
                .filter(
                    entry ->
                        entry.key().start() > start
                            && entry.path().steps().size() >= path.steps().size()
                            && entry
                                .path()
                                .steps()
                                .subList(0, path.steps().size())
                                .equals(path.steps()))
                .findFirst()
                .ifPresent(entry -> goTo(entry.key().start())));
  }

  private void withOutline(Consumer<List<Outline.Entry>> action) {
    var text = snapshot();
    outlining.run(() -> new Outline(text.get(), -1).entries(), action);
  }

  private void ifEditable(Runnable action) {
    if (area.isEditable()) {
      action.run();
    }
  }

  public BooleanProperty editableProperty() {
    return area.editableProperty();
  }

  public List<Command> commands() {
    return List.of(
        Command.of("Find in YAML", Shortcut.FIND, () -> findBar.open(false)),
        Command.of("Replace in YAML", Shortcut.REPLACE, () -> findBar.open(true)),
        Command.of("Complete", Shortcut.COMPLETE, () -> completer.offer(true)),
        Command.of(
            "Go to field…",
            Shortcut.GO_TO_FIELD,
            () -> withOutline(entries -> FieldPicker.open(overlay, entries, this::centre))),
        Command.of(
            "Go to line…",
            Shortcut.GO_TO_LINE,
            () -> FieldPicker.openLines(overlay, area.getParagraphs().size(), this::goToLine)),
        Command.of(
            "Wrap long lines, or stop wrapping",
            Shortcut.WRAP,
            () -> area.setWrapText(!area.isWrapText())),
        Command.of("Larger text", Shortcut.ZOOM_IN, () -> area.setFontSize(area.fontSize() + 1)),
        Command.of("Smaller text", Shortcut.ZOOM_OUT, () -> area.setFontSize(area.fontSize() - 1)),
        Command.of(
            "Text of the usual size",
            Shortcut.ZOOM_RESET,
            () -> area.setFontSize(YamlArea.USUAL_FONT_SIZE)),
        Command.of("Fold or unfold these lines", Shortcut.FOLD, folding::toggleAtCaret),
        Command.of("Unfold all lines", Shortcut.UNFOLD_ALL, folding::unfoldAll),
        Command.of(
            "Open the object that this field names", Shortcut.FOLLOW, () -> links.follow(caret())),
        Command.of("Show or hide the field panel", Shortcut.FIELD_PANEL, this::togglePanel));
  }

  public void mark(List<Marker> markers, Map<Integer, String> locks) {
    gutter.mark(markers, locks);
    hover.mark(markers);
    highlighter.decorate(
        "problems",
        markers.stream()
            .map(
                marker ->
                    new Decoration(
                        marker.span(),
                        marker.problem().severity().name().toLowerCase(Locale.ROOT) + "-mark"))
            .toList());
  }

  public void showOwners(NavigableMap<Integer, List<FieldManagers.Manager>> byLine) {
    gutter.showOwners(byLine);
  }

  /** Puts the caret at an offset, scrolls to it and takes the keyboard. */
  public void goTo(int offset) {
    area.moveTo(Math.min(offset, area.getLength()));
    folding.revealCaret();
    if (area.allParToVisibleParIndex(area.getCurrentParagraph()).isEmpty()) {
      area.showParagraphAtCenter(area.getCurrentParagraph());
    }
    area.requestFollowCaret();
    focus();
  }

  /** Lines count from 0. */
  public void goToLine(int line) {
    centre(area.getAbsolutePosition(Math.min(line, area.getParagraphs().size() - 1), 0));
  }

  private void centre(int offset) {
    goTo(offset);
    area.showParagraphAtCenter(area.getCurrentParagraph());
  }

  /** Shows the caret's line and column, counted from 1. */
  public Node newPositionLabel() {
    var label = Controls.label("", "muted");
    label.setId("position");
    label
        .textProperty()
        .bind(
            area.caretPositionProperty()
                .map(_ -> (area.getCurrentParagraph() + 1) + ":" + (area.getCaretColumn() + 1)));
    var boundary = new LayoutBoundary(label);
    label
        .textProperty()
        .subscribe(text -> boundary.setMinWidth(Math.max(5, text.length()) * DIGIT_WIDTH));
    boundary.setMinHeight(18);
    return boundary;
  }

  public int caret() {
    return area.getCaretPosition();
  }

  public void focus() {
    area.requestFocus();
  }

  @Override
  public String text() {
    return area.getText();
  }

  @Override
  public boolean holds(String other) {
    return area.holds(other);
  }

  @Override
  public Supplier<String> snapshot() {
    return area.getContent().snapshot()::getText;
  }

  @Override
  public void apply(List<TextEdit> edits) {
    if (edits.isEmpty()) {
      return;
    }
    boolean wasEmpty = area.getLength() == 0;
    // The area's own guess puts a caret that is just below a long insertion at its start.
    int anchor = TextEdit.follow(area.getAnchor(), edits);
    int caret = TextEdit.follow(area.getCaretPosition(), edits);
    var change = area.createMultiChange(edits.size());
    edits.stream()
        .sorted(Comparator.comparingInt(edit -> -edit.span().start()))
        .forEach(
            edit ->
                change.replaceTextAbsolutely(
                    edit.span().start(), edit.span().end(), edit.replacement()));
    area.getUndoManager().preventMerge();
    change.commit();
    area.getUndoManager().preventMerge();
    if (wasEmpty) {
      area.moveTo(0);
      area.showParagraphAtTop(0);
    } else {
      area.selectRange(anchor, caret);
    }
    folding.updateAndFoldNew();
  }

  @Override
  public void forgetHistory() {
    area.getUndoManager().forgetHistory();
  }

  @Override
  public boolean isUndoingOrRedoing() {
    return area.getUndoManager().isPerformingAction();
  }

  @Override
  public boolean canRedo() {
    return area.isRedoAvailable();
  }

  @Override
  public void onChange(Runnable listener) {
    area.multiPlainChanges().subscribe(_ -> listener.run());
  }

  public void close() {
    highlighter.close();
    folding.close();
    changeMarks.close();
    links.close();
    completer.hide();
    hover.hide();
    panel.close();
    outlining.cancel();
    area.dispose();
  }
}
