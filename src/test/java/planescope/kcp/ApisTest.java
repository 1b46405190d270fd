package planescope.kcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.plane.PlanePath;
import planescope.testing.Actions;
import planescope.testing.App;
import planescope.testing.Front;
import planescope.testing.KcpKinds;
import planescope.testing.KcpRouter;
import planescope.testing.Kinds;
import planescope.testing.Panels;
import planescope.testing.Sources;
import planescope.testing.Values;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ApisTest {
  private static final PlanePath TOP = PlanePath.of("test");

  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;

  /** A provider with three claims, a consumer that has accepted one, and one of another export. */
  static void populate(KcpRouter kcp, String version) {
    boolean old = version.equals("v1alpha1");
    Stream.of("root:provider", "root:shop", "root:rival")
        .forEach(path -> kcp.workspace(path, "universal"));
    var asked = old ? "all: true" : "verbs: [get, list]";
    var granted = old ? "all: true" : "verbs: [get, list], selector: {matchAll: true}";
    var claims =
        "[{resource: secrets, %s}, {resource: configmaps, %1$s}, {resource: events, %s}]"
            .formatted(asked, old ? asked : asked + ", defaultSelector: {matchLabels: {app: db}}");
    kcp.create(
        "root:provider",
        "{apiVersion: apis.kcp.io/%s, kind: APIExport, metadata: {name: widgets}, spec: {%s, permissionClaims: %s}}"
            .formatted(
                version,
                old
                    ? "latestResourceSchemas: [r1.widgets.demo.test]"
                    : "resources: [{name: widgets, group: demo.test, schema: r1.widgets.demo.test}]",
                claims));
    var schemaUid =
        old
            ? "x"
            : kcp.admin()
                .get(
                    kcp.create(
                        "root:provider",
                        """
        apiVersion: apis.kcp.io/v1alpha1
        kind: APIResourceSchema
        metadata: {name: r1.widgets.demo.test}
        spec:
          group: demo.test
          scope: Namespaced
          names: {kind: Widget, plural: widgets}
          versions:
          - name: v1
            served: true
            storage: true
            schema: {type: object, properties: {spec: {type: object, properties: {size: {type: integer, maximum: 3}}}}}
        """))
                .uid();
    kcp.create(
        "root:shop",
        """
        apiVersion: apis.kcp.io/%s
        kind: APIBinding
        metadata: {name: shop-widgets}
        spec:
          reference: {export: {path: 'root:provider', name: widgets}}
          permissionClaims: [{resource: configmaps, state: Accepted, %s}]
        status:
          phase: Bound
          apiExportClusterName: %s
          boundResources: [{group: demo.test, resource: widgets, schema: {name: r1.widgets.demo.test, UID: %s, identityHash: h}}]
          exportPermissionClaims: %s
          appliedPermissionClaims: [{resource: configmaps, %2$s}]
        """
            .formatted(version, granted, kcp.nameOf("root:provider"), schemaUid, claims));
    kcp.create(
        "root:rival",
        "{apiVersion: apis.kcp.io/%s, kind: APIBinding, metadata: {name: rival-widgets}, spec: {reference: {export: {name: widgets}}}}"
            .formatted(version));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "v1alpha2 | get, list on all objects | {resource: events, verbs: [get, list], selector: {matchLabels: {app: db}}, state: Accepted}",
        "v1alpha1 | all verbs on all objects | {resource: events, all: true, state: Accepted}"
      })
  void drawsConsumersComputesPendingClaimsAndDecidesThem(
      String version, String scope, String accepted) {
    try (var kcp =
        new KcpRouter(version.equals("v1alpha1") ? KcpKinds.older() : KcpKinds.current())) {
      populate(kcp, version);
      var addresses = new Addresses(sources.tree(kcp.kubeconfig(folder, "root")));
      var tree = addresses.planes();
      var shop = addresses.open(TOP, "root:shop");
      Function<PlanePath, List<Panel>> board =
          plane -> new ApisBoard(addresses).read(tree.open(plane), _ -> {});

      assertThat(Panels.text(board.apply(addresses.open(TOP, "root:provider"))))
          .contains(
              "1 consumer",
              "root:provider, Workspace",
              "widgets, r1.widgets.demo.test",
              "root:shop, shop-widgets, Claims pending",
              "root:shop | secrets | " + scope + " | Pending | nothing",
              "root:shop | configmaps | " + scope + " | Accepted | " + scope,
              "searched 4 workspaces")
          .doesNotContain("rival", "Lifecycle");
      assertThat(Panels.text(board.apply(addresses.open(TOP, "root:rival"))))
          .contains("widgets, APIExport, Missing");

      kcp.forbid("root:provider");
      assertThat(Panels.text(board.apply(shop)))
          .contains("The APIExport can't be read", "secrets | " + scope + " | Pending");
      decide(board.apply(shop), "events", "Accept…");
      var saved = decide(board.apply(shop), "configmaps", "Reject…");

      var decided = Json.items(saved.json(), "spec", "permissionClaims");
      assertThat(saved.apiVersion().version()).isEqualTo(version);
      assertThat(decided).hasSize(2);
      assertThat(Json.text(decided.getFirst(), "state")).isEqualTo("Rejected");
      assertThat(((ObjectNode) decided.getLast()).without(List.of("group", "identityHash")))
          .isEqualTo(Values.yaml(accepted));
      assertThat(Panels.text(board.apply(shop))).contains("| Accepted | Not applied");
    }
  }

  @Test
  void aLifecycleShowsItsTriggersAndUngrantedClaimsAndItsHookIsNeverCalled() {
    try (var kcp = new KcpRouter(KcpKinds.current());
        var hook = new Front("127.0.0.1")) {
      populate(kcp, "v1alpha2");
      kcp.forbid("root:rival");
      kcp.create(
          "root:provider",
          "{apiVersion: apis.kcp.io/v1alpha1, kind: APILifecycle, metadata: {name: setup}, spec: {reference: widgets, hooks: {bind: {url: '%s/bind?token=hunter2'}}, permissionClaims: [{resource: configmaps, all: true}, {resource: secrets, all: true}, {resource: pods, all: true}]}}"
              .formatted(hook.url()));
      var addresses = new Addresses(sources.tree(kcp.kubeconfig(folder, "root")));

      assertThat(
              Panels.text(
                  Panels.inspect(
                      addresses.planes(),
                      addresses.open(TOP, "root:provider"),
                      Kcp.LIFECYCLES,
                      Kcp.named("setup"))))
          .contains(
              "a proposal",
              "Export: widgets",
              hook.url() + "/bind",
              "root:shop | shop-widgets",
              "root:shop: Accepted | By 1 of 1",
              "root:shop: Pending | By no consumer",
              "pods | all verbs on all objects | not claimed |  | By no consumer",
              "test/rival | the whole plane")
          .doesNotContain("hunter2");
      assertThat(hook.seen()).isEmpty();

      var provider = addresses.planes().open(addresses.open(TOP, "root:provider"));
      new ApisBoard(addresses)
          .read(
              provider,
              early ->
                  assertThat(Panels.text(early)).doesNotContain("0 consumers", "By no consumer"));

      kcp.front()
          .when(
              request -> request.url().contains("/apiexports"), Front.status(403, "access denied"));
      assertThat(Panels.text(new ApisBoard(addresses).read(provider, _ -> {})))
          .contains("You may not read the export")
          .doesNotContain("is missing", "By no consumer");
    }
  }

  @Test
  void verbsComeFromTheRoundTripAnnotationAndAreIntersectedLiterally() {
    var binding =
        new Binding(
            Values.resource(
                """
        apiVersion: apis.kcp.io/v1alpha1
        metadata:
          annotations:
            apis.v1alpha2.kcp.io/status-export-permission-claims: '[{"resource":"secrets","verbs":["get"]}]'
        spec: {permissionClaims: [{resource: secrets, all: true, state: Accepted}, {resource: pods, all: true, state: Accepted}]}
        status:
          exportPermissionClaims: [{resource: secrets, all: true}]
          conditions: [{type: Ready, status: 'True'}, {type: APIExportValid, status: 'False', reason: APIExportNotFound}]
        """));

    assertThat(binding.claims())
        .extracting(claim -> claim.requested().map(Claim::verbs), Binding.ClaimState::grantsNothing)
        .containsExactly(tuple(Optional.of(List.of("get")), true), tuple(Optional.empty(), true));
    assertThat(binding.readiness().health().word()).isEqualTo("Invalid");
  }

  @Test
  void aBoundKindWithNoVisibleCrdGetsTheFullEditorAndAClaimIsAcceptedInTheWindow() {
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      populate(kcp, "v1alpha2");
      kcp.create("root:shop", Kinds.widget("default", "bound", "{size: 2}"));
      try (var app =
          new App(
              folder,
              "--kubeconfig",
              kcp.kubeconfig(folder, "root:shop").toString(),
              "widgets/bound")) {
        app.click("YAML")
            .sees("Checked in full: APIResourceSchema")
            .overtype("size: 2", "size: 4")
            .sees("at most 3");
        app.click("Exports and bindings")
            .sees("Pending")
            .click("Accept…")
            .sees("WHAT WILL BE STORED")
            .click("#confirm")
            .sees("Not applied");
      }
    }
  }

  @Test
  void consumersAreFoundFromAContextThatStartsInTheProvider() {
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      populate(kcp, "v1alpha2");
      var addresses = new Addresses(sources.tree(kcp.kubeconfig(folder, "root:provider")));
      var board = new ApisBoard(addresses);

      assertThat(Panels.text(board.read(addresses.planes().open(TOP), _ -> {})))
          .contains("1 consumer", "root:shop | secrets", "searched 4 workspaces");
      var byName = addresses.open(TOP, kcp.nameOf("root:shop"));
      assertThat(Consumers.search(addresses, byName, _ -> {}).entries()).hasSize(2);
    }
  }

  @Test
  void acceptingAgainRepairsAClaimThatGrantsNothing() {
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      populate(kcp, "v1alpha2");
      kcp.admin()
          .patch(
              "/apis/apis.kcp.io/v1alpha2/apibindings/shop-widgets",
              "spec: {permissionClaims: [{resource: configmaps, state: Accepted, verbs: ['*'], selector: {matchAll: true}}]}");
      var addresses = new Addresses(sources.tree(kcp.kubeconfig(folder, "root:shop")));
      var shop = addresses.planes().open(TOP);
      var panels = new ApisBoard(addresses).read(shop, _ -> {});
      assertThat(Panels.text(panels)).contains("No verb in common with *");

      var saved = decide(panels, "configmaps", "Accept…");

      assertThat(new Binding(saved).claims()).noneMatch(Binding.ClaimState::grantsNothing);
    }
  }

  @Test
  void withoutRightsInTheProviderTheSchemaComesFromTheVirtualWorkspaceOrElseOpenApi() {
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      populate(kcp, "v1alpha2");
      kcp.forbid("root:provider");
      var shop = sources.tree(kcp.kubeconfig(folder, "root:shop")).open(TOP);
      var widgets = shop.served("demo.test", "Widget").orElseThrow();
      assertThat(shop.schema(new ApiVersion("demo.test", "v1"), "Widget"))
          .as("from OpenAPI")
          .isPresent();

      var virtual =
          KcpRouter.PREFIX
              + "/services/apiresourceschema/"
              + kcp.nameOf("root:shop")
              + "/clusters/*/";
      var schemas =
          kcp.admin().get("/apis/apis.kcp.io/v1alpha1/apiresourceschemas").json().toString();
      kcp.front().when(request -> request.url().startsWith(virtual), Front.answer(200, schemas));
      assertThat(new BoundSchemaSource().definition(shop, widgets)).isPresent();
    }
  }

  /** Returns the binding as it is then stored. */
  private Resource decide(List<Panel> panels, String claim, String button) {
    var start = (Intent.Start) Panels.button(panels, claim, button);
    try (var actions = new Actions(folder)) {
      assertThat(
              Actions.failures(
                  actions.send(
                      actions.review(start.action(), start.catalog(), List.of(), Map.of()))))
          .isEmpty();
    }
    var binding = ((ClaimAction) start.action()).binding();
    return binding.plane().get(binding.type(), binding.name());
  }

  @Test
  void aBroadClaimWarnsAndIsNarrowedInTwoWrites() {
    try (var kcp = new KcpRouter(KcpKinds.current())) {
      populate(kcp, "v1alpha2");
      Supplier<JsonNode> secrets =
          () ->
              Json.at(
                      kcp.admin().get("/apis/apis.kcp.io/v1alpha2/apibindings/shop-widgets").json(),
                      "spec",
                      "permissionClaims")
                  .path(1);
      try (var app =
          new App(
              folder,
              "--kubeconfig",
              kcp.kubeconfig(folder, "root:shop").toString(),
              "apibindings")) {
        app.click("Exports and bindings")
            .click("Accept…")
            .sees(ClaimAction.WHY_BROAD)
            .click("#confirm");
        app.click("Narrow…")
            .click("#selector")
            .type("shared=yes")
            .click("Check")
            .sees("this takes two writes")
            .click("#confirm");
        app.sees("second of the two writes");
        assertThat(app.texts()).noneMatch(text -> text.contains("Narrowed the claim"));
        app.click("#confirm").noLongerSees("WHAT WILL BE STORED");
        eventually(
            () ->
                assertThat(secrets.get().path("selector"))
                    .isEqualTo(Values.yaml("{matchLabels: {shared: 'yes'}}")));
        app.sees("where shared=yes")
            .click("Narrow…")
            .click("#selector")
            .type("tier=a")
            .click("Check")
            .sees("where shared=yes, tier=a");
      }
    }
  }
}
