package planescope.model;

import tools.jackson.databind.JsonNode;

/** One rule of a role, or of a rules review, matched as RBAC does. */
public record PolicyRule(JsonNode json) {
  public boolean hasVerb(String verb) {
    return holds("verbs", verb);
  }

  /** {@code subresource} is empty for the object itself. */
  public boolean hasResource(KindId kind, String subresource) {
    return holds("apiGroups", kind.group())
        && (subresource.isEmpty()
            ? holds("resources", kind.plural())
            : holds("resources", kind.plural() + "/" + subresource)
                || holds("resources", "*/" + subresource));
  }

  /** A rule that names no object is about all. */
  public boolean hasName(String name) {
    var names = Json.texts(json, "resourceNames");
    return names.isEmpty() || names.contains(name);
  }

  public boolean hasUrl(String path) {
    return Json.texts(json, "nonResourceURLs").stream()
        .anyMatch(
            url ->
                url.equals(path)
                    || (url.endsWith("*") && path.startsWith(url.replaceFirst("\\*+$", ""))));
  }

  private boolean holds(String list, String value) {
    var entries = Json.texts(json, list);
    return entries.contains("*") || entries.contains(value);
  }
}
