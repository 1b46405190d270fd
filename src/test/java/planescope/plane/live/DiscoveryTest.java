package planescope.plane.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.Catalog;
import planescope.plane.CrdSource;
import planescope.plane.Discovery;
import planescope.schema.Definition;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Sources;

class DiscoveryTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  @AutoClose private final Sources sources = new Sources();
  @AutoClose private final Front front = Front.before(server);
  @TempDir Path folder;

  private Catalog catalog(String user) {
    return sources.catalog(folder, front.url(), server.token(user));
  }

  /** As kcp does. */
  private void answerWithClassicDiscovery() {
    front.when(
        request -> request.url().matches("/apis?"),
        exchange ->
            Front.answer(200, admin.send("GET", exchange.getRequestURI().toString(), "").body())
                .handle(exchange));
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void findsKindsByAnyNameWithoutAnyRights(boolean classic) {
    if (classic) {
      answerWithClassicDiscovery();
    }
    var discovery = catalog(server.newUser()).plane().discover(_ -> {});
    assertThat(
            Stream.of("svcim", "ServiceImport", "serviceimports.multicluster.x-k8s.io")
                .map(word -> discovery.resolve(word).orElseThrow()))
        .allSatisfy(
            kind -> {
              assertThat(kind.versions()).containsExactly("v1beta1", "v1alpha1");
              assertThat(kind.namespaced()).isTrue();
              assertThat(kind.title()).isEqualTo("ServiceImports");
            });
    assertThat(discovery.resolve("events").orElseThrow().id()).isEqualTo(KindId.EVENTS);
    assertThat(discovery.kinds()).noneMatch(kind -> kind.id().plural().contains("/"));
  }

  @Test
  void aFailingGroupAndAHangingOneCostOnlyThemselves() {
    answerWithClassicDiscovery();
    var release = new CountDownLatch(1);
    var mend =
        front.when(
            request -> request.url().equals("/apis/batch/v1"), Front.answer(503, "Not available."));
    front.when(
        request -> request.url().equals("/apis/apps/v1"),
        Front.after(release, exchange -> front.forward(exchange, server, "")));
    var catalog = catalog("admin");

    assertThat(catalog.find(Kinds.WIDGETS.id())).isPresent();
    assertThat(catalog.find(new KindId("batch", "jobs"))).isEmpty();
    assertThat(catalog.known().orElseThrow().resolve("deploy")).isEmpty();
    assertThat(catalog.known().orElseThrow().gaps())
        .contains(new Discovery.Gap("batch/v1", "The server answered HTTP 503: Not available."));

    mend.run();
    release.countDown();
    eventually(
        () -> {
          catalog.retry();
          assertThat(catalog.known().orElseThrow().kinds())
              .extracting(Kind::name)
              .contains("Job", "Deployment");
        });
  }

  @Test
  void marksAGroupThatTheServerReportsAsStale() {
    var broken =
        admin.create(
            "{apiVersion: apiregistration.k8s.io/v1, kind: APIService, metadata: {name: v1.broken.test}, spec: {group: broken.test, version: v1, groupPriorityMinimum: 1, versionPriority: 1, service: {namespace: default, name: absent}}}");
    try {
      var plane = catalog("admin").plane();
      eventually(
          () ->
              assertThat(plane.discover(_ -> {}).gaps())
                  .extracting(Discovery.Gap::what)
                  .containsExactly("broken.test/v1"));
      assertThat(plane.discover(_ -> {}).find(Kinds.WIDGETS.id())).isPresent();
    } finally {
      admin.delete(broken);
    }
  }

  @Test
  void findsTheStorageVersionWithoutRightsOnCrdsAndNeverAnUnservedOne() {
    admin.define(
        Kinds.crd("versions.test", "Gadget", "v1beta1", "v1", "v1alpha1")
            .replace("v1alpha1, served: true", "v1alpha1, served: false"));
    var catalog = catalog(server.newUser());
    var kind = catalog.find(new KindId("versions.test", "gadgets")).orElseThrow();
    assertThat(kind.versions()).containsExactly("v1", "v1beta1");
    assertThat(catalog.storageVersion(kind)).contains("v1beta1");
    assertThat(
            new CrdSource().definition(catalog("admin"), kind).flatMap(Definition::storageVersion))
        .contains("v1beta1");

    front.when(
        request -> request.url().equals("/apis/versions.test/v1"), Front.status(500, "an outage"));
    assertThatThrownBy(() -> catalog.storageVersion(kind))
        .as("an outage must not pass for unknown")
        .hasMessage("an outage");
  }

  @Test
  void keepsTheSamePluralInTwoGroupsApart() {
    var catalog = catalog("admin");
    for (var group : List.of("a.test", "b.test")) {
      admin.define(Kinds.crd(group, "Twin", "v1"));
      admin.create(
          "{apiVersion: %s/v1, kind: Twin, metadata: {name: one, namespace: default}, from: %s}"
              .formatted(group, group));
      var kind = catalog.findFresh(discovery -> discovery.resolve("twins." + group)).orElseThrow();
      assertThat(
              catalog.plane().get(kind.preferred(), new ObjectName("default", "one")).text("from"))
          .isEqualTo(group);
    }
  }
}
