package planescope.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import planescope.model.Json;
import planescope.testing.Clients;
import planescope.testing.Unchecked;

/**
 * The table of all workspaces, beside a client that sends one list for each, one after the other.
 */
record WalkBench(Rig rig, Figures figures) {
  void run() {
    try (var kcp = new StandInKcp(StandInKcp.LARGE, Duration.ofMillis(20));
        var http = Clients.trustingTheTestAuthority()) {
      for (int run = 0; run < rig.runs(); run++) {
        System.err.printf("workspaces, run %d%n", run + 1);
        figures.add(
            "serial_walk_ms",
            Rig.millisOf(
                () -> assertThat(countBelow(http, kcp.url())).isEqualTo(StandInKcp.WORKSPACES)));
        int before = kcp.requests();
        try (var window =
            new Subject(rig, "--kubeconfig", rig.kubeconfig(kcp.url(), "any"), "workspaces")) {
          figures.add("walk_ms", window.ask("walk", StandInKcp.WORKSPACES).getFirst());
        }
        figures.add("walk_requests", kcp.requests() - before);
      }
    }
    figures.addRatio("walk_vs_serial", "walk_ms", "serial_walk_ms");
  }

  private static int countBelow(HttpClient http, String url) {
    var request = HttpRequest.newBuilder(URI.create(url + StandInKcp.LIST)).build();
    var list =
        Json.parse(
            Unchecked.get(() -> http.send(request, HttpResponse.BodyHandlers.ofString())).body());
    return Json.items(list, "items").stream()
        .mapToInt(child -> 1 + countBelow(http, url + ":" + Json.text(child, "metadata", "name")))
        .sum();
  }
}
