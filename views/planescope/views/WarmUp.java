package planescope.views;

import java.time.Duration;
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
import planescope.validation.cel.Evaluation;
import planescope.validation.cel.Expression;
import planescope.validation.cel.Scope;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.editor.YamlEditor;
import planescope.views.table.TableRehearsal;
import planescope.yaml.Span;

/**
 * Lays out a table and an editor and evaluates a CEL rule while the user reads the first screen, so
 * that the first real ones find their code initialised and compiled. Nothing is shown, and nothing
 * is sent.
 */
final class WarmUp {
  /**
   * Each step waits until no frame has been drawn for this long. A quicker user waits for one step
   * at most.
   */
  private static final Duration PAUSE = Duration.ofMillis(300);

  private final Stage stage;
  private final Overlay overlay;

  WarmUp(Stage stage) {
    this.stage = stage;
    this.overlay = (Overlay) stage.getScene().getRoot();
  }

  void start() {
    inTurn(List.of(this::table, this::editor, () -> Tasks.startBusy("warm up", WarmUp::rule)));
  }

  private void inTurn(List<Runnable> steps) {
    var scene = stage.getScene();
    var idle =
        new Runnable() {
          final Delay delay = new Delay(Fx.TASKS, PAUSE, this::step);

          @Override
          public void run() {
            delay.restart();
          }

          void step() {
            scene.removePostLayoutPulseListener(this);
            if (stage.isShowing() && !steps.isEmpty()) {
              steps.getFirst().run();
              inTurn(steps.subList(1, steps.size()));
            }
          }
        };
    scene.addPostLayoutPulseListener(idle);
    idle.run();
  }

  void table() {
    layOut(TableRehearsal.create());
  }

  void editor() {
    var editor = new YamlEditor(overlay, _ -> {});
    editor.apply(
        List.of(new TextEdit(new Span(0, 0), "spec:\n  ports:\n  - port: 80\n".repeat(8))));
    layOut(editor);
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
  private void layOut(Parent node) {
    var holder = new StackPane(node);
    holder.setManaged(false);
    holder.setVisible(false);
    overlay.getChildren().add(holder);
    holder.resize(1000, 600);
    holder.applyCss();
    holder.layout();
    overlay.getChildren().remove(holder);
  }
}
