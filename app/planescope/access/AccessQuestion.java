package planescope.access;

import java.util.LinkedHashSet;
import java.util.List;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import tools.jackson.databind.JsonNode;

/**
 * Whether someone may do something.
 *
 * @param user empty to ask about a group
 * @param groups those that the user was said to be in
 */
public record AccessQuestion(String user, List<String> groups, String verb, Target target) {
  /** What kcp asks before it lets anyone into a workspace. */
  static final String ENTER = "access";

  private static final String SERVICE_ACCOUNT = "system:serviceaccount:";

  /** What a request is for. */
  public sealed interface Target {}

  /** Every part but the kind may be empty. No namespace means all of them. */
  public record Objects(KindId kind, String subresource, String namespace, String name)
      implements Target {}

  /** A path that is no resource, such as /healthz. */
  public record Url(String path) implements Target {}

  static String serviceAccount(String namespace, String name) {
    return SERVICE_ACCOUNT + namespace + ":" + name;
  }

  /** Reads a path, or KIND or KIND/SUBRESOURCE as kubectl names kinds. Blocks. */
  public static Target target(Catalog catalog, String text, String namespace, String name) {
    if (text.startsWith("/")) {
      return new Url(text);
    }
    var parts = text.split("/", 2);
    var subresource = parts.length > 1 ? parts[1] : "";
    var served = catalog.all().resolve(parts[0]);
    var words = parts[0].split("\\.", 2);
    // Rules can name what is not served, such as users to impersonate, or every kind.
    if (served.isEmpty()
        && words.length == 1
        && !List.of("*", "users", "groups").contains(words[0])) {
      throw new PlaneException(
          PlaneException.Reason.INVALID,
          "This plane has no kind \""
              + parts[0]
              + "\". For a kind that the plane does not serve, write PLURAL.GROUP, with nothing after the dot for the core group.");
    }
    var kind =
        served
            .map(Kind::id)
            .orElseGet(
                () ->
                    new KindId(
                        words.length > 1 ? words[1] : words[0].equals("*") ? "*" : "", words[0]));
    // A request for a Namespace counts as one inside it.
    var where =
        kind.equals(KindId.NAMESPACES)
            ? name
            : served.filter(found -> !found.namespaced()).isPresent() ? "" : namespace;
    return new Objects(kind, subresource, where, name);
  }

  boolean isServiceAccount() {
    return user.startsWith(SERVICE_ACCOUNT) && user.split(":", -1).length == 4;
  }

  /** With those that the server adds to every login. */
  List<String> allGroups() {
    var all = new LinkedHashSet<>(groups);
    if (isServiceAccount()) {
      all.addAll(
          List.of("system:serviceaccounts", "system:serviceaccounts:" + user.split(":", -1)[2]));
    }
    if (groups.stream().anyMatch(group -> group.startsWith("system:serviceaccounts:"))) {
      all.add("system:serviceaccounts");
    }
    all.add(
        user.equals("system:anonymous") || groups.contains("system:unauthenticated")
            ? "system:unauthenticated"
            : "system:authenticated");
    return List.copyOf(all);
  }

  AccessQuestion toEnter() {
    return new AccessQuestion(user, groups, ENTER, new Url("/"));
  }

  /** The spec of a SubjectAccessReview. */
  JsonNode spec() {
    var spec = Json.object().put("user", user);
    allGroups().forEach(spec.putArray("groups")::add);
    switch (target) {
      case Url(var path) ->
          spec.putObject("nonResourceAttributes").put("verb", verb).put("path", path);
      case Objects(var kind, var subresource, var namespace, var name) ->
          spec.putObject("resourceAttributes")
              .put("verb", verb)
              .put("group", kind.group())
              .put("resource", kind.plural())
              .put("subresource", subresource)
              .put("namespace", namespace)
              .put("name", name);
    }
    return spec;
  }
}
