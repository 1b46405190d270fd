package planescope.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.ApiVersion;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.query.Query;
import planescope.schema.KindSchema;
import planescope.schema.SchemaSet;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Sources;
import planescope.testing.Values;

/** Built-in kinds, with the rules that are stated as data, against a real server. */
class BuiltInKindsTest {
  private static final String DRIVERS = "/apis/storage.k8s.io/v1/csidrivers";

  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  @AutoClose private final Sources sources = new Sources();
  private Catalog catalog;

  @BeforeEach
  void connect(@TempDir Path folder) {
    catalog = sources.catalog(folder, server.url(), server.token("admin"));
  }

  private List<Problem> assertAgrees(String path, Resource object, Optional<Resource> stored) {
    var reply =
        admin.send(
            stored.isPresent() ? "PUT" : "POST",
            path + "?dryRun=All&fieldValidation=Strict",
            object.json().toString());
    var problems =
        Validator.check(
            catalog.schema(object.apiVersion(), object.kind()).orElseThrow(), object, stored);
    assertThat(problems.stream().noneMatch(Problem::isError))
        .as("%s%nserver: %s%nwe: %s", object.json(), reply.body(), problems)
        .isEqualTo(reply.status() < 300);
    return problems;
  }

  private static Resource driver(String name, String spec) {
    return Values.resource(
        "{apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: {name: %s}, spec: {%s}}"
            .formatted(name, spec));
  }

  @Test
  void csiDriverCreatesAndUpdatesGetTheServersVerdict() {
    var specs =
        List.of(
            "",
            "attachRequired: false",
            "attachRequired: true",
            "attachRequired: null",
            "attachRequired: 'true'",
            "podInfoOnMount: true",
            "storageCapacity: true",
            "requiresRepublish: true",
            "seLinuxMount: true",
            "nodeAllocatableUpdatePeriodSeconds: 3",
            "fsGroupPolicy: File",
            "fsGroupPolicy: file",
            "fsGroupPolicy: ''",
            "volumeLifecycleModes: []",
            "volumeLifecycleModes: [Persistent]",
            "volumeLifecycleModes: [Other]",
            "volumeLifecycleModes: [Persistent, Ephemeral]",
            "volumeLifecycleModes: [Ephemeral, Persistent]",
            "tokenRequests: []",
            "tokenRequests: [{}]",
            "tokenRequests: [{}, {audience: ''}]",
            "tokenRequests: [{audience: a}, {audience: b}]",
            "tokenRequests: [{audience: a}, {audience: a}]",
            "tokenRequests: [{audience: a, expirationSeconds: 599}]",
            "tokenRequests: [{audience: a, expirationSeconds: 600}]",
            "tokenRequests: [{audience: a, expirationSeconds: 4294967296}]",
            "tokenRequests: [{audience: a, expirationSeconds: 4294967297}]",
            "tokenRequest: []");
    specs.forEach(spec -> assertAgrees(DRIVERS, driver("new.csi.test", spec), Optional.empty()));
    Stream.of("Upper.csi.test", "under_score", "a".repeat(63), "a".repeat(64))
        .forEach(name -> assertAgrees(DRIVERS, driver(name, ""), Optional.empty()));
    for (var first :
        List.of(
            "",
            "attachRequired: false",
            "volumeLifecycleModes: [Persistent, Ephemeral]",
            "podInfoOnMount: true, fsGroupPolicy: None")) {
      var path = admin.create(driver(Admin.unique("driver"), first).json().toString());
      var stored = admin.get(path);
      specs.forEach(
          spec ->
              assertAgrees(
                  path,
                  new Resource(stored.copy().set("spec", Values.yaml("{" + spec + "}"))),
                  Optional.of(stored)));
    }
  }

  @Test
  void anEntryWithNoAudienceIsAWarning() {
    assertThat(
            assertAgrees(
                DRIVERS,
                driver("new.csi.test", "tokenRequests: [{audience: a}, {expirationSeconds: 600}]"),
                Optional.empty()))
        .extracting(problem -> problem.severity() + " " + problem.path())
        .containsExactly("WARNING spec.tokenRequests[1].audience");
  }

  @ParameterizedTest
  @CsvSource({"v1.21.3, 3", "v1.29.4, 2", "v1.30.0+kcp-v0.27.1, 0", "'', 0"})
  void olderServersFreezeMoreFields(String version, int frozen) {
    var set = new SchemaSet();
    set.add(admin.get("/openapi/v3/apis/storage.k8s.io/v1").json());
    var schema =
        set.find(ApiVersion.parse("storage.k8s.io/v1"), "CSIDriver")
            .orElseThrow()
            .forServer(version);
    assertThat(
            Validator.check(
                schema,
                driver("a", "podInfoOnMount: true, fsGroupPolicy: File, storageCapacity: true"),
                Optional.of(driver("a", ""))))
        .hasSize(frozen);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        ", resources: {limits: {cpu: 1, memory: 1Gi}, requests: {cpu: 0.5}}",
        ", ports: [{containerPort: 80}], readinessProbe: {httpGet: {port: http, httpHeaders: [{name: A}]}}",
        ", env: [{name: A}, {name: A, value: null}], imagePullPolicy: ''",
        ", env: [{name: A, value: 1}]",
        ", env: [{value: a}]",
        ", imagePullPolicy: Sometimes",
        ", imagee: a",
        ", ports: [{containerPort: 4294967296}]",
        ", ports: [{}]",
        ", args: a",
        ", resources: {limits: {cpu: []}}"
      })
  void aDeploymentGetsWhatItsOpenApiStates(String container) {
    var pod =
        "{metadata: {creationTimestamp: null, labels: {a: b}}, spec: {containers: [{name: c, image: registry.demo.test/c%s}]}}"
            .formatted(container);
    assertAgrees(
        "/apis/apps/v1/namespaces/default/deployments",
        Values.resource(
            "{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, status: {}, spec: {selector: {matchLabels: {a: b}}, template: %s}}"
                .formatted(pod)),
        Optional.empty());
  }

  @Test
  void whatAServerShipsWithIsValidAsACreateAndAsAnUpdate() {
    var checked = new HashSet<String>();
    for (var kind :
        catalog.plane().discover(_ -> {}).kinds().stream()
            .filter(each -> each.can("list") && each.can("create"))
            // An Event made through the older API lacks fields that the newer one requires.
            .filter(each -> !each.name().equals("Event"))
            .toList()) {
      var schema =
          catalog
              .plane()
              .schema(ApiVersion.parse(kind.preferred().apiVersion()), kind.name())
              .filter(KindSchema::builtIn);
      schema.ifPresent(
          known ->
              catalog
                  .plane()
                  .listAll(Query.of(kind.preferred(), Query.Form.OBJECTS))
                  .forEach(
                      object -> {
                        Stream.of(Optional.<Resource>empty(), Optional.of(object))
                            .forEach(
                                stored ->
                                    assertThat(Validator.check(known, object, stored))
                                        .as("%s", object)
                                        .noneMatch(Problem::isError));
                        checked.add(kind.name());
                      }));
    }
    assertThat(checked)
        .contains("ClusterRole", "CustomResourceDefinition", "FlowSchema", "Service");
  }
}
