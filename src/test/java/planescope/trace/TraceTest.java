package planescope.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.cli.Wiring;
import planescope.health.Conventions;
import planescope.panel.Panel;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Panels;
import planescope.testing.Sources;
import planescope.testing.Values;
import planescope.testing.Workloads;

class TraceTest {
  private static final PlanePath TOP = PlanePath.of("test");
  private static final String GROUP = "trace.demo.test";
  private static final String NOT_READY =
      "{conditions: [{type: Ready, status: 'False', reason: Creating}]}";
  private static final String READY =
      "{conditions: [{type: Ready, status: 'True'}, {type: Synced, status: 'True'}]}";
  private static ApiServer server;

  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  private final Workloads workloads = new Workloads(admin, namespace);
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  @BeforeAll
  static void defineKinds() {
    server = ApiServer.named("trace");
    Stream.of(
            Kinds.crdInCategory(GROUP, "Store", "claim"),
            Kinds.crdInCategory(GROUP, "XStore", "composite").replace("Namespaced", "Cluster"),
            Kinds.crdInCategory(GROUP, "App", "composite"),
            Kinds.crdInCategory(GROUP, "Disk", "managed").replace("Namespaced", "Cluster"),
            Kinds.crdInCategory(GROUP, "Gadget", "other"),
            Kinds.crdInCategory("pkg.crossplane.io", "Provider", "pkg")
                .replace("Namespaced", "Cluster"),
            Kinds.crdInCategory("pkg.crossplane.io", "ProviderRevision", "pkgrev")
                .replace("Namespaced", "Cluster"))
        .forEach(server.admin()::define);
  }

  private String create(String kind, String name, String metadata, String spec, String status) {
    return admin.create(
        "{apiVersion: %s/v1, kind: %s, metadata: {name: %s, %s}, spec: %s, status: %s}"
            .formatted(
                kind.startsWith("Provider") ? "pkg.crossplane.io" : GROUP,
                kind,
                name,
                metadata,
                spec,
                status));
  }

  private static String reference(String kind, String name) {
    return "{apiVersion: %s/v1, kind: %s, name: %s}".formatted(GROUP, kind, name);
  }

  private List<Panel> trace(String path, String user) {
    var object = admin.get(path);
    var tree = sources.readOnlyTree(Kubeconfigs.write(folder, server.url(), server.token(user)));
    var catalog = tree.open(TOP);
    var kind = catalog.served(object.apiVersion().group(), object.kind()).orElseThrow();
    return new TraceInspector(tree, Wiring.judge(tree))
        .inspect(new PlaneObject(catalog, kind, object), _ -> {});
  }

  private List<Panel> trace(String path) {
    return trace(path, "admin");
  }

  private static String outline(List<Panel> panels) {
    return panels.getLast().blocks().getFirst().text();
  }

  @Test
  void aProviderLeadsWithItsCrashingPodAndThatPodsEvents() {
    var provider =
        create(
            "Provider",
            "dns",
            "",
            "{}",
            "{conditions: [{type: Installed, status: 'True'}, {type: Healthy, status: 'False', reason: UnhealthyPackageRevision}]}");
    var revision =
        create(
            "ProviderRevision",
            "dns-1",
            workloads.ownedBy(provider),
            "{}",
            "{conditions: [{type: RuntimeHealthy, status: 'False'}]}");
    var set =
        workloads.scaled(
            "ReplicaSet",
            "dns-1-a",
            workloads.ownedBy(
                workloads.scaled("Deployment", "dns-1", workloads.ownedBy(revision))));
    workloads.pod("fine", workloads.ownedBy(set), "", Workloads.RUNNING);
    workloads.pod("stranger", "", "", Workloads.CRASHING);
    var pod = workloads.pod("sick", workloads.ownedBy(set), "", Workloads.CRASHING);
    workloads.warn(pod, "BackOff", "Back-off restarting failed container");
    workloads.warn(set, "Elsewhere", "about another object");

    var panels = trace(provider);

    assertThat(panels.getFirst().text())
        .contains(
            "Deepest failure",
            "Pod " + namespace + "/sick",
            "CrashLoopBackOff",
            "exit code 137 (OOMKilled)",
            "Back-off restarting failed container")
        .doesNotContain("Elsewhere");
    assertThat(outline(panels))
        .isEqualTo(
            """
        Provider dns: Unhealthy
          ProviderRevision dns-1: Unhealthy
            Deployment dns-1: Rolling out
              ReplicaSet dns-1-a: CrashLoopBackOff
                Pod sick: CrashLoopBackOff
                Pod fine: Running""");
    assertThat(outline(trace(pod)))
        .startsWith("Provider dns: Unhealthy\n")
        .endsWith("        Pod sick: CrashLoopBackOff");
  }

  @Test
  void aClaimLeadsThroughNestedCompositesToTheManagedResourceThatFails() {
    var claim =
        create(
            "Store",
            "orders",
            "namespace: " + namespace,
            "{resourceRef: %s}".formatted(reference("XStore", "outer")),
            NOT_READY);
    var outer =
        create(
            "XStore",
            "outer",
            "",
            "{claimRef: {apiVersion: %s/v1, kind: Store, name: orders, namespace: %s}, resourceRefs: [%s, %s]}"
                .formatted(
                    GROUP, namespace, reference("Disk", "good"), reference("XStore", "inner")),
            NOT_READY);
    var inner =
        create(
            "XStore",
            "inner",
            workloads.ownedBy(outer),
            "{resourceRefs: [%s]}".formatted(reference("Disk", "bad")),
            NOT_READY);
    create("Disk", "good", workloads.ownedBy(outer), "{}", READY);
    var bad =
        create(
            "Disk",
            "bad",
            workloads.ownedBy(inner),
            "{}",
            "{conditions: [{type: Ready, status: 'False', reason: Creating}, {type: Synced, status: 'False', reason: ReconcileError, message: quota exceeded}]}");
    workloads.warn(bad, "CannotCreateExternalResource", "the cloud said no");

    var panels = trace(claim);

    assertThat(panels.getFirst().text())
        .contains(
            "Disk bad", "Synced is False (ReconcileError): quota exceeded", "the cloud said no");
    assertThat(outline(panels))
        .isEqualTo(
            """
        Store orders: Pending
          XStore outer: Pending
            XStore inner: Pending
              Disk bad: Not synced
            Disk good: Ready""");
    assertThat(outline(trace(bad))).startsWith("Store orders: Pending\n  XStore outer");
  }

  @Test
  void aNamespacedCompositeOfCrossplane2NamesWhatIsMissingAndWhatMayNotBeRead() {
    var app =
        create(
            "App",
            "web",
            "namespace: " + namespace,
            "{crossplane: {resourceRefs: [{apiVersion: apps/v1, kind: Deployment, name: web}, %s]}}"
                .formatted(reference("Gadget", "gone")),
            NOT_READY);
    var set =
        workloads.scaled(
            "ReplicaSet",
            "web-a",
            workloads.ownedBy(workloads.scaled("Deployment", "web", workloads.ownedBy(app))));
    workloads.pod(
        "waiting",
        workloads.ownedBy(set),
        "",
        "{phase: Pending, conditions: [{type: PodScheduled, status: 'False', reason: Unschedulable, message: no node has room}]}");

    assertThat(Panels.text(trace(app)))
        .contains("no node has room", "      Pod waiting: Unschedulable", "  Gadget gone: Missing");

    var user = server.newUser();
    admin.grant(user, namespace, GROUP, "*", "get, list");
    assertThat(Panels.text(trace(app, user)))
        .contains("Deployment web: Not readable", "This may be incomplete", "Gadget gone: Missing");
  }

  @Test
  void findsWhatAnyKindOwnsAndSurvivesACycle() {
    var one = create("Gadget", "one", "namespace: " + namespace, "{}", READY);
    var two =
        create(
            "Gadget",
            "two",
            "namespace: " + namespace + ", " + workloads.ownedBy(one),
            "{}",
            NOT_READY);
    admin.patch(one, "{metadata: {" + workloads.ownedBy(two) + "}}");
    admin.create(
        "{apiVersion: v1, kind: Secret, metadata: {name: login, namespace: %s, %s}, stringData: {a: hunter2}}"
            .formatted(namespace, workloads.ownedBy(two)));

    assertThat(Panels.text(trace(one)))
        .contains(
            "Deepest failure\nGadget " + namespace + "/two",
            "    Gadget two: Pending\n      Secret login")
        .doesNotContain("hunter2", "incomplete");
  }

  @Test
  void namesTheFinalizersAndChildrenThatHoldADeletion() {
    var doomed =
        create(
            "Gadget",
            "doomed",
            "namespace: " + namespace + ", finalizers: [demo.test/cleanup]",
            "{}",
            READY);
    admin.create(
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: held, namespace: %s, finalizers: [demo.test/keep], %s}}"
            .formatted(namespace, workloads.ownedBy(doomed)));
    admin.create(
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: loose, namespace: %s, %s}}"
            .formatted(
                namespace, workloads.ownedBy(doomed).replace("Deletion: true", "Deletion: false")));
    admin.send("DELETE", doomed, "{\"propagationPolicy\": \"Foreground\"}").ok();

    assertThat(trace(doomed).getFirst().text())
        .contains(
            "What holds its deletion",
            "demo.test/cleanup | The controller that added it",
            "foregroundDeletion | The garbage collector",
            "/held | Blocks deletion | demo.test/keep",
            "/loose | If a finalizer waits for it");
  }

  @Test
  void aHealthyObjectSaysSo() {
    var quiet =
        create(
            "Gadget",
            "quiet",
            "namespace: " + namespace,
            "{}",
            "{conditions: [{type: Ready, status: 'True'}, {type: ScalingLimited, status: 'False'}, {type: Synced, status: 'False', reason: ReconcilePaused}]}");
    assertThat(Panels.text(trace(quiet)))
        .contains(
            "Neither this object nor anything found below it is failing", "Gadget quiet: Paused");
  }

  @Test
  void anEvictedPodLeadsOnlyIfNothingElseExplainsTheFailure() {
    var set = workloads.scaled("ReplicaSet", "web", "");
    workloads.pod(
        "old",
        workloads.ownedBy(set),
        "",
        "{phase: Failed, reason: Evicted, message: low on memory}");
    assertThat(trace(set).getFirst().text()).contains("/old", "Evicted. low on memory");

    admin.patch(
        set + "/status",
        "{status: {conditions: [{type: ReplicaFailure, status: 'True', message: exceeded quota}]}}");
    assertThat(trace(set).getFirst().text()).contains("exceeded quota").doesNotContain("/old");

    admin.patch(set + "/status", "{status: {readyReplicas: 2, conditions: []}}");
    assertThat(trace(set).getFirst().text())
        .contains("Nothing is failing but Pods that have ended");
  }

  @Test
  void looksBelowAnObjectThatSaysNothing() {
    var top = create("Gadget", "top", "namespace: " + namespace, "{}", READY);
    var mute =
        create(
            "Gadget",
            "mute",
            "namespace: " + namespace + ", " + workloads.ownedBy(top),
            "{}",
            "{}");
    workloads.pod("sick", workloads.ownedBy(mute), "", Workloads.CRASHING);
    assertThat(trace(top).getFirst().text()).contains("/sick");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      {} | {type: Healthy, status: Unknown, message: no dependencies} | no dependencies
      {} | {type: Progressing, status: 'False', reason: ProgressDeadlineExceeded} | ProgressDeadlineExceeded
      {} | {type: Progressing, status: 'False', reason: AsExpected} | Ready
      {deletionTimestamp: '2026-01-01T00:00:00Z'} | {type: Synced, status: 'False', message: bucket not empty} | bucket not empty
      """)
  void readsConditionsBesideAGoodOne(String metadata, String condition, String expected) {
    var readiness =
        Conventions.of(
                Values.resource(
                    "{apiVersion: demo.test/v1, kind: Gadget, metadata: %s, status: {conditions: [{type: Installed, status: 'True'}, %s]}}"
                        .formatted(metadata, condition)))
            .orElseThrow();
    assertThat(readiness.health().needsAttention() ? readiness.why() : readiness.health().word())
        .contains(expected);
  }
}
