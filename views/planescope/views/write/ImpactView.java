package planescope.views.write;

import java.util.ArrayList;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.edit.Forecast;
import planescope.impact.DefinitionChange;
import planescope.impact.Impact;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;

/**
 * In a review, what a new definition does to the objects that exist, and how its schemas differ.
 */
final class ImpactView extends VBox {
  private static final int MAX_LINES = 40;

  ImpactView(Forecast forecast) {
    super(8);
    setId("impact");
    setMinHeight(USE_PREF_SIZE);
    var verdict = forecast.verdict();
    getChildren().add(new Banner().show(Tone.of(verdict.level()), verdict.word()));
    if (forecast instanceof Impact impact) {
      addObjects(impact);
      addNotes(impact);
      impact.comparisons().forEach(this::addMap);
    }
  }

  private void addObjects(Impact impact) {
    var table = table();
    for (var group : impact.groups().stream().limit(MAX_LINES).toList()) {
      var tone = group.effect().isHarmful() ? Tone.DANGER : Tone.WARNING;
      var head =
          new WrappingRow(
              "impact-head",
              Controls.label(group.field(), "mono"),
              Controls.label("in " + group.names(), "muted"));
      addLine(
          table,
          tone.badge(group.effect().word()),
          Controls.column("impact-entry", head, Controls.copyable(group.message(), 600)));
    }
    addTable(table, impact.groups().size());
    if (!impact.unread().isEmpty()) {
      getChildren()
          .add(
              new Banner()
                  .show(
                      Tone.WARNING,
                      impact.unread().stream()
                          .map(part -> "Not read: " + part.describe())
                          .toList()));
    }
  }

  private void addNotes(Impact impact) {
    var notes = new ArrayList<>(impact.notes());
    if (impact.callsForBackup()) {
      notes.add(
          "Planescope saves a backup of the objects before it writes the CRD. You can restore it from the kind's migration page.");
    } else if (impact.next().isCrd() && !impact.unread().isEmpty()) {
      notes.add("No backup can be taken.");
    }
    if (!notes.isEmpty()) {
      var line = Controls.wrapped(String.join(" ", notes), "change-effect");
      line.setGraphic(Tone.INFO.icon(Feather.ZAP));
      getChildren().add(line);
    }
  }

  private void addMap(DefinitionChange.Comparison comparison) {
    var changes = comparison.map().changes();
    getChildren()
        .add(Controls.wrapped(comparison.title() + ": " + comparison.map().summary(), "strong"));
    var table = table();
    for (var change : changes.stream().limit(MAX_LINES).toList()) {
      var text =
          new WrappingRow(
              "impact-head",
              Controls.label(change.paths(), "mono"),
              Controls.copyable(change.detail(), 200, "muted"));
      addLine(table, ChangeBadges.of(change), text);
    }
    addTable(table, changes.size());
  }

  private static GridPane table() {
    var table = new GridPane(10, 6);
    var badges = new ColumnConstraints();
    badges.setMinWidth(USE_PREF_SIZE);
    var rest = new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true);
    table.getColumnConstraints().addAll(badges, rest);
    table.setMinHeight(USE_PREF_SIZE);
    return table;
  }

  private static void addLine(GridPane table, Node badge, Node text) {
    GridPane.setValignment(badge, VPos.TOP);
    table.addRow(table.getRowCount(), badge, text);
  }

  private void addTable(GridPane table, int total) {
    if (total > 0) {
      getChildren().add(table);
    }
    if (total > MAX_LINES) {
      getChildren()
          .add(
              Controls.wrapped(
                  "planescope impact lists the other "
                      + Words.number(total - (long) MAX_LINES)
                      + ".",
                  "muted"));
    }
  }
}
