package planescope.views.shell;

import javafx.scene.Node;
import javafx.scene.layout.VBox;
import planescope.support.Release;
import planescope.views.common.Controls;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Shortcut;
import planescope.views.common.WrappingRow;

/** Lists the window's keys. */
final class ShortcutSheet {
  private ShortcutSheet() {}

  static void open(Overlay overlay) {
    var columns = new WrappingRow("shortcuts").withGap(28).alignedAtTop();
    columns
        .getChildren()
        .addAll(
            keysOf(Shortcut.Area.ANYWHERE),
            keysOf(Shortcut.Area.TABLE),
            new VBox(16, keysOf(Shortcut.Area.EDITOR), keysOf(Shortcut.Area.TERMINAL)));
    new Sheet(
            overlay,
            "Keyboard shortcuts",
            "Close",
            columns,
            Controls.label("Planescope " + Release.version(), "muted"))
        .wide()
        .open();
  }

  private static Node keysOf(Shortcut.Area area) {
    var column = Controls.column("shortcut-area", Controls.label(area.title(), "strong"));
    for (var shortcut : Shortcut.values()) {
      if (shortcut.area() == area) {
        column
            .getChildren()
            .add(
                Controls.row(
                    "shortcut",
                    Controls.wrapped(shortcut.purpose()),
                    Controls.spacer(),
                    Controls.unshrinkable(Controls.label(shortcut.text(), "chip", "muted"))));
      }
    }
    return column;
  }
}
