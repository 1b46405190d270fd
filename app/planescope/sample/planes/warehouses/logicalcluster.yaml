apiVersion: core.kcp.io/v1alpha1
kind: LogicalCluster
metadata:
  name: cluster
  creationTimestamp: '2026-01-12T09:00:00Z'
  annotations:
    kcp.io/cluster: w7m2c9d4h1s6k0vb
    kcp.io/path: root:warehouses
    internal.tenancy.kcp.io/type: root:organization
status:
  phase: Ready
