apiVersion: core.kcp.io/v1alpha1
kind: LogicalCluster
metadata:
  name: cluster
  creationTimestamp: '2026-01-12T09:00:00Z'
  annotations:
    kcp.io/cluster: root
    kcp.io/path: root
    internal.tenancy.kcp.io/type: root:root
status:
  phase: Ready
