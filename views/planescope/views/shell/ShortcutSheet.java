package planescope.views.shell;

import planescope.support.Release;
import planescope.views.common.Controls;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Shortcut;

/** Lists the window's keys. */
final class ShortcutSheet {
  private ShortcutSheet() {}

  static void open(Overlay overlay) {
    var columns = Controls.row("shortcuts");
    for (var area : Shortcut.Area.values()) {
      var column =
          Controls.grow(Controls.column("shortcut-area", Controls.label(area.title(), "strong")));
      for (var shortcut : Shortcut.values()) {
        if (shortcut.area() == area) {
          column
              .getChildren()
              .add(
                  Controls.row(
                      "shortcut",
                      Controls.label(shortcut.purpose()),
                      Controls.spacer(),
                      Controls.unshrinkable(Controls.label(shortcut.text(), "chip", "muted"))));
        }
      }
      columns.getChildren().add(column);
    }
    new Sheet(
            overlay,
            "Keyboard shortcuts",
            "Close",
            columns,
            Controls.label("Planescope " + Release.version(), "muted"))
        .wide()
        .open();
  }
}
