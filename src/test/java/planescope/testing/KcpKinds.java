package planescope.testing;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.model.Json;
import tools.jackson.databind.node.ObjectNode;

/** Servers with kcp's kinds: the real CRDs where ../shared has them, and else the sample's. */
public final class KcpKinds {
  private static final Set<ApiServer> PREPARED = new HashSet<>();

  private KcpKinds() {}

  /** As kcp is today: exports and bindings are stored as v1alpha2, and mounts are a field. */
  public static ApiServer current() {
    return prepared(
        "kcp",
        admin -> {
          define(
              admin,
              "tenancy.kcp.io_workspaces",
              "tenancy.kcp.io_workspacetypes",
              "apis.kcp.io_apiexports",
              "apis.kcp.io_apibindings",
              "apis.kcp.io_apiresourceschemas",
              "apis.kcp.io_apiexportendpointslices",
              "core.kcp.io_shards",
              "core.kcp.io_logicalclusters");
          admin.define(
              SharedFiles.crd("kcp-proposals/apis.kcp.io_apilifecycles.yaml")
                  .orElseGet(() -> sample("apilifecycles")));
          admin.define(sample("edgeclusters"));
          admin.define(sample("partitions"));
          admin.define(Values.file("/crds/widgets.yaml"));
        });
  }

  /**
   * Stores v1alpha1, since a plain server can't convert. Its Workspaces have the proposed mount,
   * which no released CRD does, and it has no APILifecycle.
   */
  public static ApiServer older() {
    return prepared(
        "older kcp",
        admin -> {
          for (var kind : List.of("APIExport", "APIBinding")) {
            admin.define(
                SharedFiles.crd("kcp/apis.kcp.io_" + kind.toLowerCase(Locale.ROOT) + "s.yaml")
                    .map(KcpKinds::storingTheFirstVersion)
                    .orElseGet(
                        () ->
                            Kinds.crd("apis.kcp.io", kind, "v1alpha1")
                                .replace("Namespaced", "Cluster")));
          }
          var workspaces = Values.resource(sample("workspaces")).copy();
          ((ObjectNode)
                  workspaces.at(
                      "/spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/mount/properties"))
              .remove("ref");
          admin.define(workspaces.toString());
          Stream.of("workspacetypes", "edgeclusters").map(KcpKinds::sample).forEach(admin::define);
        });
  }

  private static String storingTheFirstVersion(String crd) {
    var json = Values.resource(crd).copy();
    Json.items(json, "spec", "versions")
        .forEach(
            version ->
                ((ObjectNode) version)
                    .put("storage", Json.text(version, "name").equals("v1alpha1")));
    return json.toString();
  }

  private static synchronized ApiServer prepared(String name, Consumer<Admin> prepare) {
    var server = ApiServer.named(name);
    if (PREPARED.add(server)) {
      prepare.accept(server.admin());
    }
    return server;
  }

  private static void define(Admin admin, String... files) {
    for (var file : files) {
      admin.define(
          SharedFiles.crd("kcp/" + file + ".yaml")
              .orElseGet(() -> sample(file.replaceFirst(".*_", ""))));
    }
  }

  private static String sample(String plural) {
    return Values.file("/planescope/sample/schemas/" + plural + ".yaml");
  }
}
