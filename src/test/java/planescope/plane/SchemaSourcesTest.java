package planescope.plane;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.ApiVersion;
import planescope.schema.KindSchema;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Cli;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Sources;

class SchemaSourcesTest {
  private static final ApiVersion DEMO = new ApiVersion("demo.test", "v1");

  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  @AutoClose private final Sources sources = new Sources();
  @AutoClose private final Front front = new Front("127.0.0.1");
  @TempDir Path folder;

  @Test
  void fetchesOpenApiForOneGroupOnDemandAndAgainOnlyWhenItsHashChanges() {
    front.route("/edge", server);
    var version = new ApiVersion("cached.test", "v1");
    admin.define(Kinds.crd("cached.test", "First", "v1"));
    var catalog = sources.catalog(folder, front.url() + "/edge", server.token(server.newUser()));
    eventually(
        () ->
            assertThat(catalog.schema(version, "First"))
                .get()
                .extracting(KindSchema::source)
                .isEqualTo("OpenAPI v3"));
    Supplier<List<String>> fetched =
        () ->
            front.seen().stream()
                .map(Front.Seen::url)
                .filter(url -> url.contains("/openapi/v3/"))
                .toList();
    var before = fetched.get();
    assertThat(catalog.schema(version, "First")).isPresent();
    assertThat(fetched.get())
        .isEqualTo(before)
        .allMatch(url -> url.startsWith("/edge/openapi/v3/apis/cached.test/v1?hash="));
    admin.define(Kinds.crd("cached.test", "Second", "v1"));
    eventually(() -> assertThat(catalog.schema(version, "Second")).isPresent());
  }

  @Test
  void followsABindingToTheProvidersSchemaWhereTheCrdIsHidden() {
    for (var kind : List.of("APIBinding", "APIResourceSchema")) {
      admin.define(Kinds.crd("apis.kcp.io", kind, "v1alpha1").replace("Namespaced", "Cluster"));
    }
    var schema =
        admin.get(
            admin.create(
                """
        apiVersion: apis.kcp.io/v1alpha1
        kind: APIResourceSchema
        metadata: {name: r1.widgets.demo.test}
        spec:
          group: demo.test
          scope: Namespaced
          names: {kind: Widget, plural: widgets}
          versions: [{name: v1, served: true, storage: true, schema: {type: object, description: from the provider}}]
        """));
    var binding =
        admin.create(
            """
        apiVersion: apis.kcp.io/v1alpha1
        kind: APIBinding
        metadata: {name: widgets, annotations: {kcp.io/cluster: consumer}}
        status:
          apiExportClusterName: provider
          boundResources: [{group: demo.test, resource: widgets, schema: {name: r1.widgets.demo.test, UID: %s}}]
        """
                .formatted(schema.uid()));
    Stream.of(
            "/clusters/root:team",
            "/clusters/provider",
            "/services/apiresourceschema/consumer/clusters/*")
        .forEach(prefix -> front.route(prefix, server));
    var catalog =
        sources.catalog(folder, front.url() + "/clusters/root:team", server.token("admin"));
    Supplier<String> source = () -> catalog.schema(DEMO, "Widget").orElseThrow().source();
    try {
      assertThat(source.get()).isEqualTo("CRD widgets.demo.test");
      front.when(
          request -> request.url().contains("/customresourcedefinitions/"),
          Front.status(404, "not found"));
      assertThat(source.get()).isEqualTo("APIResourceSchema r1.widgets.demo.test");
      front.when(
          request -> request.url().startsWith("/clusters/provider/"),
          Front.status(403, "access denied"));
      assertThat(catalog.schema(DEMO, "Widget").orElseThrow().root().description())
          .isEqualTo("from the provider");
      front.when(
          request -> request.url().startsWith("/services/"), Front.status(403, "access denied"));
      assertThat(source.get()).isEqualTo("OpenAPI v3");
    } finally {
      admin.delete(binding);
    }
  }

  @Test
  void aServerWithNoOpenApiV3IsCheckedWithTheBundledSchemas() {
    front.route("/edge", server);
    front.when(
        request -> request.url().contains("/openapi/v3"), Front.answer(404, "404 page not found"));
    var kubeconfig =
        Kubeconfigs.write(folder, front.url() + "/edge", server.token("admin")).toString();
    var manifest = "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}, data: {a: %s}}";
    assertThat(
            Cli.run(
                    folder,
                    Map.of(),
                    manifest.formatted("b"),
                    "validate",
                    "--kubeconfig",
                    kubeconfig,
                    "-")
                .exitCode())
        .isZero();
    assertThat(
            Cli.run(
                    folder,
                    Map.of(),
                    manifest.formatted("1"),
                    "validate",
                    "--kubeconfig",
                    kubeconfig,
                    "-")
                .out())
        .contains("1 invalid");
    assertThat(front.seen()).anyMatch(request -> request.url().contains("/openapi/v3"));
  }
}
