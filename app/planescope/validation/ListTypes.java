package planescope.validation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;

/** No value may be twice in a set, and no key twice in a keyed list. */
final class ListTypes {
  private ListTypes() {}

  static List<Problem> check(Schema root, JsonNode object) {
    var problems = new ArrayList<Problem>();
    Walk.eachContainer(
        root,
        object,
        (schema, list, path) -> {
          var seen = new HashSet<Object>();
          for (int i = 0;
              list.isArray() && schema.listType() != Schema.ListType.ATOMIC && i < list.size();
              i++) {
            var item = list.path(i);
            if (schema.listType() == Schema.ListType.SET && !seen.add(item)) {
              problems.add(
                  Problem.error(path.index(i), Json.brief(item) + " is already in this set."));
            } else if (schema.listType() == Schema.ListType.MAP
                && !seen.add(schema.listKeys().stream().map(item::path).toList())) {
              problems.add(
                  Problem.error(
                      path.index(i),
                      "An earlier item has the same "
                          + String.join(" and ", schema.listKeys())
                          + "."));
            }
          }
        });
    return problems;
  }
}
