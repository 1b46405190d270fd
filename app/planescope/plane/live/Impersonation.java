package planescope.plane.live;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import planescope.model.Json;
import planescope.plane.Urls;
import planescope.plane.live.kubeconfig.Section;

/** The headers for a user's as, as-uid, as-groups and as-user-extra. */
final class Impersonation {
  private Impersonation() {}

  static Map<String, List<String>> headers(Section user) {
    var headers = new LinkedHashMap<String, List<String>>();
    headers.put("Impersonate-Uid", user.has("as-uid") ? List.of(user.text("as-uid")) : List.of());
    headers.put("Impersonate-Group", Json.texts(user.json(), "as-groups"));
    for (var extra : user.json().path("as-user-extra").properties()) {
      headers.put(
          "Impersonate-Extra-" + Urls.parameter(extra.getKey()), Json.texts(extra.getValue()));
    }
    headers.values().removeIf(List::isEmpty);
    if (user.has("as")) {
      headers.put("Impersonate-User", List.of(user.text("as")));
    } else if (!headers.isEmpty()) {
      throw Section.refusal(
          "as-uid, as-groups and as-user-extra need a user to impersonate in \"as\".");
    }
    if (headers.values().stream()
        .flatMap(List::stream)
        .anyMatch(value -> value.chars().anyMatch(Character::isISOControl))) {
      throw Section.refusal("A name to impersonate can't hold a control character.");
    }
    return headers;
  }
}
