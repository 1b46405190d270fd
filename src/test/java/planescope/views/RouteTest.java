package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.Review;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.ConnectProxy;
import planescope.testing.Front;
import planescope.testing.Kubeconfigs;
import planescope.testing.Sources;
import planescope.testing.Values;
import planescope.testing.Writes;

/** One address that comes to mean another cluster, in the real window. */
class RouteTest {
  private static final String URL = "https://api.demo.test";

  private final ApiServer first = ApiServer.shared();
  private final ApiServer second = ApiServer.named("second");
  private final String namespace = Admin.unique("route");
  @TempDir Path home;

  @BeforeEach
  void fillBoth() {
    for (var server : List.of(first, second)) {
      server
          .admin()
          .create("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}".formatted(namespace));
    }
    first.admin().apply(configMap("in-first"));
    second.admin().apply(configMap("in-second"));
  }

  private String configMap(String name) {
    return "{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, namespace: %s}}"
        .formatted(name, namespace);
  }

  private boolean holdsFresh(ApiServer server) {
    return server
            .admin()
            .send("GET", "/api/v1/namespaces/" + namespace + "/configmaps/fresh", "")
            .status()
        == 200;
  }

  /** Both servers know this token. */
  private Path kubeconfig(String cluster) {
    return Values.write(
        home.resolve("kubeconfig"), Kubeconfigs.text(cluster, "token: " + ApiServer.ID_TOKEN));
  }

  private App start(Path kubeconfig) {
    return new App(home, "--kubeconfig", kubeconfig.toString(), "-n", namespace, "configmaps");
  }

  private static void reviewACreate(App app) {
    app.click("New")
        .overtype("name: \"\"", "name: fresh")
        .click("#review")
        .sees("Create ConfigMap");
  }

  @Test
  void anotherProxyForcesANewListAndANewReview() throws IOException {
    try (var one = new ConnectProxy(first.port(), "");
        var other = new ConnectProxy(second.port(), "");
        var app =
            start(
                kubeconfig(
                    Kubeconfigs.trusting(URL) + ", proxy-url: 'http://" + one.address() + "'"))) {
      reviewACreate(app.seesRows("in-first"));
      app.sees(one.address());

      kubeconfig(Kubeconfigs.trusting(URL) + ", proxy-url: 'http://" + other.address() + "'");
      app.sees("The kubeconfig changed how test reaches its server: proxy-url.").click("Dismiss");
      app.click("Create in test")
          .sees("Nothing was written, and this is a new review.", other.address());

      assertThat(List.of(first, second)).noneMatch(this::holdsFresh);
      app.click("Keep editing")
          .press(KeyCode.CONTROL, KeyCode.TAB)
          .seesRows("in-second")
          .sees("1 · live");
    }
  }

  @Test
  void aResourceVersionThatGoesBackwardsForcesANewList() {
    try (var front = behindOneAddress();
        var app = start(kubeconfig(Kubeconfigs.trusting(front.url())))) {
      app.seesRows("in-first").sees("1 · live");

      // The open watch ends in its own time, and the next one is silent.
      front.route("", second);

      app.sees("The resourceVersion of test went backwards").seesRows("in-second").sees("1 · live");
    }
  }

  @Test
  void aResourceVersionThatGoesBackwardsForcesANewReview() {
    try (var front = behindOneAddress();
        var sources = new Sources()) {
      var catalog = sources.catalog(home, front.url(), ApiServer.ID_TOKEN);
      var writes = Writes.path(home);
      var review = writes.review(catalog, new Edit.Create(Values.resource(configMap("fresh")), ""));

      front.route("", second);
      var again = (Review) Writes.send(writes, review);

      assertThat(again.repeat().orElseThrow().why()).contains("went backwards");
      assertThat(List.of(first, second)).noneMatch(this::holdsFresh);
      assertThat(Writes.send(writes, again)).isInstanceOf(Outcome.Saved.class);
      assertThat(holdsFresh(second)).isTrue();
    }
  }

  /** Leads to the first server, once that is well ahead of the second. */
  private Front behindOneAddress() {
    var path = "/api/v1/namespaces/" + namespace + "/configmaps/in-first";
    var list = second.admin().get("/api/v1/namespaces?limit=1");
    long ahead = Long.parseLong(list.resourceVersion()) + 200;
    for (long version = 0; version < ahead; ) {
      version =
          Long.parseLong(
              first.admin().patch(path, "data: {turn: '" + version + "'}").resourceVersion());
    }
    return Front.before(first);
  }
}
