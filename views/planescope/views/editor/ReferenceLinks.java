package planescope.views.editor;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import planescope.async.LatestTask;
import planescope.edit.assist.Assistant;
import planescope.edit.assist.Reference;
import planescope.nav.Place;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Tone;

/** Opens the object that a field names. */
final class ReferenceLinks {
  private final YamlArea area;
  private final Overlay overlay;
  private final Supplier<Assistant> assistant;
  private final Consumer<Place> open;
  private final LatestTask worker = Fx.latestTask();

  private record Link(Reference reference, Optional<Place> place) {}

  ReferenceLinks(
      YamlArea area, Overlay overlay, Supplier<Assistant> assistant, Consumer<Place> open) {
    this.area = area;
    this.overlay = overlay;
    this.assistant = assistant;
    this.open = open;
    area.addEventHandler(
        MouseEvent.MOUSE_CLICKED,
        click -> {
          if (click.isShortcutDown() && click.getButton() == MouseButton.PRIMARY) {
            follow(area.hit(click.getX(), click.getY()).getInsertionIndex());
          }
        });
  }

  void follow(int offset) {
    var text = area.getContent().snapshot();
    var asked = assistant.get();
    worker.run(
        () ->
            asked
                .referenceAt(text.getText(), offset)
                .map(reference -> new Link(reference, asked.names().placeOf(reference))),
        link ->
            link.ifPresent(
                found ->
                    found
                        .place()
                        .ifPresentOrElse(
                            open,
                            () ->
                                overlay.toast(
                                    Tone.INFO,
                                    found.reference().kind()
                                        + " "
                                        + found.reference().name().name()
                                        + " can't be opened, because no plane is chosen, or the plane does not show it."))));
  }

  void close() {
    worker.cancel();
  }
}
