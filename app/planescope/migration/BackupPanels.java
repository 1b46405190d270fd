package planescope.migration;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Panel;
import planescope.plane.Catalog;
import planescope.support.Ages;

/** Lists a plane's backups, so that they are found even when their CRD is gone. */
public final class BackupPanels {
  private BackupPanels() {}

  /** Blocks. */
  public static List<Panel> ofPlane(Catalog catalog, Backups backups) {
    var plane = catalog.plane();
    var rows = new ArrayList<List<Cell>>();
    for (var backup : backups.of(plane)) {
      var type = backup.destination().type();
      rows.add(
          List.of(
              Cell.link(type.kind(), Place.of(plane.path()).showingMigrationOf(type.id()))
                  .over(type.id().group()),
              Cell.of(Ages.stamp(backup.time(), Instant.now())).over(backup.reason().title()),
              Cell.of(backup.describe())));
    }
    return rows.isEmpty()
        ? List.of()
        : List.of(
            Panel.of("Backups", new Block.Grid(List.of("Kind", "Taken", "Holds"), rows))
                .detailed("Choose a kind to restore one"));
  }
}
