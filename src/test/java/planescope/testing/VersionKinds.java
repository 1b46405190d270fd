package planescope.testing;

import java.util.stream.IntStream;
import planescope.model.KindId;
import tools.jackson.databind.node.ObjectNode;

/**
 * A server that has the flattened ServiceImport proposal, which loses data, and a kind behind a
 * real webhook.
 */
public final class VersionKinds {
  public static final KindId PARCELS = new KindId("versions.test", "parcels");
  private static ApiServer server;

  private VersionKinds() {}

  /** The proposal's own CRD where ../shared has it, and else the sample's. */
  public static String flattenedImports() {
    return SharedFiles.crd("mcs-v1alpha2/multicluster.x-k8s.io_serviceimports.yaml")
        .orElseGet(() -> Values.file("/planescope/sample/planes/shop/planes/returns/crds.yaml"));
  }

  public static synchronized ApiServer server() {
    if (server == null) {
      var fresh = ApiServer.named("versions");
      fresh.admin().define(flattenedImports());
      server = fresh;
    }
    return server;
  }

  public static String createImport(String namespace, String name, String more) {
    return server()
        .admin()
        .create(
            "{apiVersion: multicluster.x-k8s.io/v1alpha1, kind: ServiceImport, metadata: {name: %s, namespace: %s}, spec: {type: ClusterSetIP, ports: [{port: 80}], %s}, status: {clusters: [{cluster: eu}]}}"
                .formatted(name, namespace, more));
  }

  /** A CRD whose first version is stored. Each schema is the properties of its root. */
  public static ObjectNode crd(String group, String kind, String... versionsAndProperties) {
    var names =
        IntStream.range(0, versionsAndProperties.length / 2)
            .mapToObj(i -> versionsAndProperties[2 * i])
            .toArray(String[]::new);
    var crd = Values.resource(Kinds.crd(group, kind, names)).copy();
    for (int i = 0; i < names.length; i++) {
      ((ObjectNode) crd.at("/spec/versions/" + i + "/schema"))
          .set(
              "openAPIV3Schema",
              Values.yaml(
                  "{type: object, properties: {%s}}".formatted(versionsAndProperties[2 * i + 1])));
    }
    return crd;
  }
}
