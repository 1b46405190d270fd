package planescope.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.util.List;
import planescope.model.Json;
import planescope.model.Resource;

/**
 * A server with the real controller-manager and scheduler, and one node. No container runs: {@link
 * #runPods} reports on each Pod as a kubelet would.
 */
public final class Cluster implements AutoCloseable {
  private final ApiServer server;
  private final Admin admin;
  private final String namespace;
  private final Kubelet kubelet;
  private final Runnable stopControllers;

  public Cluster() {
    this(ApiServer.named("workloads"));
  }

  public Cluster(ApiServer server) {
    this.server = server;
    this.admin = server.admin();
    this.namespace = admin.newNamespace();
    kubelet = Unchecked.get(() -> new Kubelet(admin));
    var node = "/api/v1/nodes/" + kubelet.node();
    admin.setStatus(
        node,
        "{allocatable: {cpu: '8', memory: 32Gi, pods: '110'}, conditions: [{type: Ready, status: 'True'}]}");
    admin.patch(node, "spec: {taints: null}");
    stopControllers = server.startControllers();
  }

  public ApiServer server() {
    return server;
  }

  public String namespace() {
    return namespace;
  }

  public Kubelet kubelet() {
    return kubelet;
  }

  /** Applies a Deployment with the containers app and proxy, and returns its path. */
  public String deploy(String name, int replicas) {
    return admin.apply(
        """
        {apiVersion: apps/v1, kind: Deployment, metadata: {name: %1$s, namespace: %2$s},
         spec: {replicas: %3$d, selector: {matchLabels: {app: %1$s}},
           template: {metadata: {labels: {app: %1$s}}, spec: {containers: [
             {name: app, image: 'example.invalid/app:1', env: [{name: MODE, value: prod}]},
             {name: proxy, image: 'example.invalid/proxy:1'}]}}}}"""
            .formatted(name, namespace, replicas));
  }

  /**
   * Waits until a Deployment's Pods are scheduled, gives them a status, and returns their names.
   */
  public List<String> runPods(String deployment, int count, String status) {
    var pods = "/api/v1/namespaces/" + namespace + "/pods";
    var query =
        "?labelSelector=app%3D" + deployment + "&fieldSelector=spec.nodeName%3D" + kubelet.node();
    eventually(
        () -> assertThat(Json.items(admin.get(pods + query).json(), "items")).hasSize(count));
    var names =
        Json.items(admin.get(pods + query).json(), "items").stream()
            .map(pod -> new Resource(pod).name())
            .toList();
    names.forEach(name -> admin.setStatus(pods + "/" + name, status));
    var path = "/apis/apps/v1/namespaces/" + namespace + "/deployments/" + deployment;
    eventually(
        () -> {
          var now = admin.get(path).json().path("status");
          assertThat(now.path("replicas").asInt(0)).isEqualTo(count);
          assertThat(now.path("availableReplicas").asInt(0))
              .isEqualTo(status.equals(Workloads.RUNNING) ? count : 0);
        });
    return names;
  }

  @Override
  public void close() {
    stopControllers.run();
    admin.kubectl(
        "", "delete", "deployments,replicasets,pods", "--all", "--force", "-n", namespace);
    admin.delete("/api/v1/nodes/" + kubelet.node());
    kubelet.close();
  }
}
