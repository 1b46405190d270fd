package planescope.views.common;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;

/**
 * A row that goes on in further lines where it is too narrow, so that nothing in it is cut off. A
 * child that may {@link Controls#grow} needs only its least width to stay in its line.
 */
public class WrappingRow extends Pane {
  private static final double LINE_GAP = 6;
  private static final int MAX_HEIGHTS = 4;

  private double gap = 8;
  private VPos alignment = VPos.CENTER;

  /**
   * Parents ask for the same height many times in one layout, and each time would wrap the text
   * again.
   */
  private final Map<Double, Double> heights = new HashMap<>();

  public WrappingRow(String style, Node... children) {
    getStyleClass().add(style);
    getChildren().addAll(children);
  }

  public final WrappingRow withGap(double between) {
    gap = between;
    return this;
  }

  public final WrappingRow alignedAtTop() {
    alignment = VPos.TOP;
    return this;
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  private static boolean grows(Node child) {
    return HBox.getHgrow(child) == Priority.ALWAYS;
  }

  private static double wanted(Node child) {
    return Math.ceil(
        Math.max(child.minWidth(-1), Math.min(child.prefWidth(-1), child.maxWidth(-1))));
  }

  @Override
  protected double computeMinWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefWidth(double height) {
    List<Node> children = getManagedChildren();
    return snappedLeftInset()
        + snappedRightInset()
        + children.stream().mapToDouble(WrappingRow::wanted).sum()
        + gap * Math.max(0, children.size() - 1);
  }

  @Override
  protected double computeMinHeight(double width) {
    return computePrefHeight(width);
  }

  @Override
  public void requestLayout() { // The constructor of Pane may come here before the field is set.
    if (heights != null) {
      heights.clear();
    }
    super.requestLayout();
  }

  @Override
  protected double computePrefHeight(double width) {
    double room = width < 0 ? getWidth() > 0 ? getWidth() : computePrefWidth(-1) : width;
    // Not computeIfAbsent, since measuring a child can ask for a layout.
    var height = heights.get(room);
    if (height == null) {
      height = heightAt(room);
      if (heights.size() > MAX_HEIGHTS) {
        heights.clear();
      }
      heights.put(room, height);
    }
    return height;
  }

  private double heightAt(double width) {
    var lines = lines(width);
    return snappedTopInset()
        + snappedBottomInset()
        + lines.stream().mapToDouble(WrappingRow::heightOf).sum()
        + LINE_GAP * Math.max(0, lines.size() - 1);
  }

  /** Each line maps its children to their widths. */
  private List<Map<Node, Double>> lines(double width) {
    double room = Math.max(0, width - snappedLeftInset() - snappedRightInset());
    var lines = new ArrayList<Map<Node, Double>>();
    double used = 0;
    for (Node child : this.<Node>getManagedChildren()) {
      double least = Math.min(room, grows(child) ? Math.ceil(child.minWidth(-1)) : wanted(child));
      if (lines.isEmpty() || (least > 0 && used + least > room + 0.5)) {
        lines.add(new LinkedHashMap<>());
        used = 0;
      }
      lines.getLast().put(child, least);
      used += least + gap;
    }
    for (var line : lines) {
      widen(line, room, WrappingRow::wanted);
      widen(line, room, child -> Math.min(room, child.maxWidth(-1)));
    }
    return lines;
  }

  /** Shares out what is left of a line among those that grow. */
  private void widen(Map<Node, Double> line, double room, ToDoubleFunction<Node> limit) {
    double left = room - line.values().stream().mapToDouble(each -> each + gap).sum() + gap;
    double asked =
        line.entrySet().stream()
            .filter(entry -> grows(entry.getKey()))
            .mapToDouble(
                entry -> Math.max(0, limit.applyAsDouble(entry.getKey()) - entry.getValue()))
            .sum();
    if (left > 0 && asked > 0) {
      line.replaceAll(
          (child, own) ->
              grows(child)
                  ? own
                      + Math.floor(
                          Math.max(0, limit.applyAsDouble(child) - own) * Math.min(1, left / asked))
                  : own);
    }
  }

  private static double heightOf(Map<Node, Double> line) {
    return line.entrySet().stream()
        .mapToDouble(
            entry ->
                Math.ceil(
                    Math.max(
                        entry.getKey().minHeight(entry.getValue()),
                        entry.getKey().prefHeight(entry.getValue()))))
        .max()
        .orElse(0);
  }

  @Override
  protected void layoutChildren() {
    double y = snappedTopInset();
    for (var line : lines(getWidth())) {
      double height = heightOf(line);
      double x = snappedLeftInset();
      for (var entry : line.entrySet()) {
        var child = entry.getKey();
        child.resize(
            entry.getValue(), Math.min(height, Math.ceil(child.prefHeight(entry.getValue()))));
        positionInArea(child, x, y, entry.getValue(), height, 0, HPos.LEFT, alignment);
        x += entry.getValue() + gap;
      }
      y += height + LINE_GAP;
    }
  }
}
