package planescope.views.panel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Line;
import planescope.panel.Intent;
import planescope.panel.Tree;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Tone;
import planescope.views.core.Intents;

/** Draws a tree as an outline, whose lines lead from each object to those below it. */
final class TreeDrawing extends Pane {
  private static final double ROW_HEIGHT = 30;
  private static final double INDENT = 22;

  private final List<Tree.Branch> branches;
  private final List<Node> rows = new ArrayList<>();

  TreeDrawing(Tree tree, Intents intents) {
    this.branches = tree.branches();
    var lastAtDepth = new HashMap<Integer, Integer>();
    for (int i = 0; i < branches.size(); i++) {
      var branch = branches.get(i);
      lastAtDepth.put(branch.depth(), i);
      var parent = lastAtDepth.get(branch.depth() - 1);
      if (parent != null) {
        double x = (branch.depth() - 1) * INDENT + 12.5;
        double y = (i + 0.5) * ROW_HEIGHT + 0.5;
        for (var line :
            List.of(
                new Line(x, (parent + 1) * ROW_HEIGHT - 2, x, y),
                new Line(x, y, x + INDENT - 13, y))) {
          line.getStyleClass().add("branch-line");
          getChildren().add(line);
        }
      }
      rows.add(row(branch, intents));
    }
    getChildren().addAll(rows);
    setPrefSize(0, branches.size() * ROW_HEIGHT);
    setMinSize(0, USE_PREF_SIZE);
  }

  private static Node row(Tree.Branch branch, Intents intents) {
    var text = Words.shortenInTheMiddle(Words.oneLine(branch.name().text()), 56);
    var name =
        branch
            .name()
            .place()
            .<Labeled>map(place -> Controls.link(text, () -> intents.run(new Intent.Open(place))))
            .orElseGet(() -> Controls.label(text, branch.isSubject() ? "strong" : "label"));
    var row =
        Controls.row(
            "branch",
            Controls.unshrinkable(Controls.label(branch.kind(), "muted")),
            Controls.unshrinkable(name));
    row.pseudoClassStateChanged(PseudoClass.getPseudoClass("subject"), branch.isSubject());
    branch
        .health()
        .ifPresent(
            health ->
                row.getChildren()
                    .add(Tone.of(health.level()).badge(Words.shorten(health.word(), 40))));
    if (!branch.note().isEmpty()) {
      var note =
          Controls.label(Words.shorten(Words.oneLine(branch.note()), 300), "muted", "box-detail");
      Controls.name(note, note.getText());
      row.getChildren().add(note);
    }
    return row;
  }

  @Override
  protected void layoutChildren() {
    for (int i = 0; i < rows.size(); i++) {
      double x = branches.get(i).depth() * INDENT;
      rows.get(i).resizeRelocate(x, i * ROW_HEIGHT + 1, getWidth() - x, ROW_HEIGHT - 2);
    }
  }
}
