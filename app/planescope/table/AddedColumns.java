package planescope.table;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import planescope.model.JsonPath;
import planescope.model.Resource;
import planescope.plane.query.Item;
import planescope.secret.SecretMask;
import planescope.settings.TableLayout;

/** Fills the columns that a user has added from a label or a JSON path. */
public final class AddedColumns {
  private AddedColumns() {}

  static boolean readsPath(TableLayout.Added column) {
    return column.source().startsWith(".");
  }

  /** Takes a path with or without kubectl's braces and its first dot. Empty if it can't be read. */
  public static Optional<String> path(String typed) {
    var bare = typed.strip().replaceFirst("^\\{(.*)}$", "$1").replaceFirst("^\\$", "");
    return Optional.of(bare.startsWith(".") ? bare : "." + bare).filter(JsonPath::isValid);
  }

  static String cell(TableLayout.Added column, Resource object) {
    if (!readsPath(column)) {
      return object.text("metadata", "labels", column.source());
    }
    return JsonPath.all(SecretMask.hide(object).json(), column.source()).orElse(List.of()).stream()
        .map(Item::cellText)
        .collect(Collectors.joining(", "));
  }
}
