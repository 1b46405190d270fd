package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.model.Json;

/** A real kube-apiserver and etcd on loopback. It has no controllers until they are asked for. */
public final class ApiServer {
  /** Shaped like an OIDC id-token that expires in 2100. The server knows it as a static token. */
  public static final String ID_TOKEN =
      "e30."
          + Base64.getUrlEncoder()
              .withoutPadding()
              .encodeToString("{\"exp\":4102444800}".getBytes(UTF_8))
          + ".c2ln";

  private static final int USERS = 64;
  private static final Map<String, ApiServer> RUNNING = new HashMap<>();

  private final Path folder;
  private final String secret = UUID.randomUUID().toString();
  private final List<Process> processes = new CopyOnWriteArrayList<>();
  private final AtomicInteger usersTaken = new AtomicInteger();
  private final int port;
  private final ProcessBuilder apiserverCommand;
  private final Admin admin;

  /** The server that most tests share. It has the sample's kinds, and Widgets. */
  public static ApiServer shared() {
    return named(
        "shared",
        "/planescope/sample/schemas/workspaces.yaml",
        "/planescope/sample/schemas/serviceimports.yaml",
        "/planescope/sample/schemas/controlplanes.yaml",
        "/planescope/sample/schemas/edgeclusters.yaml",
        "/planescope/sample/schemas/apilifecycles.yaml",
        "/crds/widgets.yaml");
  }

  /** Starts a server on first use, and keeps it for the rest of the run. */
  public static synchronized ApiServer named(String name, String... crdResources) {
    QuickRun.skip("server");
    return RUNNING.computeIfAbsent(
        name,
        _ -> {
          var server = Unchecked.get(ApiServer::new);
          Arrays.stream(crdResources).map(Values::file).forEach(server.admin()::define);
          return server;
        });
  }

  private ApiServer() throws IOException {
    var apiserver = Programs.require("kube-apiserver");
    var etcd = Programs.require("etcd");
    folder = Files.createTempDirectory("planescope-apiserver");
    Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
    var ports = Ports.free(3);
    port = ports.get(0);
    var client = "http://127.0.0.1:" + ports.get(1);
    var peer = "http://127.0.0.1:" + ports.get(2);
    writeFiles();
    processes.add(
        command(
                etcd,
                "--data-dir=etcd-data --unsafe-no-fsync --listen-client-urls=%s --advertise-client-urls=%s --listen-peer-urls=%s --initial-advertise-peer-urls=%s --initial-cluster=default=%s"
                    .formatted(client, client, peer, peer, peer))
            .start());
    apiserverCommand =
        command(
            apiserver,
            """
        --etcd-servers=%s --secure-port=%d --bind-address=127.0.0.1 --advertise-address=127.0.0.1
        --tls-cert-file=server.pem --tls-private-key-file=server.key --client-ca-file=authority.pem
        --endpoint-reconciler-type=none --service-cluster-ip-range=192.0.2.0/24
        --service-account-issuer=https://localhost --service-account-key-file=server.key
        --service-account-signing-key-file=server.key --token-auth-file=tokens.csv
        --authorization-mode=RBAC --disable-admission-plugins=ServiceAccount --allow-privileged=true
        --audit-policy-file=audit.yaml --audit-log-path=audit.log
        """
                .formatted(client, port));
    admin = new Admin(url(), token("admin"), Kubeconfigs.write(folder, url(), token("admin")));
    start();
  }

  /** Runs the real controller-manager and scheduler until the result is run. */
  Runnable startControllers() {
    var flags = "--kubeconfig=kubeconfig --secure-port=0 --leader-elect=false";
    // No kubelet renews a lease, so the node lifecycle controller would evict every Pod.
    var manager =
        command(
            Programs.require("kube-controller-manager"),
            flags + " --controllers=*,-node-lifecycle-controller");
    var scheduler = command(Programs.require("kube-scheduler"), flags);
    var started = List.of(Unchecked.get(manager::start), Unchecked.get(scheduler::start));
    processes.addAll(0, started);
    return () -> {
      processes.removeAll(started);
      started.forEach(process -> process.destroyForcibly().onExit().join());
    };
  }

  /** Kills kube-apiserver, but not its etcd. */
  public void kill() {
    processes.removeLast().destroyForcibly().onExit().join();
  }

  public void start() {
    processes.add(Unchecked.get(apiserverCommand::start));
    Waiting.eventually(
        () -> {
          if (!processes.stream().allMatch(Process::isAlive)) {
            throw new IllegalStateException(
                "The server stopped: " + Files.readString(folder.resolve("kube-apiserver.log")));
          }
          assertThat(admin.isReady()).as("kube-apiserver is ready").isTrue();
        });
  }

  private void writeFiles() {
    var identity = Pki.SHARED.server("127.0.0.1", "localhost", "api.demo.test");
    Values.write(folder.resolve("server.pem"), identity.certificatePem());
    Values.write(folder.resolve("server.key"), identity.traditional());
    Values.write(folder.resolve("authority.pem"), Pki.SHARED.authorityPem());
    Values.write(
        folder.resolve("audit.yaml"),
        "apiVersion: audit.k8s.io/v1\nkind: Policy\nrules: [{level: Metadata, userGroups: [users]}]");
    var users =
        IntStream.range(0, USERS)
            .mapToObj(i -> "%s,user-%d,%d,users\n".formatted(token("user-" + i), i, i))
            .collect(joining());
    Values.write(
        folder.resolve("tokens.csv"),
        users
            + token("admin")
            + ",admin,admin,system:masters\n"
            + ID_TOKEN
            + ",oidc,oidc,system:masters\n");
  }

  private ProcessBuilder command(Path program, String flags) {
    var command =
        Stream.concat(Stream.of(program.toString()), Arrays.stream(flags.strip().split("\\s+")))
            .toList();
    var builder = new ProcessBuilder(command);
    // A run has some twenty servers, whose schedulers and collectors would keep the cores busy.
    builder.environment().putAll(Map.of("GOMAXPROCS", "1", "GOGC", "200"));
    return builder
        .directory(folder.toFile())
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve(program.getFileName() + ".log").toFile());
  }

  private void stop() {
    processes.forEach(process -> process.destroyForcibly().onExit().join());
    try (var files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public int port() {
    return port;
  }

  public String url() {
    return "https://127.0.0.1:" + port;
  }

  public String token(String user) {
    return user + "-" + secret;
  }

  /** Acts behind the app's back. */
  public Admin admin() {
    return admin;
  }

  /** A user that no other test has, with no rights yet. Its requests are in the audit log. */
  public String newUser() {
    return "user-" + usersTaken.getAndIncrement();
  }

  /** The verbs of all requests that the server has had from a user. */
  public List<String> auditedVerbs(String user) {
    var log = Unchecked.get(() -> Files.readString(folder.resolve("audit.log")));
    return log.substring(0, log.lastIndexOf('\n') + 1)
        .lines()
        .map(Json::parse)
        .filter(event -> Json.text(event, "user", "username").equals(user))
        .map(event -> Json.text(event, "verb"))
        .toList();
  }
}
