package planescope.views.palette;

import planescope.views.common.Fx;
import planescope.views.common.Picker;
import planescope.views.core.WindowContext;

/** The Go to box. */
public final class Palette {
  private static final String HINT =
      "Any object: kind/name, such as secret/db. Any plane: context/workspace/…";

  private Palette() {}

  public static void open(WindowContext window, PaletteContext context) {
    var model = new PaletteViewModel(Fx.TASKS, window.workbench(), window.pins(), context);
    var picker =
        new Picker(
            "Go to a plane, kind, object or command",
            model.statusProperty().map(status -> status.isEmpty() ? HINT : status),
            window.overlay());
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
