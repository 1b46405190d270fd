apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: platform
  creationTimestamp: "2026-01-12T09:20:00Z"
  labels:
    region: eu
spec:
  type:
    name: team
    path: root
  cluster: 2k7d0m4xq1b8vz5r
  URL: https://kcp.shop.example/clusters/root:platform
status:
  phase: Ready
  conditions:
  - type: WorkspaceScheduled
    status: "True"
    lastTransitionTime: "2026-01-12T09:20:00Z"
  - type: WorkspaceInitialized
    status: "True"
    lastTransitionTime: "2026-01-12T09:20:00Z"
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: shop
  creationTimestamp: "2026-01-12T09:05:00Z"
  labels:
    region: eu
spec:
  type:
    name: organization
    path: root
  cluster: 9f3hw6t1ncy0ple2
  URL: https://kcp.shop.example/clusters/root:shop
status:
  phase: Ready
  conditions:
  - type: WorkspaceScheduled
    status: "True"
    lastTransitionTime: "2026-01-12T09:05:00Z"
  - type: WorkspaceInitialized
    status: "True"
    lastTransitionTime: "2026-01-12T09:05:00Z"
