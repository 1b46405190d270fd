package planescope.views.overview;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Navigator;
import planescope.views.common.WrappingRow;

/** A captioned list. A line that has not changed keeps its node, and with it the keyboard. */
class LineList<T> extends VBox {
  final Label caption = Controls.label("", "caption");
  private Map<T, Node> drawn = Map.of();

  LineList(String id) {
    setId(id);
    getStyleClass().add("lines");
    getChildren().add(caption);
    Controls.show(this, false);
  }

  final void showLines(List<T> lines, Function<T, Node> draw, List<Node> after) {
    var next = new LinkedHashMap<T, Node>();
    lines.forEach(
        line -> next.put(line, drawn.containsKey(line) ? drawn.get(line) : draw.apply(line)));
    drawn = next;
    var nodes = new ArrayList<Node>(List.of(caption));
    nodes.addAll(next.values());
    nodes.addAll(after);
    Controls.keepInOrder(getChildren(), nodes);
    Controls.show(this, nodes.size() > 1);
  }

  /** Gives the lines columns. */
  static Region column(double width, Node... content) {
    var column = Controls.row("line-column", content);
    column.setMinWidth(width);
    column.setPrefWidth(width);
    return column;
  }

  static Node object(String kind, ObjectName name, Place place, Navigator navigator) {
    var link = Controls.link(name.toString(), () -> navigator.go(place));
    link.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
    link.setOnMouseClicked(MouseEvent::consume);
    Controls.name(link, kind + " " + name);
    return Controls.row(
        "line-column",
        Controls.unshrinkable(Controls.label(Words.shorten(kind, 22), "muted")),
        link);
  }

  static Node line(Place place, Navigator navigator, Node... cells) {
    var line = new WrappingRow("line", cells);
    line.setOnMouseClicked(
        click -> {
          if (click.getButton() == MouseButton.MIDDLE || click.isShortcutDown()) {
            navigator.openInNewTab(place);
          } else if (click.getButton() == MouseButton.PRIMARY) {
            navigator.go(place);
          }
        });
    return line;
  }

  /** Takes the rest of its line, or a line of its own where too little is left. */
  static Label prose(String text) {
    var label = Controls.grow(Controls.wrapped(Words.shorten(text, 240), "prose"));
    label.setMinWidth(280);
    label.setMaxWidth(Double.MAX_VALUE);
    if (text.length() > 240) {
      Controls.name(label, Words.shorten(text, 2000));
    }
    return label;
  }

  /** Enough for the longest of the texts, in steps, so that the columns seldom move. */
  static double widthFor(Stream<String> texts, double extra, double limit) {
    var ruler = new Text();
    ruler.setFont(Font.font("Inter", 13));
    double widest = 0;
    for (var text : texts.toList()) {
      ruler.setText(text);
      widest = Math.max(widest, ruler.getLayoutBounds().getWidth());
    }
    return Math.min(limit, Math.ceil((widest + extra) / 10) * 10);
  }
}
