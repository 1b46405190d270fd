apiVersion: core.kcp.io/v1alpha1
kind: LogicalCluster
metadata:
  name: cluster
  creationTimestamp: '2026-02-03T08:45:00Z'
  annotations:
    kcp.io/cluster: c5u8r2ja7s0g4kd1
    kcp.io/path: root:shop:payments
    internal.tenancy.kcp.io/type: root:team
status:
  phase: Ready
