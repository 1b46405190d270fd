package planescope.views.editor;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.ScrollPane;
import planescope.async.Delay;
import planescope.async.LatestTask;
import planescope.edit.assist.Assistant;
import planescope.edit.assist.FieldInfo;
import planescope.edit.assist.Outline;
import planescope.model.FieldPath;
import planescope.views.common.Fx;

/** Describes the field at the caret, beside the text, and gives its path for the breadcrumb. */
final class FieldPanel extends ScrollPane {
  private record Seen(FieldPath path, Optional<FieldInfo> field) {}

  private final YamlArea area;
  private final Supplier<Assistant> assistant;
  private final LatestTask worker = Fx.latestTask();
  private final Delay soon = new Delay(Fx.TASKS, Duration.ofMillis(80), this::update);
  private final ReadOnlyObjectWrapper<FieldPath> path = new ReadOnlyObjectWrapper<>(FieldPath.ROOT);
  private Optional<FieldInfo> shown = Optional.empty();

  FieldPanel(YamlArea area, Supplier<Assistant> assistant) {
    this.area = area;
    this.assistant = assistant;
    setId("field-panel");
    setAccessibleText("The field at the caret");
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    area.caretPositionProperty().addListener((_, _, _) -> soon.restart());
    area.multiPlainChanges().subscribe(_ -> soon.restart());
  }

  ReadOnlyObjectProperty<FieldPath> pathProperty() {
    return path.getReadOnlyProperty();
  }

  void update() {
    var text = area.getContent().snapshot();
    int caret = area.getCaretPosition();
    var asking = assistant.get();
    worker.run(
        () -> {
          var joined = text.getText();
          var at = new Outline(joined, caret).pathAtCaret();
          return new Seen(at, asking.describe(at, joined, caret));
        },
        seen -> {
          path.set(seen.path());
          if (!seen.field().equals(shown)) {
            shown = seen.field();
            setContent(shown.map(field -> new FieldCard(field, 4000)).orElse(null));
            setVvalue(0);
          }
        });
  }

  void close() {
    soon.cancel();
    worker.cancel();
  }
}
