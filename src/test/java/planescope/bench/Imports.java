package planescope.bench;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import planescope.model.Json;
import planescope.testing.Admin;
import planescope.testing.Values;
import planescope.yaml.YamlWriter;

/** Fills a real server with ServiceImports, and changes them. */
final class Imports {
  static final String API = "/apis/multicluster.x-k8s.io/v1beta1";
  static final int CHANGES_A_SECOND = 200;
  static final String CRD = Values.file("/planescope/sample/schemas/serviceimports.yaml");

  private static final int NAMESPACES = 50;
  private static final int LANES = 8;
  private static final int ROWS_ON_SCREEN = 18;

  private final Admin admin;
  private int count;

  Imports(Admin admin) {
    this.admin = admin;
    admin.define(CRD);
    IntStream.range(0, NAMESPACES)
        .forEach(
            i ->
                admin.create(
                    "{apiVersion: v1, kind: Namespace, metadata: {name: team-%d}}".formatted(i)));
  }

  static String object(int i) {
    return """
        {"apiVersion": "multicluster.x-k8s.io/v1beta1", "kind": "ServiceImport",
         "metadata": {"name": "service-%06d", "namespace": "team-%d", "labels": {"app": "app-%d", "tier": "%s"}},
         "spec": {"type": "ClusterSetIP", "ips": ["2001:db8::%x:%x"],
                  "ports": [{"name": "http", "port": 80, "protocol": "TCP"}, {"name": "grpc", "port": 9090, "protocol": "TCP"}]}}"""
        .formatted(
            i,
            i % NAMESPACES,
            i % 997,
            List.of("web", "db", "cache").get(i % 3),
            i >> 16,
            i & 0xFFFF);
  }

  /** Block YAML, 100 objects to a file. {@code edit} changes each file's text. */
  static Path writeTo(Path folder, int objects, UnaryOperator<String> edit) {
    for (int first = 0; first < objects; first += 100) {
      Values.write(
          folder.resolve("imports-%06d.yaml".formatted(first)),
          edit.apply(
              IntStream.range(first, first + 100)
                  .mapToObj(i -> "---\n" + YamlWriter.write(Json.parse(object(i))))
                  .collect(joining())));
    }
    return folder;
  }

  private static String collection(int i) {
    return API + "/namespaces/team-" + i % NAMESPACES + "/serviceimports";
  }

  void fillTo(int wanted) {
    inLanes(count, wanted, i -> admin.send("POST", collection(i), object(i)).ok());
    count = wanted;
  }

  /** One change in ten is to a row on screen. Returns the rate that the server kept up. */
  double churn(Duration time) {
    long started = System.nanoTime();
    int changes = (int) time.toSeconds() * CHANGES_A_SECOND;
    inLanes(
        0,
        changes,
        n -> {
          Puppet.rest(
              Duration.ofSeconds(n)
                  .dividedBy(CHANGES_A_SECOND)
                  .minusNanos(System.nanoTime() - started));
          var random = ThreadLocalRandom.current();
          int i = n % 10 == 0 ? random.nextInt(ROWS_ON_SCREEN) * NAMESPACES : random.nextInt(count);
          admin
              .send(
                  "PATCH",
                  collection(i) + "/service-%06d".formatted(i),
                  "{\"spec\": {\"ips\": [\"2001:db8::%x:1\"]}}".formatted(random.nextInt(0xFFFF)))
              .ok();
        });
    return changes * 1e9 / (System.nanoTime() - started);
  }

  static void inLanes(int from, int to, IntConsumer work) {
    try (var lanes = Executors.newFixedThreadPool(LANES)) {
      IntStream.range(from, to)
          .mapToObj(i -> CompletableFuture.runAsync(() -> work.accept(i), lanes))
          .toList()
          .forEach(CompletableFuture::join);
    }
  }
}
