package planescope.bench;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.edit.ObjectText;
import planescope.testing.ApiServer;
import planescope.testing.Kinds;
import planescope.testing.Unchecked;
import planescope.testing.Values;

/** Typing in a long document, and checking an HTTPRoute, with schemas from a real server. */
record EditorBench(Rig rig, Figures figures, Optional<Path> httpRouteCrd) {
  private static final int KEYS = 200;
  private static final int CHECKS = 60;

  /** The editor waits this long for the next key before it checks. */
  private static final int PAUSE_MILLIS = 150;

  void run() {
    var server = ApiServer.named("editor", "/crds/widgets.yaml");
    var kubeconfig = rig.kubeconfig(server.url(), server.token("admin"));
    var parts =
        IntStream.range(0, 2500)
            .mapToObj(
                i ->
                    "{name: %s, port: %d, ready: true, zone: zone-%d}"
                        .formatted(i == 1250 ? "here" : "part-" + i, i, i % 7));
    var path =
        server
            .admin()
            .create(
                Kinds.widget(
                    "default", "long", parts.collect(joining(", ", "{free: {parts: [", "]}}"))));
    var text =
        Values.write(
            rig.newFolder().resolve("long.yaml"), ObjectText.of(server.admin().get(path), false));
    for (int run = 0; run < rig.runs(); run++) {
      try (var floor = Subject.floor(rig, "editor", text.toString())) {
        figures.add(
            "floor.keystroke_p99_ms", Figures.percentile(floor.ask("floor-type", KEYS), 99));
      }
    }
    measure(
        kubeconfig,
        "widgets/long",
        window ->
            figures.add("keystroke_p99_ms", Figures.percentile(window.ask("type", KEYS), 99)));
    if (httpRouteCrd.isEmpty()) {
      System.err.println(
          "problems_p95_ms is left out. Give Gateway API's HTTPRoute CRD with --httproute-crd.");
      return;
    }
    server.admin().define(Unchecked.get(() -> Files.readString(httpRouteCrd.get())));
    // Or a warning about each backend would keep the list of problems open.
    Stream.of("blue", "green")
        .forEach(
            name ->
                server
                    .admin()
                    .create(
                        "{apiVersion: v1, kind: Service, metadata: {name: %s, namespace: default}, spec: {ports: [{port: 80}]}}"
                            .formatted(name)));
    server.admin().create(route());
    measure(
        kubeconfig,
        "httproutes/long",
        window ->
            figures.add(
                "problems_p95_ms",
                Figures.percentile(window.ask("check", CHECKS), 95) - PAUSE_MILLIS));
  }

  private void measure(String kubeconfig, String object, Consumer<Subject> measurement) {
    for (int run = 0; run < rig.runs(); run++) {
      System.err.printf("%s, run %d%n", object, run + 1);
      try (var window = new Subject(rig, "--kubeconfig", kubeconfig, "-n", "default", object)) {
        measurement.accept(window);
      }
    }
  }

  /** Over 500 lines once the server has added its defaults. A second slash breaks a CEL rule. */
  private static String route() {
    IntFunction<String> rule =
        i ->
            """
        {matches: [{path: {value: /%s/a}, method: GET, headers: [{name: tier, value: web}]}, {path: {value: /v2/a}, queryParams: [{name: page, value: all}]}],
         filters: [{type: RequestHeaderModifier, requestHeaderModifier: {add: [{name: via, value: edge}]}}],
         backendRefs: [{name: blue, port: 80}, {name: green, port: 80}]}"""
                .formatted(i == 7 ? "here" : "r" + i);
    return IntStream.range(0, 15)
        .mapToObj(rule)
        .collect(
            joining(
                ", ",
                "{apiVersion: gateway.networking.k8s.io/v1, kind: HTTPRoute, metadata: {name: long, namespace: default}, spec: {hostnames: [shop.demo.test], rules: [",
                "]}}"));
  }
}
