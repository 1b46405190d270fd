package planescope.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import java.util.zip.GZIPInputStream;
import planescope.model.Json;
import planescope.plane.query.ListPage;
import planescope.testing.ApiServer;
import planescope.testing.Clients;
import planescope.testing.Unchecked;
import tools.jackson.core.JsonToken;

/** A table of ServiceImports on a real server, beside bare requests, kubectl and k9s. */
final class TableBench {
  private static final int FEW = 5_000;
  private static final int MANY = 50_000;
  private static final Duration CHURN = Duration.ofSeconds(20);

  private final Rig rig;
  private final Figures figures;
  private final ApiServer server = ApiServer.named("tables");
  private final Imports imports = new Imports(server.admin());
  private final HttpClient http = Clients.trustingTheTestAuthority();
  private final String kubeconfig;

  TableBench(Rig rig, Figures figures) {
    this.rig = rig;
    this.figures = figures;
    this.kubeconfig = rig.kubeconfig(server.url(), server.token("admin"));
  }

  void run() {
    measure(FEW, "rows_5000.");
    measure(MANY, "");
    figures.addRatio("time_50000_vs_5000", "all_rows_ms", "rows_5000.all_rows_ms");
    figures.addRatio("rss_50000_vs_5000", "rss_mib", "rows_5000.rss_mib");
  }

  private void measure(int rows, String prefix) {
    imports.fillTo(rows);
    var peers = new Peers(rig, kubeconfig);
    for (int run = 0; run < rig.runs(); run++) {
      System.err.printf("%,d rows, run %d%n", rows, run + 1);
      download("limit=" + ListPage.SIZE);
      figures.add(prefix + "first_page_ms", download("limit=" + ListPage.SIZE));
      figures.add(prefix + "raw_list_ms", download("resourceVersion=0"));
      figures.add(prefix + "parsed_list_ms", downloadAndParse(rows));
      measureWindow(rows, prefix);
      try (var floor = Subject.floor(rig, "table", Integer.toString(rows))) {
        figures.add(prefix + "bare_table_ms", floor.ask("floor-open", 0).getFirst());
        figures.add(
            "floor." + prefix + "filter_ms", Figures.percentile(floor.ask("floor-filter", 0), 50));
        figures.add(prefix + "bare_table_rss_mib", floor.peakMebibytes());
      }
      var kubectl = peers.kubectl("serviceimports", rows);
      figures.add(prefix + "kubectl_ms", kubectl.millis());
      figures.add(prefix + "kubectl_rss_mib", kubectl.peakMebibytes());
    }
    var k9s = peers.k9s();
    figures.add(prefix + "k9s_first_row_ms", k9s.millis());
    figures.add(prefix + "k9s_rss_mib", k9s.peakMebibytes());
    figures.addRatio(
        prefix + "first_rows_vs_first_page", prefix + "first_rows_ms", prefix + "first_page_ms");
    figures.addRatio(
        prefix + "all_rows_vs_raw_list", prefix + "all_rows_ms", prefix + "raw_list_ms");
    figures.addRatio(prefix + "all_rows_vs_kubectl", prefix + "all_rows_ms", prefix + "kubectl_ms");
    double firstRows =
        figures.median(prefix + "first_page_ms") + figures.median(prefix + "bare_table_ms");
    double allRows =
        figures.median(prefix + "first_page_ms")
            + Math.max(
                figures.median(prefix + "parsed_list_ms"),
                figures.median(prefix + "bare_table_ms"));
    figures.add(
        "floor." + prefix + "first_rows_vs_first_page",
        firstRows / figures.median(prefix + "first_page_ms"));
    figures.add(
        "floor." + prefix + "all_rows_vs_kubectl", allRows / figures.median(prefix + "kubectl_ms"));
    figures.add(
        "floor." + prefix + "all_rows_vs_raw_list",
        allRows / figures.median(prefix + "raw_list_ms"));
    figures.addRatio(prefix + "rss_vs_kubectl", prefix + "rss_mib", prefix + "kubectl_rss_mib");
    figures.addRatio(
        "floor." + prefix + "rss_vs_kubectl",
        prefix + "bare_table_rss_mib",
        prefix + "kubectl_rss_mib");
  }

  private void measureWindow(int rows, String prefix) {
    try (var window = new Subject(rig, "--kubeconfig", kubeconfig, "nodes")) {
      var times = window.ask("open", rows);
      figures.add(prefix + "first_rows_ms", times.getFirst());
      figures.add(prefix + "all_rows_ms", times.getLast());
      var arranged = window.ask("arrange", 0);
      figures.add(prefix + "filter_ms", Figures.percentile(arranged, 50));
      figures.add(prefix + "filter_slowest_ms", Collections.max(arranged));
      var rate = CompletableFuture.supplyAsync(() -> imports.churn(CHURN));
      figures.add(
          prefix + "churn_stall_p99_ms",
          Figures.percentile(window.ask("stalls", (int) CHURN.toSeconds()), 99));
      figures.add(prefix + "churn_rows_a_second", rate.join());
      figures.add(prefix + "rss_mib", window.peakMebibytes());
    }
  }

  private HttpRequest request(String query, String accept) {
    return HttpRequest.newBuilder(
            URI.create(server.url() + Imports.API + "/serviceimports?" + query))
        .headers(
            "Authorization",
            "Bearer " + server.token("admin"),
            "Accept",
            accept,
            "Accept-Encoding",
            "gzip")
        .build();
  }

  /**
   * Asks for plain objects, reads each as a tree and keeps none, which is the least that a client
   * must do.
   */
  private double downloadAndParse(int rows) {
    return Rig.millisOf(
        () ->
            assertThat(
                    Unchecked.get(
                        () -> {
                          var reply =
                              http.send(
                                  request("resourceVersion=0", "application/json"),
                                  HttpResponse.BodyHandlers.ofInputStream());
                          int count = 0;
                          try (var parser =
                              Json.parser(new GZIPInputStream(reply.body(), 1 << 16))) {
                            while (parser.nextToken() != null) {
                              if (parser.currentToken() == JsonToken.START_OBJECT
                                  && parser.streamReadContext().getParent().inArray()) {
                                count += Json.read(parser).has("metadata") ? 1 : 0;
                              }
                            }
                          }
                          return count;
                        }))
                .isEqualTo(rows));
  }

  /** Asks for a Table with whole objects, and throws the bytes away unread. */
  private double download(String query) {
    var request =
        request("includeObject=Object&" + query, "application/json;g=meta.k8s.io;v=v1;as=Table");
    return Rig.millisOf(
        () ->
            assertThat(
                    Unchecked.get(() -> http.send(request, HttpResponse.BodyHandlers.discarding()))
                        .statusCode())
                .isEqualTo(200));
  }
}
