package planescope.pause;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Waiting.eventually;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import planescope.action.Batch;
import planescope.action.BatchItem;
import planescope.audit.Audit;
import planescope.audit.AuditScope;
import planescope.cli.Wiring;
import planescope.model.KindId;
import planescope.panel.Panel;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Front;
import planescope.testing.Panels;
import planescope.testing.Values;

class MaintenanceWindowTest extends PauseFixture {
  private static final String PAUSED = "crossplane.io/paused";
  private static final String UNTIL = "planescope/pause-until";

  private final String name = Admin.unique("upgrade");

  private String bucket(String bucket) {
    return create("cloud.demo.test/v1", "Bucket", bucket, "{}");
  }

  private Batch planWindow(Map<String, String> answers, String... paths) {
    return actions.review(
        new PauseAction(pauses, true),
        catalog,
        Stream.of(paths).map(path -> at(path).ref()).toList(),
        answers);
  }

  private Batch planWindow(String... paths) {
    return planWindow(Map.of("window", name, "reason", "New disks", "until", "2h"), paths);
  }

  /** As a colleague would, whose app has seen nothing. */
  private WindowSearch afresh() {
    return new WindowSearch(tree, new Pauses(), name);
  }

  private Batch planResume() {
    return actions.review(new ResumeWindowAction(afresh()), catalog, List.of(), Map.of());
  }

  private String panel() {
    return new PausedBoard(tree, pauses)
        .read(catalog, _ -> {}).stream()
            .filter(panel -> panel.title().equals(name))
            .findFirst()
            .orElseThrow()
            .text();
  }

  private void byHand(String path, String value) {
    admin.patch(
        path + "?fieldManager=kubectl-annotate",
        "metadata: {annotations: {%s: %s}}".formatted(PAUSED, value));
  }

  @Test
  void theAnnotationsGoInThePausesOwnPatchAndWhatWasPausedNeverJoins() {
    var fresh = bucket("fresh");
    var earlier = bucket("earlier");
    var otherWay = create("cloud.demo.test/v1", "Bucket", "other-way", "{managementPolicies: []}");
    byHand(earlier, "'true'");

    var plan = planWindow(fresh, earlier, otherWay);
    assertThat(send(plan)).isEmpty();

    assertThat(plan.items().get(1).outcome().describe())
        .contains("does not join the window", "by kubectl-annotate since");
    assertThat(front.seen()).filteredOn(Front.Seen::isRealWrite).hasSize(1);
    var annotations = admin.get(fresh).annotations();
    assertThat(annotations)
        .containsOnlyKeys(
            PAUSED,
            "planescope/pause-window",
            "planescope/pause-reason",
            "planescope/pause-by",
            UNTIL)
        .containsValues(name, "New disks", System.getProperty("user.name") + " as u");
    assertThat(Instant.parse(annotations.get(UNTIL)))
        .isCloseTo(
            Instant.now().plus(Duration.ofHours(2)), Assertions.within(5, ChronoUnit.MINUTES));
    assertThat(admin.get(otherWay).annotations()).isEmpty();
  }

  @Test
  void objectsJoinByNameAndThePanelCountsWhatIsConfirmed() {
    var first = bucket("first");
    send(planWindow(first, bucket("second")));
    report(first, "Synced", "False", "ReconcilePaused");
    assertThat(panel())
        .contains(
            "1 of 2 confirmed", "Asked: ", "Partly confirmed: ", "Due: ", "New disks. Opened by");

    var tenant = create("kamaji.clastix.io/v1alpha1", "TenantControlPlane", "late", "{}");
    send(planWindow(Map.of("window", name), tenant));

    assertThat(PauseAnnotations.valuesOn(admin.get(tenant)))
        .isEqualTo(PauseAnnotations.valuesOn(admin.get(first)));
    assertThat(panel()).contains("1 of 2 confirmed, and 1 more in effect");
    assertThatThrownBy(() -> planWindow(Map.of("window", "unheard-of"), first))
        .hasMessageContaining("needs an end");
    assertThatThrownBy(() -> planWindow(Map.of("until", "2h"), first))
        .hasMessageContaining("a name");
  }

  @Test
  void resumingAWindowLiftsNoPauseThatItDidNotSet() {
    var plain = bucket("plain");
    var pausedAgain = bucket("paused-again");
    var twice = bucket("twice");
    send(planWindow(plain, pausedAgain, twice));
    byHand(pausedAgain, "null");
    byHand(pausedAgain, "'true'");
    admin.patch(twice + "?fieldManager=kubectl-patch", "spec: {managementPolicies: []}");
    assertThat(panel())
        .contains(
            "/paused-again (Bucket) | test | Resumed elsewhere",
            "0 of 2 confirmed, and 1 resumed elsewhere");
    assertThat(planResume().ready())
        .filteredOn(BatchItem::isCleanUp)
        .singleElement()
        .satisfies(item -> assertThat(item.title()).endsWith("/paused-again"));

    var plan = planResume();
    assertThat(send(plan)).isEmpty();

    assertThat(plan.notes())
        .anyMatch(note -> note.contains("/twice stays paused by spec.managementPolicies"));
    assertThat(admin.get(plain).annotations()).isEmpty();
    assertThat(admin.get(pausedAgain).annotations()).containsOnlyKeys(PAUSED);
    assertThat(admin.get(twice).annotations()).isEmpty();
    assertThat(state(twice)).containsExactly("Empty management policies: Pausing");
  }

  @Test
  void aPauseBetweenTheReviewAndTheWriteIsLeftAlone() {
    var taken = bucket("taken");
    var retaken = bucket("retaken");
    var pause = planWindow(taken, retaken);
    byHand(taken, "'true'");
    assertThat(send(pause)).singleElement().asString().contains("/taken", "since the review");

    var resume = planResume();
    annotate(retaken, "planescope/pause-window", "another");

    assertThat(send(resume)).singleElement().asString().contains("/retaken", "since the review");
    assertThat(admin.get(taken).annotations()).containsOnlyKeys(PAUSED);
    assertThat(admin.get(retaken).annotation(PAUSED)).isEqualTo("true");
  }

  @Test
  void aWindowSpansPlanes() {
    var inner = ApiServer.shared();
    var controlPlane =
        create("spaces.upbound.io/v1beta1", "ControlPlane", "inner", "{crossplane: {}}");
    front.route(controlPlane + "/k8s", inner);
    var path =
        inner
            .admin()
            .apply(
                "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: %s}, spec: %s}"
                    .formatted(inner.admin().newNamespace(), DEPLOYMENT));
    var below =
        tree.open(
            PlanePath.of("test")
                .then(new PlanePath.Step(PlanePath.Role.CONTROL_PLANE, namespace, "inner")));
    var deployment =
        new PlaneObject(
            below, below.served(KindId.DEPLOYMENTS).orElseThrow(), inner.admin().get(path));
    var outer = bucket("outer");
    send(
        actions.review(
            new PauseAction(pauses, true),
            catalog,
            List.of(at(outer).ref(), deployment.ref()),
            Map.of("window", name, "until", "1h")));
    assertThat(inner.admin().get(path).text("spec", "paused")).isEqualTo("true");

    assertThat(send(actions.review(new ResumeWindowAction(afresh()), below, List.of(), Map.of())))
        .isEmpty();

    assertThat(admin.get(outer).annotations()).isEmpty();
    assertThat(inner.admin().get(path).text("spec", "paused")).isEmpty();
    assertThat(inner.admin().get(path).annotations().keySet())
        .noneMatch(key -> key.startsWith("planescope/"));
  }

  @Test
  void aWindowPastItsEndIsOverdueUntilItIsExtended() {
    var path = bucket("one");
    report(path, "Synced", "False", "ReconcilePaused");
    byHand(
        path,
        "'true', planescope/pause-window: %s, %s: '2020-01-01T00:00:00Z'".formatted(name, UNTIL));
    Supplier<List<String>> findings =
        () ->
            Audit.run(
                    tree, Wiring.judge(tree), PlanePath.of("test"), AuditScope.EVERYTHING, _ -> {})
                .findings()
                .stream()
                .filter(finding -> finding.name().namespace().equals(namespace))
                .map(finding -> finding.rule().id())
                .toList();
    assertThat(findings.get()).containsExactlyInAnyOrder("pause-overdue", "paused");
    assertThat(panel()).contains("past its end", "Paused (overdue)");

    send(
        actions.review(
            new ExtendWindowAction(afresh()), catalog, List.of(), Map.of("until", "30m")));

    assertThat(Instant.parse(admin.get(path).annotation(UNTIL)))
        .isCloseTo(
            Instant.now().plus(Duration.ofMinutes(30)), Assertions.within(5, ChronoUnit.MINUTES));
    assertThat(findings.get()).containsExactly("paused");
  }

  @Test
  void anyOtherResumeLeavesOtherPeoplesPausesUnticked() {
    var mine = bucket("mine");
    var byKubectl = bucket("by-kubectl");
    var colleagues = bucket("colleagues");
    set(true, "", mine);
    byHand(byKubectl, "'true'");
    send(planWindow(colleagues));
    annotate(colleagues, "planescope/pause-by", "night-shift as u");

    var plan = plan(false, "", false, mine, byKubectl, colleagues);
    assertThat(plan.items()).map(BatchItem::isTicked).containsExactly(true, false, false);
    assertThat(plan.items().get(1).remark()).startsWith("paused by kubectl-annotate since 20");
    assertThat(plan.items().get(2).remark())
        .startsWith("paused by night-shift as u in the window " + name + " since 20");
    assertThat(send(plan.ticking(List.of(plan.items().get(2)), true))).isEmpty();

    assertThat(List.of(mine, byKubectl, colleagues))
        .filteredOn(path -> !admin.get(path).annotations().isEmpty())
        .containsExactly(byKubectl);
  }

  @Test
  void warnsOnlyWhereAGitOpsToolOwnsTheSwitch() {

    Map.of("owned", DEPLOYMENT.replaceFirst("\\{", "{paused: true, "), "free", DEPLOYMENT)
        .forEach(
            (object, spec) ->
                admin.kubectl(
                    Values.yaml(
                            "{apiVersion: apps/v1, kind: Deployment, metadata: {name: %s, namespace: %s, labels: {kustomize.toolkit.fluxcd.io/name: shop, kustomize.toolkit.fluxcd.io/namespace: flux-system}}, spec: %s}"
                                .formatted(object, namespace, spec))
                        .toString(),
                    "apply",
                    "--server-side",
                    "--field-manager=kustomize-controller",
                    "--filename=-"));
    var deployments = "/apis/apps/v1/namespaces/" + namespace + "/deployments/";

    var owned = allTicked(plan(false, "", false, deployments + "owned"));

    assertThat(owned.warns()).isTrue();
    assertThat(wordsOf(owned))
        .contains(
            "is set by kustomize-controller, which will flip it back",
            "Pause Kustomization flux-system/shop too");
    assertThat(planWindow(deployments + "free").warns()).isFalse();
  }

  @Test
  void anObjectOfAnyKindThatFluxLeavesAloneIsListedAndResumed() {
    var path =
        admin.create(
            "{apiVersion: v1, kind: ConfigMap, metadata: {name: held, namespace: %s, labels: {kustomize.toolkit.fluxcd.io/name: shop}, annotations: {kustomize.toolkit.fluxcd.io/reconcile: disabled}}}"
                .formatted(namespace));
    assertThat(Panels.text(new PausedBoard(tree, pauses).read(catalog, _ -> {})))
        .contains(namespace + "/held (ConfigMap) | test | Reconcile disabled");

    set(false, "", path);

    assertThat(admin.get(path).annotations()).isEmpty();
  }

  @Test
  void aScaleToZeroKeepsTheCountThatItReplaces() {
    var path =
        create(
            "kamaji.clastix.io/v1alpha1",
            "TenantControlPlane",
            "one",
            "{controlPlane: {deployment: {replicas: 5}}}");
    set(true, "Kamaji sleep", path);
    assertThat(state(path)).containsExactly("Kamaji sleep: Going to sleep");

    assertThat(set(false, "", path)).contains("goes back to 5 replicas");

    assertThat(admin.get(path).text("spec", "controlPlane", "deployment", "replicas"))
        .isEqualTo("5");
    assertThat(admin.get(path).annotations()).isEmpty();
  }

  @Test
  void resumingAnArgoRolloutClearsBothOfItsPauses() {
    var path = create("argoproj.io/v1alpha1", "Rollout", "one", "{paused: true}");
    admin.setStatus(
        path, "{phase: Paused, currentStepIndex: 2, pauseConditions: [{reason: CanaryPauseStep}]}");

    assertThat(set(false, "", path)).contains("promotes the rollout");

    assertThat(admin.get(path).text("spec", "paused")).isEqualTo("false");
    assertThat(admin.get(path).json().path("status"))
        .isEqualTo(Values.yaml("{phase: Paused, currentStepIndex: 2}"));
  }

  @Test
  void hibernatingSaysWhatStandsInItsWayInGardenersWords() {
    var path =
        create(
            "core.gardener.cloud/v1beta1",
            "Shoot",
            "one",
            "{hibernation: {schedules: [{end: '0 6 * * *'}]}}");
    admin.setStatus(
        path,
        "{constraints: [{type: HibernationPossible, status: 'False', message: A webhook would block the wake-up}]}");

    var plan = plan(true, "", false, path);

    assertThat(plan.label().doneTo("it")).isEqualTo("Hibernated it");
    assertThat(wordsOf(plan))
        .contains(
            "has a hibernation schedule",
            "A webhook would block the wake-up",
            "every workload stops");
  }

  @Test
  void anInactiveWorkspaceStillShowsItsLogicalCluster() {
    var cluster =
        "{\"apiVersion\": \"core.kcp.io/v1alpha1\", \"kind\": \"LogicalCluster\", \"metadata\": {\"name\": \"cluster\", \"annotations\": {\"core.kcp.io/inactive\": \"true\"}}, \"status\": {\"phase\": \"Inactive\"}}";
    front.when(
        request -> !request.url().contains("/logicalclusters"),
        Front.status(403, "logical cluster is marked inactive"));
    front.when(
        request -> request.url().contains("/logicalclusters/cluster"), Front.answer(200, cluster));
    front.when(
        request -> request.url().contains("/logicalclusters?"),
        Front.answer(200, "{\"items\": [" + cluster + "]}"));

    assertThat(Panels.text(new PausedBoard(tree, pauses).read(catalog, _ -> {})))
        .contains(
            "cluster (LogicalCluster) | test | Inactive",
            "every other kind | The workspace is inactive.");
  }

  @Test
  void annotationsThatARollbackCopiesBackOpenNoWindow() {
    admin.patch(
        bucket("rolled-back") + "?fieldManager=kubectl",
        "metadata: {annotations: {planescope/pause-window: %s}}".formatted(name));

    assertThat(new PausedBoard(tree, pauses).read(catalog, _ -> {}))
        .extracting(Panel::title)
        .doesNotContain(name);
  }

  @Test
  void extendingAWindowLeavesItsPauseWaiting() {
    var path = bucket("slow");
    send(planWindow(path));

    assertThat(
            send(
                actions.review(
                    new ExtendWindowAction(afresh()), catalog, List.of(), Map.of("until", "30m"))))
        .isEmpty();
    report(path, "Synced", "False", "ReconcilePaused");

    eventually(() -> assertThat(actions.reports()).anyMatch(text -> text.startsWith("Paused ")));
  }
}
