package planescope.testing;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import planescope.cli.Wiring;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.panel.Block;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.pause.Pauses;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.versions.Corrections;

/** Looks into what boards and inspectors say. */
public final class Panels {
  private Panels() {}

  public static String text(List<Panel> panels) {
    return panels.stream().map(Panel::text).collect(joining("\n"));
  }

  public static List<Panel> inspect(PlaneTree tree, PlanePath plane, KindId kind, ObjectName name) {
    var catalog = tree.open(plane);
    var subject =
        new PlaneObject(
            catalog, catalog.served(kind).orElseThrow(), catalog.object(kind, name).orElseThrow());
    return Wiring.inspectors(tree, new Pauses(), new Corrections()).stream()
        .flatMap(inspector -> inspector.inspect(subject, _ -> {}).stream())
        .toList();
  }

  /** The intent of a button in the table row that starts with {@code row}. */
  public static Intent button(List<Panel> panels, String row, String label) {
    return panels.stream()
        .flatMap(panel -> panel.blocks().stream())
        .flatMap(block -> block instanceof Block.Grid grid ? grid.rows().stream() : Stream.empty())
        .filter(cells -> cells.getFirst().text().equals(row))
        .flatMap(List::stream)
        .flatMap(cell -> cell.actions().stream())
        .filter(action -> action.label().equals(label))
        .findFirst()
        .orElseThrow()
        .intent();
  }
}
