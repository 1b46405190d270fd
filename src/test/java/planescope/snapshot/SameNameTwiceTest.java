package planescope.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Json;
import planescope.testing.App;
import planescope.testing.Cli;
import planescope.testing.Front;
import planescope.testing.Kubeconfigs;
import planescope.testing.Values;
import tools.jackson.databind.JsonNode;

/** An aggregated API such as OLM's has no uids and no watch, and may list one name twice. */
class SameNameTwiceTest {
  @AutoClose private final Front front = new Front("127.0.0.1");
  @TempDir Path folder;

  private void answer(String path, String yaml) {
    front.when(
        request -> request.url().replaceFirst("\\?.*", "").equals(path),
        Front.answer(200, Values.yaml(yaml).toString()));
  }

  private String serve(String... catalogs) {
    answer("/version", "gitVersion: v1.34.0");
    answer("/api", "{kind: APIVersions, versions: []}");
    answer("/apis", "{kind: APIGroupList, groups: [{name: demo.test, versions: [{version: v1}]}]}");
    answer(
        "/apis/demo.test/v1",
        "resources: [{name: packs, kind: Pack, namespaced: false, verbs: [get, list]}]");
    answer(
        "/apis/demo.test/v1/packs",
        "{kind: PackList, items: %s}"
            .formatted(
                Stream.of(catalogs)
                    .map(
                        "{apiVersion: demo.test/v1, kind: Pack, metadata: {name: db}, spec: {catalog: %s}}"
                            ::formatted)
                    .toList()));
    return Kubeconfigs.write(folder, front.url(), "token").toString();
  }

  private String snapshot(String name, String... catalogs) {
    var file = folder.resolve(name).toString();
    Cli.run(
        folder, Map.of(), "", "snapshot", "--kubeconfig", serve(catalogs), "--kind", "packs", file);
    return file;
  }

  private List<JsonNode> changes(String one, String other) {
    return Json.items(
        Json.parse(Cli.run(folder, Map.of(), "", "compare", one, other, "-o", "json").out()),
        "changes");
  }

  @Test
  void theListEqualsItselfInAnyOrder() {
    var before = snapshot("a.zip", "first", "second");

    assertThat(changes(before, snapshot("b.zip", "second", "first"))).isEmpty();
    assertThat(changes(before, snapshot("c.zip", "third", "first")))
        .singleElement()
        .asString()
        .contains("changed", "second", "third");
  }

  @Test
  void theTableShowsBoth() {
    try (var app = new App(folder, "--kubeconfig", serve("first", "second"), "packs")) {
      app.seesRows("db", "db");
    }
  }
}
