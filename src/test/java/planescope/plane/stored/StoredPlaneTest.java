package planescope.plane.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.cli.Wiring;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.Write;
import planescope.plane.query.Item;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;
import planescope.plane.source.PlaneSource;
import planescope.search.PlaneSearch;
import planescope.testing.ApiServer;
import planescope.testing.Failures;
import planescope.testing.Kinds;
import planescope.testing.Sources;
import planescope.testing.Values;

class StoredPlaneTest {
  @TempDir Path folder;

  private static Catalog root(PlaneSource source) {
    return Wiring.planes(source).open(PlanePath.of(source.contents().current()));
  }

  private static List<Item> table(Plane plane, Query query) {
    var items = new ArrayList<Item>();
    plane.list(query, new ListPage.First(), items::add);
    return items;
  }

  @Test
  void browsesAnyFolderAndNamesWhatItSkips() {
    Values.write(
        folder.resolve("planes/a.yml"),
        "{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: ConfigMap, metadata: {name: one, namespace: a}}]}\n---\nnot: an object\n---\nbroken: [");
    Values.write(
        folder.resolve("b.json"),
        "{\"apiVersion\": \"networking.k8s.io/v1\", \"kind\": \"NetworkPolicy\", \"metadata\": {\"name\": \"two\"}}");
    Values.write(
        folder.resolve("z.yaml"),
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: one, namespace: a}}");
    Values.write(folder.resolve("notes.txt"), "hello");
    Values.write(folder.resolve(".git/config"), "hidden");
    var plane = root(StoredSource.folder(folder)).plane();
    var discovery = plane.discover(_ -> {});
    assertThat(discovery.kinds())
        .extracting(kind -> kind.id().toString())
        .containsExactly("configmaps", "networkpolicies.networking.k8s.io");
    assertThat(discovery.gaps())
        .extracting(Discovery.Gap::what)
        .containsExactly("notes.txt", "planes/a.yml:3", "planes/a.yml:5:9", "z.yaml:1");
    assertThat(plane.writer()).isEmpty();
  }

  @Test
  void refusesALayoutThatItDoesNotKnow() {
    Values.write(folder.resolve("planescope.yaml"), "layout: 2");
    assertThatThrownBy(() -> StoredSource.folder(folder)).hasMessageContaining("layout version 2");
  }

  @Test
  void worksOutTheSameCellsAndSelectionsAsAServer() {
    var server = ApiServer.shared();
    var admin = server.admin();
    var namespace = admin.newNamespace();
    var full =
        admin.create(
            "{apiVersion: demo.test/v1, kind: Widget, metadata: {name: full, namespace: %s, labels: {demo.test/tier: web, rank: '7'}}, spec: {size: 3, tags: {a: b}}}"
                .formatted(namespace));
    admin.patch(
        full + "/status",
        "status: {conditions: [{type: Down, reason: Off1}, {type: Up, reason: Fine}]}");
    admin.create(Kinds.widget(namespace, "plain", "{}"));
    Values.write(folder.resolve("files/crd.yaml"), Values.file("/crds/widgets.yaml"));
    Values.write(
        folder.resolve("files/dump.json"),
        admin.get("/apis/demo.test/v1/namespaces/" + namespace + "/widgets").json().toString());
    var stored = root(StoredSource.folder(folder.resolve("files"))).plane();
    try (var sources = new Sources()) {
      var live = sources.catalog(folder, server.url(), server.token("admin")).plane();
      for (var selector :
          List.of(
              "",
              "rank",
              "!rank",
              "rank=7",
              "rank!=7",
              "rank in (1, 7),demo.test/tier==web",
              "rank notin (7)",
              "rank>5",
              "rank<5")) {
        var query =
            Query.of(Kinds.WIDGETS, Query.Form.TABLE).inNamespace(namespace).withLabels(selector);
        Function<Plane, Object> withoutAge =
            plane -> table(plane, query).stream().map(item -> item.cells().subList(0, 5)).toList();
        assertThat(withoutAge.apply(stored)).as(selector).isEqualTo(withoutAge.apply(live));
      }
      Stream.of(stored, live)
          .forEach(
              plane ->
                  Failures.assertFails(
                      () ->
                          table(
                              plane,
                              Query.of(Kinds.WIDGETS, Query.Form.TABLE).withLabels("a in b")),
                      PlaneException.Reason.INVALID));
    }
  }

  @Test
  void aRealServerAcceptsEverySampleObjectWhoseKindItServes() {
    var server = ApiServer.shared();
    var sample = Wiring.planes(StoredSource.sample(true));
    var planes = new ArrayList<>(List.of(PlanePath.of("sample")));
    new PlaneSearch(sample).walk(planes.getFirst(), planes::addAll);
    var accepted = new HashSet<String>();
    try (var sources = new Sources()) {
      var live = sources.catalog(folder, server.url(), server.token("admin"));
      for (var path :
          planes.stream()
              .filter(path -> !path.is(PlanePath.Role.MOUNT) || path.name().equals("edge-eu"))
              .toList()) {
        var plane = sample.open(path).plane();
        var discovery = plane.discover(_ -> {});
        assertThat(discovery.gaps()).isEmpty();
        discovery.kinds().stream()
            .filter(
                kind ->
                    live.find(kind.id())
                            .filter(served -> served.versions().containsAll(kind.versions()))
                            .isPresent()
                        && !Set.of(KindId.NAMESPACES, KindId.EVENTS).contains(kind.id()))
            .forEach(
                kind ->
                    plane
                        .listAll(Query.of(kind.preferred(), Query.Form.OBJECTS))
                        .forEach(
                            object -> {
                              var json = object.copy();
                              Json.child(json, "metadata")
                                  .put("namespace", kind.namespaced() ? "default" : "")
                                  .remove("managedFields");
                              dryRun(
                                  live.plane(),
                                  new Write.Create(kind.preferred(), new Resource(json)));
                              accepted.add(kind.name());
                            }));
      }
    }
    assertThat(accepted).contains("Workspace", "ServiceImport", "ControlPlane", "CSIDriver");
  }

  private static void dryRun(Plane plane, Write write) {
    try {
      plane.writer().orElseThrow().send(write, true);
    } catch (PlaneException e) {
      // The server finds that a name is taken only after it has validated the object.
      assertThat(write.type().id()).as(e.getMessage()).isEqualTo(KindId.CRDS);
      assertThat(e).hasMessageEndingWith("already exists");
    }
  }
}
