apiVersion: core.kcp.io/v1alpha1
kind: LogicalCluster
metadata:
  name: cluster
  creationTimestamp: '2026-01-12T09:00:00Z'
  annotations:
    kcp.io/cluster: 9f3hw6t1ncy0ple2
    kcp.io/path: root:shop
    internal.tenancy.kcp.io/type: root:organization
status:
  phase: Ready
