package planescope.views.write;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.scene.Node;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.model.Json;
import planescope.secret.SecretMask;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;

/** Stops a write that would drop hidden values, and asks what should become of them. */
final class HiddenValuesSheet {
  private HiddenValuesSheet() {}

  /** {@code review} gets the edit that the user chose. */
  static Sheet of(Overlay overlay, Outcome.DropsHidden stop, Consumer<Edit> review) {
    var sheet =
        new Sheet(
                overlay,
                "This write would drop " + Words.count(stop.values().size(), "hidden value"),
                "Cancel",
                Controls.wrapped(explanation(stop)),
                list(stop))
            .wide()
            .action("Drop…", Styles.DANGER, () -> review.accept(stop.dropping()));
    return stop.canCarry()
        ? sheet.action("Carry over…", Styles.ACCENT, () -> review.accept(stop.carrying()))
        : sheet;
  }

  static String explanation(Outcome.DropsHidden stop) {
    var object = stop.dropping().object();
    return "%s is still stored in an earlier version, with values that %s does not show. Any write drops them, unless they are carried over to their new fields. You review the result first, and the journal keeps the values either way."
        .formatted(object, object.apiVersion().version());
  }

  static Node list(Outcome.DropsHidden stop) {
    var facts = new Facts();
    for (var hidden : stop.values()) {
      facts.add(
          hidden.name(),
          Json.brief(SecretMask.hide(hidden).value())
              + hidden
                  .destination()
                  .map(field -> ", which can move to " + field)
                  .orElse(", which has no new field"));
    }
    return Controls.scrolling(facts, 220);
  }
}
