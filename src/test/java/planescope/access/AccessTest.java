package planescope.access;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.cli.Wiring;
import planescope.model.KindId;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.testing.ApiServer;
import planescope.testing.Failures;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Kubeconfigs;
import planescope.testing.Panels;
import planescope.testing.Sources;

class AccessTest {
  private static final String RBAC = "apiVersion: rbac.authorization.k8s.io/v1";

  private final Random random = new Random(10);
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  private Catalog open(Path kubeconfig, boolean readOnly) {
    return Wiring.planes(sources.of(List.of(kubeconfig), Map.of(), readOnly))
        .open(PlanePath.of("test"));
  }

  private Catalog open(ApiServer server, String user, boolean readOnly) {
    return open(
        Kubeconfigs.write(folder.resolve(user), server.url(), server.token(user)), readOnly);
  }

  private String any(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String some(String... choices) {
    return IntStream.rangeClosed(0, random.nextInt(3))
        .mapToObj(_ -> "'" + any(choices) + "'")
        .collect(joining(", ", "[", "]"));
  }

  private String rule(boolean mayNameUrls) {
    var verbs = "verbs: " + some("get", "list", "delete", "access", "*");
    return mayNameUrls && random.nextInt(4) == 0
        ? "{%s, nonResourceURLs: %s}".formatted(verbs, some("/", "/shop", "/shop/*", "/sho*", "*"))
        : "{%s, apiGroups: %s, resources: %s, resourceNames: %s}"
            .formatted(
                verbs,
                some("", "apps", "*"),
                some(
                    "pods",
                    "pods/log",
                    "pods/*",
                    "*/scale",
                    "deployments",
                    "deployments/scale",
                    "*"),
                random.nextInt(3) == 0 ? some("one", "two", "*") : "[]");
  }

  @Test
  void localAnswersEqualTheServersOnGeneratedRoles() {
    var server = ApiServer.named("trace");
    var admin = server.admin();
    var namespaces = new String[] {admin.newNamespace(), admin.newNamespace()};
    for (int i = 0; i < 30; i++) {
      boolean cluster = i % 2 == 0;
      admin.create(
          "{%s, kind: %s, metadata: {name: made-%d, namespace: '%s'}, rules: [%s, %s]}"
              .formatted(
                  RBAC,
                  cluster ? "ClusterRole" : "Role",
                  i / 2,
                  cluster ? "" : any(namespaces),
                  rule(cluster),
                  rule(cluster)));
    }
    for (int i = 0; i < 70; i++) {
      boolean cluster = i % 3 == 0;
      var subject =
          switch (random.nextInt(4)) {
            case 0 ->
                "{kind: Group, name: '%s'}"
                    .formatted(
                        any(
                            "team-0",
                            "team-1",
                            "team-2",
                            "person-1",
                            "system:serviceaccounts:" + namespaces[0],
                            "system:unauthenticated"));
            case 1 ->
                "{kind: ServiceAccount, name: robot-%d, namespace: '%s'}"
                    .formatted(
                        random.nextInt(3), cluster || random.nextBoolean() ? any(namespaces) : "");
            default -> "{kind: User, name: person-%d}".formatted(random.nextInt(8));
          };
      admin.create(
          "{%s, kind: %s, metadata: {name: made-%d, namespace: '%s'}, subjects: [%s], roleRef: {kind: %s, name: made-%d}}"
              .formatted(
                  RBAC,
                  cluster ? "ClusterRoleBinding" : "RoleBinding",
                  i,
                  cluster ? "" : any(namespaces),
                  subject,
                  cluster ? "ClusterRole" : any("ClusterRole", "Role"),
                  random.nextInt(17)));
    }
    // The authorizer's caches have caught up once they hold this later binding.
    admin.grant(server.newUser(), "", "", "pods", "get");
    admin.grant(server.newUser(), namespaces[0], "", "pods", "get");
    var live = open(server, "admin", false);
    var rbac = Rbac.read(open(server, "admin", true), "", false);
    int allowed = 0;
    for (int i = 0; i < 1500; i++) {
      var user =
          any(
              "person-" + random.nextInt(9),
              "person-" + random.nextInt(9),
              AccessQuestion.serviceAccount(any(namespaces), "robot-" + random.nextInt(3)),
              "",
              "system:anonymous");
      AccessQuestion.Target target =
          random.nextInt(5) == 0
              ? new AccessQuestion.Url(any("/", "/shop", "/shop/a", "/shot", "/healthz", "/api"))
              : new AccessQuestion.Objects(
                  new KindId(any("", "apps", "batch"), any("pods", "deployments", "jobs", "*")),
                  any("", "", "log", "scale"),
                  any("", namespaces[0], namespaces[1]),
                  any("", "one", "three"));
      var question =
          new AccessQuestion(
              user,
              user.isEmpty() || random.nextInt(3) == 0
                  ? List.of("team-" + random.nextInt(4))
                  : List.of(),
              any("get", "list", "delete", "access", "create", "*"),
              target);
      var servers = AccessAnswer.to(question, live);
      assertThat(servers.isPartial()).isFalse();
      assertThat(!rbac.allowing(question).isEmpty())
          .as("%s: %s", question, servers.reasons())
          .isEqualTo(servers.allowed());
      if (i % 100 == 0) {
        assertThat(AccessAnswer.to(question, open(server, "admin", true)))
            .extracting(AccessAnswer::allowed, AccessAnswer::isPartial)
            .containsExactly(servers.allowed(), true);
      }
      allowed += servers.allowed() ? 1 : 0;
    }
    assertThat(allowed).isBetween(200, 1300);
  }

  @Test
  void withFewRightsTheAnswerIsPartialAndSaysWhatIsUnread() {
    var server = ApiServer.shared();
    var admin = server.admin();
    var namespace = admin.newNamespace();
    var asker = server.newUser();
    admin.grant(asker, namespace, Rbac.GROUP, "*", "list");
    admin.create(
        "{%s, kind: Role, metadata: {name: reader, namespace: %s}, rules: [{verbs: [get], apiGroups: [''], resources: [pods/log]}]}"
            .formatted(RBAC, namespace));
    admin.create(
        "{%s, kind: RoleBinding, metadata: {name: night, namespace: %s}, subjects: [{kind: Group, name: on-call}], roleRef: {kind: Role, name: reader}}"
            .formatted(RBAC, namespace));
    var catalog = open(server, asker, false);

    var answer =
        AccessAnswer.to(
            new AccessQuestion(
                "",
                List.of("on-call"),
                "get",
                AccessQuestion.target(catalog, "po/log", namespace, "")),
            catalog);

    assertThat(answer)
        .extracting(AccessAnswer::allowed, AccessAnswer::isPartial)
        .containsExactly(true, true);
    assertThat(String.join("\n", answer.reasons()))
        .contains(
            "/night gives on-call the Role reader",
            "You may not create access reviews",
            "ClusterRoleBindings",
            "RoleBindings outside " + namespace);
    assertThat(Panels.text(new AccessBoard().read(catalog, _ -> {})))
        .contains("This list is incomplete");
    Failures.assertFails(
        () -> AccessQuestion.target(catalog, "secrest", "", ""),
        PlaneException.Reason.INVALID,
        "no kind \"secrest\"");
  }

  @Test
  void inKcpARightCountsOnlyForThoseWhoMayEnter() {
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      kcp.workspace("root:team", "team");
      kcp.create(
          "root:team",
          "{%s, kind: ClusterRole, metadata: {name: secret-reader}, rules: [{verbs: [get], apiGroups: [''], resources: [secrets]}]}"
              .formatted(RBAC));
      kcp.create(
          "root:team",
          "{%s, kind: ClusterRoleBinding, metadata: {name: readers}, subjects: [{kind: User, name: analyst}], roleRef: {kind: ClusterRole, name: secret-reader}}"
              .formatted(RBAC));
      kcp.create(
          "root:team",
          "{%s, kind: ClusterRoleBinding, metadata: {name: door}, subjects: [{kind: Group, name: staff}], roleRef: {kind: ClusterRole, name: 'system:kcp:workspace:access'}}"
              .formatted(RBAC));
      var catalog = open(kcp.kubeconfig(folder, "root:team"), true);
      var secrets = AccessQuestion.target(catalog, "secrets", "default", "");

      var outside =
          AccessAnswer.to(new AccessQuestion("analyst", List.of(), "get", secrets), catalog);

      assertThat(outside.allowed()).isFalse();
      assertThat(outside.reasons().getFirst()).contains("the verb \"access\" on the path /");
      assertThat(
              AccessAnswer.to(
                      new AccessQuestion("analyst", List.of("staff"), "get", secrets), catalog)
                  .allowed())
          .isTrue();
      assertThat(
              AccessAnswer.to(
                      new AccessQuestion(
                          "",
                          List.of("staff"),
                          "access",
                          AccessQuestion.target(catalog, "/", "", "")),
                      catalog)
                  .allowed())
          .isTrue();
      assertThat(
              AccessAnswer.to(new AccessQuestion("", List.of("staff"), "get", secrets), catalog)
                  .allowed())
          .isFalse();
      assertThat(Panels.text(new AccessBoard().read(catalog, _ -> {})))
          .contains(
              "staff (Group) | system:kcp:workspace:access (ClusterRole, grants workspace access)",
              "analyst (User) | secret-reader (ClusterRole) |");
    }
  }
}
