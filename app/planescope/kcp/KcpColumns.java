package planescope.kcp;

import java.util.List;
import planescope.model.KindId;
import planescope.table.KindColumns;

/** The tables of kcp's kinds that the sidebar does not list among its views. */
public record KcpColumns(String id, String title, KindId kind, List<Extra> extras)
    implements KindColumns {
  /** Their Ready condition stays True over an invalid or pending claim. */
  public static final KcpColumns BINDINGS =
      new KcpColumns(
          "bindings",
          "APIBindings",
          Kcp.BINDINGS,
          List.of(new Extra("Export", object -> new Binding(object).exportName())));

  public static final KcpColumns SHARDS =
      new KcpColumns(
          "shard-table",
          "Shards",
          Kcp.SHARDS,
          List.of(new Extra("URL", object -> new Shard(object).url("baseURL"))));
  public static final KcpColumns ENDPOINT_SLICES =
      new KcpColumns(
          "export-endpoint-slices",
          "APIExportEndpointSlices",
          Kcp.ENDPOINT_SLICES,
          List.of(
              field("Export", "spec", "export", "name"), field("Partition", "spec", "partition")));
  public static final KcpColumns CACHED = cached("cached-resources", "CachedResources", Kcp.CACHED);
  public static final KcpColumns CLUSTER_CACHED =
      cached("cluster-cached-resources", "ClusterCachedResources", Kcp.CLUSTER_CACHED);
  public static final KcpColumns MIGRATIONS =
      new KcpColumns(
          "cluster-migrations",
          "LogicalClusterMigrations",
          Kcp.MIGRATIONS,
          List.of(
              field("Logical cluster", "spec", "logicalCluster"),
              field("From", "status", "originShard"),
              field("To", "spec", "destinationShard"),
              field("Copied", "status", "entriesCopied")));

  private static KcpColumns cached(String id, String title, KindId kind) {
    return new KcpColumns(
        id,
        title,
        kind,
        List.of(
            field("Resource", "spec", "resource"),
            field("Local", "status", "resourceCounts", "local"),
            field("Cached", "status", "resourceCounts", "cache")));
  }

  private static Extra field(String name, String... path) {
    return new Extra(name, object -> object.text(path));
  }

  @Override
  public boolean isListed() {
    return false;
  }

  @Override
  public String healthColumn() {
    return "State";
  }
}
