package planescope.logs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.io.BufferedOutputStream;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Kubeconfigs;
import planescope.testing.Kubelet;
import planescope.testing.Sources;
import planescope.testing.Workloads;

class LogsTest {
  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final Workloads workloads = new Workloads(admin, admin.newNamespace());
  private final String deployment = workloads.scaled("Deployment", "shop", "");
  private final String ownedBySet =
      workloads.ownedBy(workloads.scaled("ReplicaSet", "shop-a", workloads.ownedBy(deployment)));
  @AutoClose private final Kubelet kubelet = new Kubelet(admin);
  @AutoClose private final Sources sources = new Sources();
  @TempDir Path folder;
  private volatile LogTail.State shown;

  private String pod(String name) {
    return workloads.pod(name, ownedBySet, kubelet.node(), Workloads.RUNNING);
  }

  /** In read-only mode. */
  private LogTail open(String path, LogTail.Choice choice) {
    var object = admin.get(path);
    var tree = sources.readOnlyTree(Kubeconfigs.write(folder, server.url(), server.token("admin")));
    var catalog = tree.open(PlanePath.of("test"));
    shown = null;
    return new LogTail(
        new PlaneObject(
            catalog,
            catalog.served(object.apiVersion().group(), object.kind()).orElseThrow(),
            object),
        choice,
        "",
        state -> shown = state);
  }

  private void shows(String... lines) {
    eventually(
        () ->
            assertThat(assertThat(shown).isNotNull().actual().excerpt().lines())
                .map(line -> line.print(false, true))
                .containsExactly(lines));
  }

  @Test
  void mergesAWorkloadsPodsByTimeTakesUpNewOnesAndRepeatsNothingAfterARestart() {
    pod("a");
    pod("b");
    workloads.pod("stranger", "", kubelet.node(), Workloads.RUNNING);
    kubelet.write("b/app", "one");
    kubelet.write("a/proxy", "two");
    kubelet.write("stranger/app", "never");
    try (var tail = open(deployment, new LogTail.Choice("", false, true))) {
      shows("[b/app] one", "[a/proxy] two");
      kubelet.restart();
      kubelet.write("b/app", "three");
      pod("c");
      kubelet.write("c/app", "four");
      shows("[b/app] one", "[a/proxy] two", "[b/app] three", "[c/app] four");
      assertThat(kubelet.front().seen())
          .anyMatch(
              request -> request.url().contains("/b/app") && request.url().contains("sinceTime="));
      tail.search("B/APP e");
      shows("[b/app] one", "[b/app] three");
    }
  }

  @Test
  void readsThePreviousRunOfOneContainerAndSaysWhereThereIsNone() {
    var pod = pod("a");
    kubelet.write("a/app", "now");
    kubelet.write("a/app previous", "panic");
    try (var _ = open(pod, new LogTail.Choice("app", true, false))) {
      shows("[a/app] panic");
      assertThat(shown.containers()).containsExactly("app", "proxy");
    }
    try (var _ = open(pod, new LogTail.Choice("", true, false))) {
      shows("[a/app] panic");
      eventually(
          () ->
              assertThat(shown.troubles())
                  .singleElement()
                  .asString()
                  .contains("a/proxy", "previous terminated container not found"));
    }
  }

  @Test
  void terminalEscapesAreHarmless() {
    var pod = pod("a");
    kubelet.write(
        "a/app",
        "\033[1;31mred\033[0m\033[2J \033]52;c;cm0gLXJm\007clip\033]0;title\033\\ \033c\bx\ry \u202Eevil\u009B2J\r");
    try (var _ = open(pod, new LogTail.Choice("app", false, false))) {
      shows("[a/app] red clip �x�y �evil");
    }
  }

  @Test
  void aFloodAndALineWithoutEndStayWithinBounds() {
    var pod = pod("a");
    kubelet
        .front()
        .when(
            _ -> true,
            exchange -> {
              exchange.sendResponseHeaders(200, 0);
              try (var out = new BufferedOutputStream(exchange.getResponseBody(), 1 << 16)) {
                for (int i = 0; i < 100_000; i++) {
                  out.write(("2026-01-01T00:00:00Z line " + i + "\n").getBytes(UTF_8));
                }
                for (int i = 0; i < 2000; i++) {
                  out.write(
                      ("2026-01-01T00:00:01Z " + "x".repeat(i == 1999 ? 2_000_000 : 8000) + "\n")
                          .getBytes(UTF_8));
                }
              }
            });
    try (var _ = open(pod, new LogTail.Choice("app", false, false))) {
      eventually(
          () ->
              assertThat(
                      assertThat(shown).isNotNull().actual().excerpt().total()
                          + shown.excerpt().dropped())
                  .isEqualTo(102_000));
      var lines = shown.excerpt().lines();
      assertThat(lines.stream().mapToInt(line -> line.text().length()).sum())
          .isBetween(LogBuffer.MAX_CHARACTERS / 2, LogBuffer.MAX_CHARACTERS);
      assertThat(lines.getLast().text())
          .hasSizeLessThanOrEqualTo(ContainerLog.MAX_LINE)
          .endsWith("x…");
    }
  }

  @Test
  void aPodThatStartsToFailDisplacesAHealthyOne() {
    IntStream.range(0, LogTail.MAX_STREAMS / 2).forEach(i -> pod("a" + i));
    kubelet.write("a0/app", "fine");
    try (var _ = open(deployment, new LogTail.Choice("", false, true))) {
      shows("[a0/app] fine");
      kubelet.write("z/app", "panic");
      workloads.pod("z", ownedBySet, kubelet.node(), Workloads.CRASHING);
      shows("[a0/app] fine", "[z/app] panic");
      assertThat(shown.streams()).isEqualTo(LogTail.MAX_STREAMS);
    }
  }
}
