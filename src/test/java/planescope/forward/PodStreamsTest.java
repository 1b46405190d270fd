package planescope.forward;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Waiting.eventually;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.PodStreams;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Cluster;
import planescope.testing.ConnectProxy;
import planescope.testing.Kubeconfigs;
import planescope.testing.Operator;
import planescope.testing.Pki;
import planescope.testing.Sources;
import planescope.testing.StreamingKubelet;
import planescope.testing.Unchecked;
import planescope.testing.Values;

/** Shells and forwards go through the real server to a stand-in for the kubelet. */
class PodStreamsTest {
  private static Cluster cluster;
  private final ApiServer server = cluster.server();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  @AutoClose private final StreamingKubelet kubelet = new StreamingKubelet(admin);
  @AutoClose private final Sources sources = new Sources();
  @AutoClose private Operator operator;
  @TempDir Path folder;

  @BeforeAll
  static void start() {
    cluster = new Cluster();
  }

  @AfterAll
  static void stop() {
    if (cluster != null) {
      cluster.close();
    }
  }

  @BeforeEach
  void connect() {
    operator = new Operator(folder, server, "admin");
  }

  private PodStreams.Exec exec(Plane plane, String command, OutputStream output) {
    return plane
        .streams()
        .exec(new ObjectName(namespace, "one"), "app", List.of(command, "a b&c"), output);
  }

  private Forward forward(String path, int port) {
    var forward = new Forward(operator.object(path), port, Optional.empty(), () -> {});
    forward.start();
    return forward;
  }

  /** Gives the Deployment's one new Pod the status of a running one, and returns its path. */
  private String runNewPod() {
    var pods = "/api/v1/namespaces/" + namespace + "/pods";
    var pending = pods + "?fieldSelector=status.phase%3DPending";
    eventually(() -> assertThat(Json.items(admin.get(pending).json(), "items")).hasSize(1));
    var path = pods + "/" + admin.get(pending).json().at("/items/0/metadata/name").asString();
    admin.setStatus(path, StreamingKubelet.RUNNING);
    return path;
  }

  private static String nameIn(String path) {
    return path.replaceFirst(".*/", "");
  }

  @Test
  void aCommandGetsKeysAndSizesAndGivesItsExitCode() {
    kubelet.runPod(namespace, "one");
    var output = new ByteArrayOutputStream();
    try (var exec = exec(operator.catalog.plane(), "sh", output)) {
      exec.resize(120, 40);
      exec.write("grüße\rexit 3\r".getBytes(UTF_8));

      assertThat(exec.awaitExit()).isEqualTo(3);
    }
    assertThat(output.toString(UTF_8)).startsWith("$ grüße\r\n$ exit 3");
    assertThat(kubelet.sizes()).containsExactly("120x40");
    assertThat(kubelet.requests())
        .singleElement()
        .asString()
        .contains("/one/app?", "command=sh&command=a b&c", "tty=1");
    assertThat(operator.planes.source().requests().entries())
        .anyMatch(
            request ->
                request.url().contains("/pods/one/exec?") && request.outcome().equals("101"));
  }

  @Test
  void aFailureIsNamed() throws IOException {
    kubelet.runPod(namespace, "one");
    var nowhere = OutputStream.nullOutputStream();
    try (var exec = exec(operator.catalog.plane(), "absent", nowhere)) {
      assertThatThrownBy(exec::awaitExit).hasMessageContaining("absent: executable file not found");
    }
    try (var exec = exec(operator.catalog.plane(), "sh", nowhere)) {
      kubelet.cutConnections();
      assertThatThrownBy(exec::awaitExit).hasMessageStartingWith("The connection to the");
    }
    var stranger =
        sources
            .catalog(folder.resolve("stranger"), server.url(), server.token(server.newUser()))
            .plane();
    assertThatThrownBy(() -> exec(stranger, "sh", nowhere))
        .isInstanceOf(PlaneException.class)
        .hasMessageContaining("pods/exec");
  }

  @Test
  void theGateRefusesBothInReadOnlyModeBeforeAnyRequest() throws IOException {
    kubelet.runPod(namespace, "one");
    var planes = sources.readOnlyTree(folder.resolve("kubeconfig"));
    var plane = planes.open(PlanePath.of("test")).plane();

    assertThatThrownBy(() -> exec(plane, "sh", OutputStream.nullOutputStream()))
        .hasMessage("Read-only mode does not allow exec.");
    try (var local = java.nio.channels.SocketChannel.open()) {
      assertThatThrownBy(() -> plane.streams().forward(new ObjectName(namespace, "one"), 80, local))
          .hasMessage("Read-only mode does not allow portforward.");
    }
    assertThat(planes.source().requests().entries()).isEmpty();
    assertThat(kubelet.requests()).isEmpty();
  }

  @Test
  void aForwardLosesNoByteWhileThePodIsSlowerThanTheClient() throws IOException {
    var sent = new byte[24 << 20];
    new Random(1).nextBytes(sent);
    try (var forward = forward(kubelet.runPod(namespace, "one"), 8080);
        var socket = new Socket(InetAddress.getLoopbackAddress(), forward.localPort())) {
      socket.setSoTimeout(60_000);
      var writing =
          CompletableFuture.runAsync(
              () ->
                  Unchecked.get(
                      () -> {
                        socket.getOutputStream().write(sent);
                        socket.shutdownOutput();
                        return socket;
                      }),
              Thread::startVirtualThread);

      assertThat(socket.getInputStream().readNBytes(9)).asString(UTF_8).isEqualTo("one:8080\n");
      assertThat(Arrays.mismatch(socket.getInputStream().readNBytes(sent.length), sent))
          .isNegative();
      writing.join();
    }
    eventually(() -> assertThat(kubelet.connections()).isZero());
  }

  @Test
  void forwardsToAServiceAndToAPodFollowARollout() {
    var deployment =
        admin.apply(
            "{apiVersion: apps/v1, kind: Deployment, metadata: {name: web, namespace: %s}, spec: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: %s}}}"
                .formatted(namespace, kubelet.podSpec()));
    var service =
        admin.apply(
            "{apiVersion: v1, kind: Service, metadata: {name: web, namespace: %s}, spec: {selector: {app: web}, ports: [{port: 80, targetPort: http}]}}"
                .formatted(namespace));
    var first = runNewPod();
    try (var toService = forward(service, 80);
        var toPod = forward(first, 8080)) {
      assertThat(StreamingKubelet.greetingAt(toService.localPort()))
          .isEqualTo(nameIn(first) + ":8080");

      operator.take("Restart", Map.of(), deployment);
      var second = runNewPod();
      eventually(() -> assertThat(admin.get(first).isTerminating()).isTrue());

      assertThat(List.of(toService, toPod))
          .map(forward -> StreamingKubelet.greetingAt(forward.localPort()))
          .containsOnly(nameIn(second) + ":8080");

      admin.delete(second);
      assertThat(StreamingKubelet.greetingAt(toService.localPort())).isEmpty();
      assertThat(toService.status().failure()).endsWith("has no running Pod.");
    } finally {
      admin.delete(deployment);
    }
  }

  @Test
  void aPortThatIsTakenOrClosedIsNamed() {
    var pod = kubelet.runPod(namespace, "one");
    try (var forward = forward(pod, StreamingKubelet.CLOSED_PORT)) {
      assertThatThrownBy(
              () ->
                  new Forward(operator.object(pod), 80, Optional.of(forward.localPort()), () -> {}))
          .hasMessageStartingWith("The local port " + forward.localPort() + " can't be used");

      assertThat(StreamingKubelet.greetingAt(forward.localPort())).isEmpty();
      eventually(() -> assertThat(forward.status().failure()).contains("connection refused"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"socks5", "https"})
  void aShellGoesThroughTheProxy(String scheme) throws IOException {
    kubelet.runPod(namespace, "one");
    try (var proxy = new ConnectProxy(scheme, server.port(), "")) {
      var file =
          Values.write(
              folder.resolve("proxied"),
              Kubeconfigs.text(
                  Kubeconfigs.trusting("https://api.demo.test")
                      + ", proxy-url: '"
                      + scheme
                      + "://"
                      + proxy.address()
                      + "'",
                  "token: " + server.token("admin")));
      var system = Values.write(folder.resolve("system.pem"), Pki.SHARED.authorityPem());
      try (var exec =
          exec(
              sources.plane(file, Map.of("SSL_CERT_FILE", system.toString())),
              "sh",
              new ByteArrayOutputStream())) {
        exec.write("exit 3\r".getBytes(UTF_8));
        assertThat(exec.awaitExit()).isEqualTo(3);
      }
    }
  }
}
