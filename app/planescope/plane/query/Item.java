package planescope.plane.query;

import java.util.List;
import planescope.model.Json;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/** One entry of a list: the object or its metadata and, for a table, its cells. */
public record Item(Resource object, List<String> cells) {
  /** A cell as kubectl prints it. */
  public static String cellText(JsonNode cell) {
    return cell.isContainer() ? cell.toString() : Json.text(cell);
  }
}
