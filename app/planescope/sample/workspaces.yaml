apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: platform
  creationTimestamp: "2026-01-12T09:20:00Z"
  labels:
    region: eu
  annotations:
    core.kcp.io/shard: root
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
  annotations:
    core.kcp.io/shard: root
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
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: warehouses
  creationTimestamp: '2026-02-02T10:00:00Z'
  labels:
    region: eu
  annotations:
    core.kcp.io/shard: root
spec:
  type:
    name: organization
    path: root
  cluster: w7m2c9d4h1s6k0vb
  URL: https://kcp.shop.example/clusters/root:warehouses
status:
  phase: Ready
  conditions:
  - type: WorkspaceScheduled
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
  - type: WorkspaceInitialized
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
