package planescope.views.editor;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import planescope.async.LatestTask;
import planescope.edit.Marker;
import planescope.edit.assist.Assistant;
import planescope.edit.assist.FieldInfo;
import planescope.edit.assist.Outline;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Tone;

/** Shows a field's card, and any problem with it, while the mouse rests on its text. */
final class Hover {
  private static final Duration REST = Duration.ofMillis(450);

  private final YamlArea area;
  private final Pane layer;
  private final VBox card = Controls.column("hover-card");
  private final LatestTask worker = Fx.latestTask();
  private List<Marker> markers = List.of();

  Hover(YamlArea area, Pane layer, Supplier<Assistant> assistant) {
    this.area = area;
    this.layer = layer;
    card.setId("hover");
    card.setMouseTransparent(true);
    card.setVisible(false);
    layer.getChildren().add(card);
    area.setMouseOverTextDelay(REST);
    area.addEventHandler(
        org.fxmisc.richtext.event.MouseOverTextEvent.MOUSE_OVER_TEXT_BEGIN,
        event -> {
          var text = area.getContent().snapshot();
          int offset = event.getCharacterIndex();
          var asking = assistant.get();
          worker.run(
              () ->
                  asking
                      .describe(
                          new Outline(text.getText(), offset).pathAtCaret(), text.getText(), offset)
                      .filter(field -> !field.path().isRoot()),
              field -> show(field, offset));
        });
    area.addEventHandler(
        org.fxmisc.richtext.event.MouseOverTextEvent.MOUSE_OVER_TEXT_END, _ -> hide());
    area.addEventFilter(KeyEvent.KEY_PRESSED, _ -> hide());
    area.multiPlainChanges().subscribe(_ -> hide());
  }

  void mark(List<Marker> current) {
    markers = current;
  }

  private void show(Optional<FieldInfo> field, int offset) {
    card.getChildren().clear();
    markers.stream()
        .filter(marker -> marker.span().start() <= offset && offset < marker.span().end())
        .forEach(
            marker ->
                card.getChildren()
                    .add(
                        new Banner()
                            .show(
                                Tone.of(marker.problem().severity()), marker.problem().message())));
    field.ifPresent(known -> card.getChildren().add(new FieldCard(known, 260)));
    if (!card.getChildren().isEmpty() && offset < area.getLength()) {
      area.getCharacterBoundsOnScreen(offset, offset + 1)
          .ifPresent(bounds -> Floating.place(card, layer, bounds));
    }
  }

  void hide() {
    worker.cancel();
    card.setVisible(false);
  }
}
