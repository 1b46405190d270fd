package planescope.views.overview;

import javafx.scene.control.Button;
import planescope.nav.NamedView;
import planescope.overview.Tally;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** How many objects a view has, and how many of them fail. */
final class CountTile extends Button {
  private final NamedView view;

  CountTile(NamedView view) {
    this.view = view;
    getStyleClass().setAll("count-tile");
    setMinWidth(USE_PREF_SIZE);
  }

  NamedView view() {
    return view;
  }

  void show(Tally tally) {
    var numbers =
        Controls.row("count-numbers", Controls.label(Words.number(tally.total()), "count-total"));
    if (tally.errors() > 0) {
      numbers.getChildren().add(Tone.DANGER.badge(Words.number(tally.errors())));
    }
    if (tally.warnings() > 0) {
      numbers.getChildren().add(Tone.WARNING.badge(Words.number(tally.warnings())));
    }
    setGraphic(
        Controls.column(
            "count-content", Controls.label(view.title(), "muted", "count-title"), numbers));
    Controls.name(
        this,
        view.title()
            + ": "
            + Words.number(tally.total())
            + (tally.errors() == 0 ? "" : ", " + Words.count(tally.errors(), "error"))
            + (tally.warnings() == 0 ? "" : ", " + Words.count(tally.warnings(), "warning")));
  }
}
