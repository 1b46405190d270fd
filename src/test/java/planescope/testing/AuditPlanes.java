package planescope.testing;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planescope.model.Resource;
import tools.jackson.databind.node.ObjectNode;

/**
 * A tree of workspaces on a real server. For each audit rule it has an object named "bad"
 * something, and one named "good" something that differs only in what the rule looks at. None is
 * busy, which would make it stuck after ten minutes.
 */
public final class AuditPlanes {
  public static final String PASSWORD = "correct-horse-battery";
  private static AuditPlanes shared;

  public final ApiServer server =
      ApiServer.named(
          "audit",
          Stream.of(
                  "workspaces",
                  "workspacetypes",
                  "edgeclusters",
                  "apibindings",
                  "apiexports",
                  "apilifecycles",
                  "serviceimports",
                  "controlplanes")
              .map(name -> "/planescope/sample/schemas/" + name + ".yaml")
              .toArray(String[]::new));
  public final KcpRouter kcp = new KcpRouter(server);
  private final Admin admin = server.admin();

  /** Tests must leave it as it is. */
  public static synchronized AuditPlanes shared() {
    if (shared == null) {
      shared = new AuditPlanes();
    }
    return shared;
  }

  private AuditPlanes() {
    kcp.workspace("root:good-team", "universal");
    kcp.register("root:bad-team", "root:universal");
    kcp.workspace("root:bad-team", "{}", "{phase: Unavailable}");
    create("v1", "Namespace", "shop", "");
    mounts();
    bindings();
    services();
    definitions();
    pauses();
    pair(
        "apis.kcp.io/v1alpha1",
        "APILifecycle",
        "hook",
        "spec: {reference: db, hooks: {bind: {url: '%s://hooks.demo.test/bind?key="
            + PASSWORD
            + "'}}}",
        "http",
        "https");
    pair(
        "storage.k8s.io/v1",
        "CSIDriver",
        "driver",
        "spec: {tokenRequests: [{audience: '%s'}]}",
        "",
        "vault");
    kcp.create(
        "root",
        "{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: shop, annotations: {kubectl.kubernetes.io/last-applied-configuration: '{\"stringData\":{\"password\":\"%s\"}}'}}, stringData: {password: %1$s}}"
            .formatted(PASSWORD));
    create("v1", "Namespace", "good-leaver", "");
    var leaver = create("v1", "Namespace", "bad-leaver", "");
    admin.delete(leaver);
    admin.setStatus(
        leaver,
        "{conditions: [{type: NamespaceFinalizersRemaining, status: 'True', message: 'Some content has finalizers remaining: demo.test/hold'}]}");
    create("v1", "ConfigMap", "shop/settings", "data: {greeting: hello-there}");
  }

  /** For a user with these verbs on everything. */
  public Path kubeconfig(Path folder, String user, String verbs) {
    admin.grant(user, "", "*", "*", verbs);
    return Kubeconfigs.write(folder, url(), server.token(user));
  }

  public String url() {
    return kcp.front().url() + KcpRouter.PREFIX + "/clusters/root";
  }

  private String create(String apiVersion, String kind, String name, String body) {
    var parts = name.split("/", -1);
    return kcp.create(
        kind.equals("APIBinding") ? "root:good-team" : "root",
        "{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: '%s'}, %s}"
            .formatted(
                apiVersion, kind, parts[parts.length - 1], parts.length > 1 ? parts[0] : "", body));
  }

  private void pair(
      String apiVersion, String kind, String name, String body, String bad, String good) {
    create(apiVersion, kind, name.replaceFirst("[^/]+$", "bad-$0"), body.formatted(bad));
    create(apiVersion, kind, name.replaceFirst("[^/]+$", "good-$0"), body.formatted(good));
  }

  private void mounts() {
    pair(
        "mounts.shop.example/v1",
        "EdgeCluster",
        "mount",
        "spec: {site: x}, status: {phase: Ready, URL: '%s'}",
        "",
        "https://edge.demo.test");
    for (var name : List.of("bad-mount", "good-mount")) {
      kcp.register("root:" + name, "");
      kcp.workspace(
          "root:" + name,
          "{URL: 'https://edge.demo.test', mount: {ref: {apiVersion: mounts.shop.example/v1, kind: EdgeCluster, name: %s}}}"
              .formatted(name),
          "{phase: Ready, conditions: [{type: WorkspaceMountReady, status: 'True', lastTransitionTime: '2020-01-01T00:00:00Z'}]}");
    }
  }

  private void bindings() {
    var api = "apis.kcp.io/v1alpha2";
    var export = "reference: {export: {path: root, name: db}}";
    var claim = "permissionClaims: [{resource: secrets, verbs: [get], state: %s, selector: %s}]";
    var requesting =
        "status: {phase: Bound, exportPermissionClaims: [{resource: secrets, verbs: [%s]}]}";
    create(api, "APIExport", "db", "spec: {}");
    pair(
        api,
        "APIBinding",
        "binding",
        "spec: {" + export + "}, status: %s",
        PauseKinds.condition("APIExportValid", "False", "APIExportNotFound"),
        PauseKinds.condition("APIExportValid", "True", "Valid")
            .replaceFirst("\\{", "{phase: Bound, "));
    pair(
        api,
        "APIBinding",
        "answer",
        "spec: {"
            + export
            + ", %s}, status: {phase: Bound, exportPermissionClaims: [{resource: secrets, verbs: [get]}]}",
        "",
        claim.formatted("Rejected", "{matchAll: true}"));
    pair(
        api,
        "APIBinding",
        "grant",
        "spec: {"
            + export
            + ", "
            + claim.formatted("Accepted", "%s")
            + "}, "
            + requesting.formatted("get"),
        "{matchAll: true}",
        "{matchLabels: {app: db}}");
    pair(
        api,
        "APIBinding",
        "verbs",
        "spec: {"
            + export
            + ", "
            + claim.formatted("Accepted", "{matchLabels: {app: db}}")
            + "}, "
            + requesting,
        "delete",
        "get");
  }

  private void services() {
    admin.define(Kinds.crd("multicluster.x-k8s.io", "ServiceExport", "v1alpha1"));
    pair(
        "multicluster.x-k8s.io/v1alpha1",
        "ServiceExport",
        "shop/export",
        "status: %s",
        PauseKinds.condition("Conflict", "True", "PortConflict"),
        PauseKinds.condition("Conflict", "False", "NoConflicts")
            .replaceFirst("\\[", "[{type: Valid, status: 'True'}, "));
    pair(
        "multicluster.x-k8s.io/v1beta1",
        "ServiceImport",
        "shop/import",
        "spec: {type: Headless, ports: [{port: 80}]}, status: {clusters: [%s]}",
        "",
        "{cluster: eu}");
  }

  private void definitions() {
    var size = "size: {type: integer}";
    var width = "width: {type: integer}";
    define(VersionKinds.crd("demo.test", "Badloss", "v2", width, "v1", size));
    pair("demo.test/v2", "Badloss", "shop/shelf", "%s", "width: 3", "");
    admin.redefine(
        kcp.placedIn(
                "root",
                new Resource(VersionKinds.crd("demo.test", "Badloss", "v1", size, "v2", width)))
            .toString());
    define(VersionKinds.crd("demo.test", "Goodloss", "v1", size, "v2", size));

    define(VersionKinds.crd("demo.test", "Goodstore", "v2", size, "v1", size));
    for (var kind : List.of("Badage", "Goodage")) {
      var crd = VersionKinds.crd("demo.test", kind, "v2", size, "v1", size);
      ((ObjectNode) crd.at("/spec/versions/1")).put("deprecated", kind.equals("Badage"));
      define(crd);
    }
    var crates = define(VersionKinds.crd("demo.test", "Crate", "v1", size));
    pair("demo.test/v1", "Crate", "shop/crate", "size: %s", "9", "3");
    admin.patch(
        crates,
        "spec: "
            + VersionKinds.crd("demo.test", "Crate", "v1", "size: {type: integer, maximum: 5}")
                .path("spec"));
    create("demo.test/v1", "Badloss", "shop/narrow", "size: 1");
  }

  private String define(ObjectNode crd) {
    admin.define(kcp.placedIn("root", new Resource(crd)).toString());
    return "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/" + new Resource(crd).name();
  }

  private void pauses() {
    var longAgo = Instant.now().minus(Duration.ofHours(1));
    Map.of("bad-window", longAgo, "good-window", longAgo.plus(Duration.ofDays(1)))
        .forEach(
            (name, until) ->
                // Confirmed, or both would be stuck for a test that comes ten minutes later.
                admin.setStatus(
                    kcp.create(
                        "root",
                        "{apiVersion: batch/v1, kind: Job, metadata: {name: %s, namespace: shop, annotations: {planescope/pause-window: upgrade, planescope/pause-until: '%s'}}, spec: {suspend: true, template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}}"
                            .formatted(name, until)),
                    PauseKinds.condition("Suspended", "True", "JobSuspended")));
    pair(
        "batch/v1",
        "CronJob",
        "shop/job",
        "spec: {suspend: %s, schedule: '@daily', jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i, env: [{name: MODE, value: env-value}]}]}}}}}",
        "true",
        "false");
    pair(
        "spaces.upbound.io/v1beta1",
        "ControlPlane",
        "shop/pause",
        "spec: {crossplane: {state: Paused}}, status: %s",
        PauseKinds.condition("CrossplaneRunning", "False", "Pausing", longAgo),
        PauseKinds.condition("CrossplaneRunning", "False", "Paused", longAgo));
  }
}
