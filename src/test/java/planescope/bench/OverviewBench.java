package planescope.bench;

import java.util.stream.IntStream;
import planescope.model.Resource;
import planescope.testing.ApiServer;
import planescope.testing.Values;

/** The first problems on the overview of a real server with 10,000 Pods, beside kubectl. */
record OverviewBench(Rig rig, Figures figures) {
  private static final int PODS = 10_000;
  private static final int NAMESPACES = 50;

  void run() {
    var server = ApiServer.named("overview");
    var admin = server.admin();
    IntStream.range(0, NAMESPACES)
        .forEach(
            i ->
                admin.create(
                    "{apiVersion: v1, kind: Namespace, metadata: {name: team-%02d}}".formatted(i)));
    // One in 500 fails, and each is the last of its page.
    Imports.inLanes(0, PODS, i -> admin.createWithStatus(pod(i, i % 500 == 499)));
    var kubeconfig = rig.kubeconfig(server.url(), server.token("admin"));
    for (int run = 0; run < rig.runs(); run++) {
      System.err.printf("overview, run %d%n", run + 1);
      figures.add("kubectl_pods_ms", new Peers(rig, kubeconfig).kubectl("pods", PODS).millis());
      try (var window = new Subject(rig, "--kubeconfig", kubeconfig, "nodes")) {
        figures.add("overview_ms", window.ask("overview", 0).getFirst());
      }
    }
    figures.addRatio("overview_vs_kubectl", "overview_ms", "kubectl_pods_ms");
    server.kill();
  }

  private static Resource pod(int i, boolean fails) {
    return Values.resource(
        """
        {apiVersion: v1, kind: Pod, metadata: {name: web-%05d, namespace: team-%02d, labels: {app: web}},
         spec: {nodeName: node-%d, containers: [{name: app, image: registry.example/web:1, ports: [{containerPort: 80}]}]},
         status: {phase: Running, conditions: [{type: Ready, status: '%s'}],
           containerStatuses: [{name: app, image: registry.example/web:1, imageID: '', ready: %b, restartCount: %d, state: {%s}}]}}"""
            .formatted(
                i,
                i / (PODS / NAMESPACES),
                i % 100,
                fails ? "False" : "True",
                !fails,
                fails ? 9 : 0,
                fails ? "waiting: {reason: CrashLoopBackOff}" : "running: {}"));
  }
}
