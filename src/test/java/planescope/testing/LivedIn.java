package planescope.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import planescope.model.Json;
import planescope.model.Resource;

/** A cluster with real controllers, objects made by kubectl apply, and one fault of each sort. */
public final class LivedIn implements AutoCloseable {
  public final Cluster cluster =
      new Cluster(
          ApiServer.named(
              "lived-in",
              "/planescope/sample/schemas/serviceimports.yaml",
              "/planescope/sample/schemas/controlplanes.yaml"));
  public final Admin admin = cluster.server().admin();
  public final String namespace = cluster.namespace();
  public final String web;
  public final String crashingPod;

  public LivedIn() {
    admin.define(
        Kinds.crd("gateway.networking.k8s.io", "HTTPRoute", "v1")
            .replace(
                "metadata: {",
                "metadata: {annotations: {api-approved.kubernetes.io: 'unapproved, a test'}, "));
    admin.define(Kinds.crd("multicluster.x-k8s.io", "ServiceExport", "v1alpha1"));
    web = cluster.deploy("web", 2);
    var checkout = cluster.deploy("checkout", 2);
    cluster.deploy("cart", 2);
    cluster.runPods("web", 2, Workloads.RUNNING);
    var serving = cluster.runPods("checkout", 2, Workloads.RUNNING);
    crashingPod = cluster.runPods("cart", 2, Workloads.CRASHING).getFirst();
    int address = 1;
    for (var pod : pods("app in (web,cart)")) {
      admin.setStatus(
          pathOf(pod), "{podIP: 192.0.2.%1$d, podIPs: [{ip: 192.0.2.%1$d}]}".formatted(address++));
    }
    admin.kubectl(
        "",
        "set",
        "image",
        "-n",
        namespace,
        "deployment/checkout",
        "app=example.invalid/app:2",
        "--field-manager=deploy-bot");
    eventually(
        () ->
            assertThat(pods("app=checkout"))
                .filteredOn(pod -> !pod.text("spec", "nodeName").isEmpty())
                .hasSize(3));
    pods("app=checkout").stream()
        .filter(pod -> !serving.contains(pod.name()))
        .forEach(pod -> admin.setStatus(pathOf(pod), Workloads.CRASHING));
    assertThat(admin.get(checkout).text("status", "readyReplicas")).isEqualTo("2");
    apply(
        "v1",
        "Service",
        "web",
        "spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}");
    apply("v1", "Service", "cart", "spec: {selector: {app: cart}, ports: [{port: 80}]}");
    apply("v1", "Service", "orphan", "spec: {selector: {app: wbe}, ports: [{port: 80}]}");
    apply(
        "v1",
        "PersistentVolumeClaim",
        "data",
        "spec: {accessModes: [ReadWriteOnce], storageClassName: absent, resources: {requests: {storage: 1Gi}}}");
    apply(
        "v1",
        "Pod",
        "needy",
        "spec: {containers: [{name: app, image: i, resources: {requests: {cpu: '64'}}, envFrom: [{configMapRef: {name: settings}}, {secretRef: {name: spare, optional: true}}]}], volumes: [{name: a, secret: {secretName: login}}, {name: b, persistentVolumeClaim: {claimName: scratch}}]}");
    admin.setStatus(
        apply(
            "gateway.networking.k8s.io/v1",
            "HTTPRoute",
            "shop",
            "spec: {parentRefs: [{name: edge}], rules: [{backendRefs: [{name: web}, {name: absent}]}]}"),
        "{parents: [{parentRef: {name: edge}, conditions: [{type: Accepted, status: 'False', reason: NotAllowedByListeners}]}]}");
    apply("spaces.upbound.io/v1beta1", "ControlPlane", "silent", "spec: {}");
    admin.setStatus(
        apply("multicluster.x-k8s.io/v1alpha1", "ServiceExport", "orphan", ""),
        "{conditions: [{type: Ready, status: 'True'}]}");
    admin.setStatus(
        apply(
            "multicluster.x-k8s.io/v1beta1",
            "ServiceImport",
            "orphan",
            "spec: {type: ClusterSetIP, ports: [{port: 80}]}"),
        "{clusters: [{cluster: east}]}");
    admin.apply(
        "{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: orphan-east, namespace: %s, labels: {multicluster.kubernetes.io/service-name: orphan, multicluster.kubernetes.io/source-cluster: east}}, addressType: IPv4, endpoints: [{addresses: [192.0.2.77], conditions: {ready: false}}]}"
            .formatted(namespace));
    admin.createWithStatus(
        Values.resource(
            "{apiVersion: v1, kind: Node, metadata: {name: tight}, spec: {taints: [{key: spare, effect: NoSchedule}]}, status: {capacity: {cpu: '2', memory: 4Gi}, conditions: [{type: Ready, status: 'True'}, {type: MemoryPressure, status: 'True'}]}}"));
    admin.delete(heldNamespace("doomed"));
  }

  /** Makes a Namespace with an object in it that has a finalizer, and returns its path. */
  public String heldNamespace(String name) {
    var path =
        admin.apply("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}".formatted(name));
    admin.apply(
        "{apiVersion: v1, kind: ConfigMap, metadata: {name: held, namespace: %s, finalizers: [demo.test/hold]}}"
            .formatted(name));
    return path;
  }

  public String apply(String apiVersion, String kind, String name, String body) {
    return admin.apply(
        "{apiVersion: %s, kind: %s, metadata: {name: %s, namespace: %s}, %s}"
            .formatted(apiVersion, kind, name, namespace, body));
  }

  private List<Resource> pods(String selector) {
    return Json.items(
            admin
                .get(
                    "/api/v1/namespaces/"
                        + namespace
                        + "/pods?labelSelector="
                        + URLEncoder.encode(selector, StandardCharsets.UTF_8))
                .json(),
            "items")
        .stream()
        .map(Resource::new)
        .toList();
  }

  private String pathOf(Resource pod) {
    return "/api/v1/namespaces/" + namespace + "/pods/" + pod.name();
  }

  @Override
  public void close() {
    cluster.close();
  }
}
