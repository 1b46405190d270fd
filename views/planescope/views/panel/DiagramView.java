package planescope.views.panel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.CubicCurve;
import javafx.scene.shape.Polygon;
import planescope.nav.Place;
import planescope.panel.Diagram;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Curves;
import planescope.views.common.Tone;

/** Lays boxes out in columns that share the width, and joins them with curves. */
final class DiagramView extends Pane {
  private static final double BOX_HEIGHT = 52;
  private static final double ROW_GAP = 10;
  private static final double HEADING_HEIGHT = 22;
  private static final double MIN_BOX_WIDTH = 170;
  private static final double MAX_BOX_WIDTH = 340;
  private static final int SHORT_TITLE = 12;
  private static final double PLAIN_GAP = 40;
  private static final double LABELLED_GAP = 140;

  private record Edge(
      Region from, Region to, CubicCurve curve, Polygon arrow, Optional<Label> label) {}

  private final Diagram diagram;
  private final List<Label> headings = new ArrayList<>();
  private final Map<String, Region> boxes = new HashMap<>();
  private final List<Edge> edges = new ArrayList<>();
  private final double top;
  private final int rows;

  DiagramView(Diagram diagram, Consumer<Place> open) {
    this.diagram = diagram;
    this.top =
        diagram.columns().stream().allMatch(column -> column.heading().isEmpty())
            ? 0
            : HEADING_HEIGHT;
    this.rows =
        diagram.columns().stream().mapToInt(column -> column.boxes().size()).max().orElse(0);
    for (var column : diagram.columns()) {
      headings.add(Controls.label(column.heading().toUpperCase(Locale.ROOT), "caption"));
      for (var box : column.boxes()) {
        if (!boxes.containsKey(box.id())) {
          getChildren().add(boxes.computeIfAbsent(box.id(), _ -> draw(box, open)));
        }
      }
    }
    getStyleClass().add("diagram");
    diagram.links().forEach(this::join);
    getChildren().addAll(headings);
    setPrefHeight(top + rows * (BOX_HEIGHT + ROW_GAP) - ROW_GAP);
    int columns = diagram.columns().size();
    setMinSize(columns * MIN_BOX_WIDTH + (columns - 1) * leastGap(), USE_PREF_SIZE);
    setPrefWidth(0);
  }

  private static Region draw(Diagram.Box box, Consumer<Place> open) {
    var title = Controls.label(Words.oneLine(box.title()), "strong");
    title.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    var head = Controls.row("box-head", title, Controls.spacer());
    var content = Controls.column("box-content", head);
    var foot =
        Controls.row(
            "box-head",
            Controls.label(Words.oneLine(box.detail()), "muted", "box-detail"),
            Controls.spacer());
    // The badge shares the shorter line, so that it cuts off as little as it can.
    boolean badgeBelow =
        !box.detail().isEmpty()
            && box.title().length()
                > Math.clamp(box.detail().length(), SHORT_TITLE, 2 * SHORT_TITLE);
    box.health()
        .ifPresent(health -> (badgeBelow ? foot : head).getChildren().add(Tone.badge(health)));
    if (!box.detail().isEmpty()) {
      content.getChildren().add(foot);
    }
    Labeled frame =
        box.place()
            .<Labeled>map(place -> Controls.button("", () -> open.accept(place)))
            .orElseGet(Label::new);
    frame.getStyleClass().setAll("diagram-box", box.place().isPresent() ? "leads" : "inert");
    frame.setGraphic(content);
    frame.setMinWidth(0);
    content.setMinWidth(0);
    content.prefWidthProperty().bind(frame.widthProperty().subtract(20));
    box.health().ifPresent(health -> Tone.of(health.level()).applyTo(frame));
    Controls.name(frame, Words.shorten(box.text(), 400));
    return frame;
  }

  private void join(Diagram.Link link) {
    var from = boxes.get(link.from());
    var to = boxes.get(link.to());
    if (from == null || to == null) {
      return;
    }
    var edge =
        new Edge(
            from,
            to,
            new CubicCurve(),
            new Polygon(0, 0, -7, -4, -7, 4),
            Optional.of(link.state()).filter(state -> !state.word().isEmpty()).map(Tone::badge));
    edge.curve().getStyleClass().add("diagram-link");
    edge.arrow().getStyleClass().add("diagram-arrow");
    Stream.of(edge.curve(), edge.arrow()).forEach(Tone.of(link.state().level())::applyTo);
    getChildren().addAll(0, List.of(edge.curve(), edge.arrow()));
    edge.label().ifPresent(getChildren()::add);
    edges.add(edge);
  }

  @Override
  protected void layoutChildren() {
    var columns = diagram.columns();
    int gaps = Math.max(1, columns.size() - 1);
    double leastGap = leastGap();
    double width =
        Math.floor(Math.clamp((getWidth() - gaps * leastGap) / columns.size(), 60, MAX_BOX_WIDTH));
    double gap = Math.clamp((getWidth() - columns.size() * width) / gaps, 0, 2 * LABELLED_GAP);
    for (int column = 0; column < columns.size(); column++) {
      var own = columns.get(column).boxes();
      double x = Math.floor(column * (width + gap));
      double y = top + (rows - own.size()) * (BOX_HEIGHT + ROW_GAP) / 2;
      headings.get(column).resizeRelocate(x, 0, width, Math.max(0, top - 6));
      for (var box : own) {
        requireNonNull(boxes.get(box.id())).resizeRelocate(x, y, width, BOX_HEIGHT);
        y += BOX_HEIGHT + ROW_GAP;
      }
    }
    edges.forEach(DiagramView::route);
  }

  private double leastGap() {
    return edges.stream().anyMatch(edge -> edge.label().isPresent()) ? LABELLED_GAP : PLAIN_GAP;
  }

  private static void route(Edge edge) {
    double startX = edge.from().getLayoutX() + edge.from().getWidth();
    double startY = edge.from().getLayoutY() + BOX_HEIGHT / 2;
    double endX = edge.to().getLayoutX();
    double endY = edge.to().getLayoutY() + BOX_HEIGHT / 2;
    double middle = (startX + endX) / 2;
    Curves.stretch(edge.curve(), startX, startY, endX - 6, endY);
    edge.arrow().setTranslateX(endX);
    edge.arrow().setTranslateY(endY);
    edge.label()
        .ifPresent(
            label -> {
              label.autosize();
              label.relocate(
                  Math.floor(middle - 3 - label.getWidth() / 2),
                  Math.floor((startY + endY - label.getHeight()) / 2));
            });
  }
}
