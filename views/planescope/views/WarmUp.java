package planescope.views;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javafx.scene.Parent;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import planescope.async.Delay;
import planescope.edit.TextEdit;
import planescope.model.Json;
import planescope.schema.Schema;
import planescope.support.Tasks;
import planescope.table.KindColumns;
import planescope.table.RowRehearsal;
import planescope.table.TableSnapshot;
import planescope.validation.cel.Evaluation;
import planescope.validation.cel.Expression;
import planescope.validation.cel.Scope;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.editor.YamlEditor;
import planescope.views.table.TableRehearsal;
import planescope.workbench.Workbench;
import planescope.yaml.Span;

/**
 * Makes rows, draws a table and an editor and evaluates a CEL rule while the user reads the first
 * screen, so that the first real ones find their code initialised and compiled. Nothing is shown,
 * and nothing is sent.
 */
final class WarmUp {
  /**
   * Each step waits until no frame has been drawn for this long. A quicker user waits for one step
   * at most.
   */
  private static final Duration PAUSE = Duration.ofMillis(300);

  private final Stage stage;
  private final Overlay overlay;
  private final Workbench workbench;
  private final Deque<Runnable> steps = new ArrayDeque<>();
  private final Delay idle = new Delay(Fx.TASKS, PAUSE, this::step);
  private final Runnable onFrame = idle::restart;
  private volatile TableSnapshot rows = TableSnapshot.LOADING;

  WarmUp(Stage stage, Workbench workbench) {
    this.stage = stage;
    this.overlay = (Overlay) stage.getScene().getRoot();
    this.workbench = workbench;
  }

  void start() {
    steps.add(() -> Tasks.startBusy("warm up", this::rows));
    steps.add(this::tableOnceItHasRows);
    steps.add(this::editor);
    steps.add(() -> Tasks.startBusy("warm up", WarmUp::rule));
    stage.getScene().addPostLayoutPulseListener(onFrame);
    idle.restart();
  }

  private void step() {
    if (stage.isShowing() && !steps.isEmpty()) {
      steps.remove().run();
      idle.restart();
    } else {
      stage.getScene().removePostLayoutPulseListener(onFrame);
    }
  }

  TableSnapshot rows() {
    for (var view : workbench.views()) {
      if (view instanceof KindColumns columns) {
        rows = RowRehearsal.of(columns, workbench.judge());
      }
    }
    return rows;
  }

  private void tableOnceItHasRows() {
    if (rows.rows().isEmpty()) {
      steps.addFirst(this::tableOnceItHasRows);
    } else {
      table();
    }
  }

  void table() {
    draw(TableRehearsal.of(rows));
  }

  void editor() {
    var editor = new YamlEditor(overlay, _ -> {});
    editor.apply(
        List.of(new TextEdit(new Span(0, 0), "spec:\n  ports:\n  - port: 80\n".repeat(8))));
    draw(editor);
    editor.close();
  }

  static Evaluation rule() {
    return Expression.of("self.all(n, n > 0)")
        .evaluate(
            new Scope(
                Schema.of(Json.parse("{\"type\": \"array\", \"items\": {\"type\": \"integer\"}}")),
                false,
                Json.array().add(1L),
                Optional.empty(),
                false));
  }

  /** It is gone again before the next frame. */
  private void draw(Parent node) {
    var holder = new StackPane(node);
    holder.setManaged(false);
    holder.setVisible(false);
    overlay.getChildren().add(holder);
    holder.resize(1000, 600);
    holder.applyCss();
    holder.layout();
    node.snapshot(null, null);
    overlay.getChildren().remove(holder);
  }
}
