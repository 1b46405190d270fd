package planescope.plane.live;

import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import planescope.plane.PlaneException;

/** Decides what may reach a server in read-only mode: a GET, unless it is one that acts. */
final class ReadOnlyGate {
  private static final Set<String> ACTING_SUBRESOURCES =
      Set.of("exec", "attach", "portforward", "proxy");

  /** Karmada's proxy leads to a member's API root, whose own path is checked in its turn. */
  private static final Pattern MEMBER_API =
      Pattern.compile(
          "cluster\\.karmada\\.io/v[^/]+/clusters/[^/]+/proxy/(apis?|openapi|version)(/.*)?");

  private ReadOnlyGate() {}

  static void check(Call call) {
    if (!call.isRead()) {
      throw refusal(call.method() + " requests");
    }
    var decoded = URI.create(call.path()).getPath();
    var segments = Arrays.stream(decoded.split("/")).filter(segment -> !segment.isEmpty()).toList();
    if (segments.contains(".") || segments.contains("..")) {
      throw refusal("paths with . or .. in them");
    }
    // One API root can lie inside another, as a control plane's does, so each is looked at.
    for (int i = 0; i < segments.size(); i++) {
      int resource = i + (segments.get(i).equals("api") ? 2 : 3);
      if (segments.get(i).matches("apis?")
          && resource < segments.size()
          && segments.get(resource - 1).matches("v\\d.*")
          && !MEMBER_API
              .matcher(String.join("/", segments.subList(i + 1, segments.size())))
              .matches()) {
        checkResource(segments.subList(resource, segments.size()));
      }
    }
  }

  /** No WebSocket may be opened. The usual check comes first, since it names what was asked for. */
  static void checkUpgrade(Call call) {
    check(call);
    throw refusal("WebSockets");
  }

  /** Splits the path as the server does, so that an object merely named "proxy" can be read. */
  private static void checkResource(List<String> path) {
    if (path.getFirst().equals("proxy")) {
      throw refusal("proxy");
    }
    var rest = path.getFirst().equals("watch") ? path.subList(1, path.size()) : path;
    if (rest.size() > 2 && rest.getFirst().equals("namespaces")) {
      rest = rest.subList(2, rest.size());
    }
    if (rest.size() > 2 && ACTING_SUBRESOURCES.contains(rest.get(2))) {
      throw refusal(rest.get(2));
    } else if (rest.size() > 1 && rest.get(0).equals("workspaces") && rest.get(1).equals("~")) {
      throw refusal("asking for the home workspace, which creates it");
    }
  }

  private static PlaneException refusal(String what) {
    return new PlaneException(
        PlaneException.Reason.READ_ONLY, "Read-only mode does not allow " + what + ".");
  }
}
