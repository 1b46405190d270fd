package planescope.testing;

/** Makes what controllers and a kubelet would, on a server that has neither. */
public record Workloads(Admin admin, String namespace) {
  public static final String CRASHING =
      """
      {phase: Running, conditions: [{type: Ready, status: 'False', reason: ContainersNotReady}],
       containerStatuses: [{name: app, image: i, imageID: '', ready: false, restartCount: 4,
         state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s}}, lastState: {terminated: {exitCode: 137, reason: OOMKilled}}}]}""";
  public static final String RUNNING =
      "{phase: Running, conditions: [{type: Ready, status: 'True'}]}";

  private static final String CONTAINERS =
      "containers: [{name: app, image: i}, {name: proxy, image: i}]";

  /** A field of metadata that makes the object at {@code path} the owner. */
  public String ownedBy(String path) {
    var owner = admin.get(path);
    return "ownerReferences: [{apiVersion: %s, kind: %s, name: %s, uid: %s, controller: true, blockOwnerDeletion: true}]"
        .formatted(owner.apiVersion(), owner.kind(), owner.name(), owner.uid());
  }

  /**
   * A Deployment or a ReplicaSet that wants two Pods and has one. {@code metadata} may be empty.
   */
  public String scaled(String kind, String name, String metadata) {
    return admin.createWithStatus(
        Values.resource(
            """
        {apiVersion: apps/v1, kind: %s, status: {replicas: 2, readyReplicas: 1}, metadata: {name: %s, namespace: %s, labels: {app: shop}, %s},
         spec: {replicas: 2, selector: {matchLabels: {app: shop}}, template: {metadata: {labels: {app: shop}}, spec: {%s}}}}"""
                .formatted(kind, name, namespace, metadata, CONTAINERS)));
  }

  public String pod(String name, String metadata, String node, String status) {
    return admin.createWithStatus(
        Values.resource(
            "{apiVersion: v1, kind: Pod, metadata: {name: %s, namespace: %s, labels: {app: shop}, %s}, spec: {nodeName: '%s', %s}, status: %s}"
                .formatted(name, namespace, metadata, node, CONTAINERS, status)));
  }

  public void warn(String path, String reason, String message) {
    var about = admin.get(path);
    admin.create(
        "{apiVersion: v1, kind: Event, metadata: {name: %s, namespace: %s}, type: Warning, reason: %s, message: '%s', involvedObject: {kind: %s, name: %s, namespace: '%s', uid: %s}}"
            .formatted(
                Admin.unique("event"),
                about.namespace().isEmpty() ? "default" : namespace,
                reason,
                message,
                about.kind(),
                about.name(),
                about.namespace(),
                about.uid()));
  }
}
