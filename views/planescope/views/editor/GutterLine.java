package planescope.views.editor;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.edit.assist.LineChange;
import planescope.model.FieldManagers;
import planescope.model.Problem;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/**
 * What stands beside one line. The area makes it anew for every key, and styling a node is most of
 * that key's cost, so a part exists only while it shows something.
 */
final class GutterLine extends Region {
  private static final double MARGIN = 6;
  private static final double OWNER_WIDTH = 96;
  private static final double MARK_WIDTH = 16;
  private static final double DIGIT_WIDTH = 7.3;
  private static final double CHANGE_WIDTH = 7;
  private static final double FOLD_WIDTH = 17;

  /** What all lines share. */
  record Columns(boolean showsOwners, int digits) {}

  /**
   * All that a line shows.
   *
   * @param owner the names of its managers, or a dot if they are those of the line above
   * @param lock why its field is immutable; empty if it is not
   * @param folded how many lines are folded below it; empty if it starts no block
   */
  record State(
      Columns columns,
      String owner,
      List<FieldManagers.Manager> managers,
      Optional<Problem> problem,
      String lock,
      Optional<LineChange> change,
      Optional<Integer> folded) {}

  private record Part(Node node, double x, double width) {}

  private final int index;
  private final YamlArea area;
  private final Runnable toggleFold;
  private final Text number;
  private final LineGuides guides = new LineGuides();
  private final List<Part> parts = new ArrayList<>();
  private State state;

  GutterLine(int index, YamlArea area, State state, Runnable toggleFold) {
    this.index = index;
    this.area = area;
    this.toggleFold = toggleFold;
    this.state = state;
    this.number = new Text(Integer.toString(index + 1));
    number.getStyleClass().add("line-number");
    getStyleClass().add("gutter");
    build();
  }

  int index() {
    return index;
  }

  void show(State next) {
    if (!next.equals(state)) {
      state = next;
      build();
    }
  }

  private double markStart() {
    return MARGIN + (state.columns().showsOwners() ? OWNER_WIDTH : 0);
  }

  private double numberEnd() {
    return markStart() + MARK_WIDTH + Math.ceil(state.columns().digits() * DIGIT_WIDTH);
  }

  private void build() {
    parts.clear();
    if (state.columns().showsOwners() && !state.owner().isEmpty()) {
      var managers = state.managers();
      var owner =
          explained(
              "line-owner",
              () ->
                  managers.stream()
                      .map(
                          manager ->
                              "Managed by "
                                  + manager.name()
                                  + ": "
                                  + manager.activity(Instant.now()))
                      .collect(joining("\n")));
      owner.setText(state.owner());
      owner.setAccessibleText(
          "Managed by "
              + managers.stream().map(FieldManagers.Manager::name).collect(joining(", ")));
      parts.add(new Part(owner, MARGIN, OWNER_WIDTH));
    }
    if (state.problem().isPresent() || !state.lock().isEmpty()) {
      var why = state.problem().map(Problem::message).orElse(state.lock());
      var mark = explained("line-mark", () -> why);
      mark.setAccessibleText(why);
      mark.setGraphic(
          state
              .problem()
              .map(problem -> Tone.of(problem.severity()).icon())
              .orElseGet(() -> Tone.NEUTRAL.icon(Feather.LOCK)));
      parts.add(new Part(mark, markStart(), MARK_WIDTH));
    }
    state
        .change()
        .ifPresent(change -> parts.add(new Part(barOf(change), numberEnd(), CHANGE_WIDTH)));
    state
        .folded()
        .ifPresent(
            hidden ->
                parts.add(new Part(arrowOf(hidden > 0), numberEnd() + CHANGE_WIDTH, FOLD_WIDTH)));
    guides.showFold(state.folded().orElse(0), toggleFold);
    Controls.keepInOrder(
        getChildren(),
        Stream.concat(Stream.<Node>of(number, guides), parts.stream().map(Part::node)).toList());
    requestLayout();
  }

  private static Node barOf(LineChange change) {
    var bar = new Region();
    bar.getStyleClass().add("line-change");
    bar.pseudoClassStateChanged(
        PseudoClass.getPseudoClass(change.name().toLowerCase(Locale.ROOT)), true);
    bar.setAccessibleText(
        switch (change) {
          case ADDED -> "This line is new.";
          case CHANGED -> "This line has changed.";
          case REMOVED -> "Lines were removed here.";
        });
    return bar;
  }

  private Node arrowOf(boolean isFolded) {
    var arrow = Controls.label("", "line-fold");
    arrow.setAccessibleText((isFolded ? "Unfold" : "Fold") + " line " + (index + 1));
    arrow.setGraphic(new FontIcon(isFolded ? Feather.CHEVRON_RIGHT : Feather.CHEVRON_DOWN));
    arrow.pseudoClassStateChanged(PseudoClass.getPseudoClass("folded"), isFolded);
    arrow.setOnMousePressed(
        press -> {
          press.consume();
          toggleFold.run();
        });
    return arrow;
  }

  /** A tooltip is costly to make, so it waits for the mouse. */
  private static Label explained(String style, Supplier<String> explanation) {
    var label = Controls.label("", style);
    label.setOnMouseEntered(_ -> label.setTooltip(new Tooltip(explanation.get())));
    return label;
  }

  @Override
  protected double computePrefWidth(double height) {
    return numberEnd() + CHANGE_WIDTH + FOLD_WIDTH;
  }

  @Override
  protected double computePrefHeight(double width) {
    return 0;
  }

  @Override
  protected void layoutChildren() {
    var digits = number.getLayoutBounds();
    number.relocate(
        snapPositionX(numberEnd() - digits.getWidth()),
        snapPositionY((getHeight() - digits.getHeight()) / 2));
    parts.forEach(part -> part.node().resizeRelocate(part.x(), 0, part.width(), getHeight()));
    drawGuides();
  }

  void drawGuides() {
    if (index < area.getParagraphs().size() && isVisible()) {
      guides.relocate(getWidth(), 0);
      guides.draw(area.getText(index), area.charWidth(), area.getEstimatedScrollX(), getHeight());
    }
  }
}
