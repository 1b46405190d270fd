package planescope.audit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Json;
import planescope.testing.ApiServer;
import planescope.testing.AuditPlanes;
import planescope.testing.Cli;
import planescope.testing.Front;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Kubeconfigs;

/** The role in the manual, behind the checks with which kcp and Spaces let a user in. */
class LeastRoleTest {
  @TempDir Path folder;

  private static String auditorOn(ApiServer server) throws IOException {
    var user = server.newUser();
    var role =
        Files.readString(Path.of("docs/audit.md")).replaceFirst("(?s).*```yaml\n(.*?)```.*", "$1");
    server
        .admin()
        .create(
            role.replace("your.example", "demo.test, mounts.shop.example")
                .replace("planescope-auditor", user));
    server
        .admin()
        .create(
            "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: %s}, subjects: [{kind: User, name: %1$s}], roleRef: {kind: ClusterRole, name: %1$s}}"
                .formatted(user));
    // The server takes up bindings in order, so once this one holds the one above does.
    server.admin().grant(user, "", "", "limitranges", "get");
    return server.token(user);
  }

  private Cli audit(String url, String token) {
    return Cli.run(
        folder,
        Map.of(),
        "",
        "audit",
        "--kubeconfig",
        Kubeconfigs.write(folder, url, token).toString(),
        "-o",
        "json");
  }

  @Test
  void passesInKcpWithItsDefaultBindings() throws IOException {
    var server = KcpKinds.current();
    try (var kcp = new KcpRouter(server)) {
      kcp.workspace("root:team", "universal");
      kcp.bindDefaults("root:team");
      kcp.requireAccess();
      var url = kcp.front().url() + KcpRouter.PREFIX + "/clusters/root";

      var result = audit(url, auditorOn(server));

      assertThat(result.exitCode()).as(result.out()).isZero();
      assertThat(result.out()).contains("test/team").doesNotContain("kcp.io");
      assertThat(audit(url, server.token(server.newUser())).err()).contains("access denied");
    }
  }

  @Test
  void entersTheControlPlanesOfASpace() throws IOException {
    var server = AuditPlanes.shared().server;
    try (var space = Front.before(server)) {
      var inner =
          Pattern.compile(
              "/apis/spaces.upbound.io/v1beta1/namespaces/[^/]+/controlplanes/[^/]+/k8s(/.*)");
      space.when(
          request -> inner.matcher(request.url()).matches(),
          space.ifAllowed(
              server,
              "{resourceAttributes: {group: spaces.upbound.io, resource: controlplanes, subresource: k8s, verb: view}}",
              Front.answer(200, "{\"kind\":\"APIGroupList\",\"groups\":[]}")));

      var report = Json.parse(audit(space.url(), auditorOn(server)).out());

      assertThat(Json.texts(report, "planes")).anyMatch(plane -> plane.endsWith("good-pause"));
      assertThat(report.path("unread").toString())
          .doesNotContain("good-pause", "spaces.upbound.io");
    }
  }

  @Test
  void podsThatAreRefusedAreSkippedButPodsThatFailAreUnread() throws IOException {
    var server = AuditPlanes.shared().server;
    for (int status : List.of(403, 503)) {
      try (var front = Front.before(server)) {
        front.when(request -> request.url().startsWith("/api/v1/pods"), Front.status(status, "no"));

        var report = Json.parse(audit(front.url(), server.token("admin")).out());

        assertThat(report.path(status == 403 ? "skipped" : "unread").toString()).contains("pods");
        assertThat(report.path(status == 403 ? "unread" : "skipped").toString())
            .doesNotContain("pods");
      }
    }
  }
}
