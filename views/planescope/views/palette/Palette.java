package planescope.views.palette;

import planescope.views.common.Picker;
import planescope.views.draft.Desk;

/** The Go to box. */
public final class Palette {
  private static final String HINT =
      "Any object: kind/name, such as secret/db. Any plane: context/workspace/…";

  private Palette() {}

  public static void open(Desk desk, Reach reach) {
    var model = new PaletteViewModel(desk, reach);
    var picker =
        new Picker(
            "Go to a plane, kind, object or command",
            model.statusProperty().map(status -> status.isEmpty() ? HINT : status),
            desk.overlay());
    picker.typedProperty().addListener((_, _, text) -> model.setTyped(text));
    model.choicesProperty().subscribe(choices -> picker.show(choices));
    picker
        .sceneProperty()
        .addListener(
            (_, _, scene) -> {
              if (scene == null) {
                model.close();
              }
            });
    picker.open();
  }
}
