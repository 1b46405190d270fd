apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: edge-eu
  creationTimestamp: "2026-03-09T11:30:00Z"
  labels:
    region: eu
spec:
  mount:
    ref:
      apiVersion: mounts.shop.example/v1
      kind: EdgeCluster
      name: edge-eu
  URL: https://edge-eu.shop.example
status:
  phase: Ready
  conditions:
  - type: WorkspaceMountReady
    status: "True"
    lastTransitionTime: "2026-03-09T11:30:00Z"
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: edge-us
  creationTimestamp: "2026-06-22T15:10:00Z"
  labels:
    region: us
spec:
  mount:
    ref:
      apiVersion: mounts.shop.example/v1
      kind: EdgeCluster
      name: edge-us
  URL: https://edge-us.shop.example
status:
  phase: Unavailable
  conditions:
  - type: WorkspaceMountReady
    status: "False"
    reason: MountObjectNotReady
    message: EdgeCluster edge-us is Connecting.
    lastTransitionTime: "2026-12-18T03:12:00Z"
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: payments
  creationTimestamp: "2026-02-03T08:45:00Z"
  labels:
    region: eu
  annotations:
    core.kcp.io/shard: root
spec:
  type:
    name: team
    path: root
  cluster: c5u8r2ja7s0g4kd1
  URL: https://kcp.shop.example/clusters/root:shop:payments
status:
  phase: Ready
  conditions:
  - type: WorkspaceScheduled
    status: "True"
    lastTransitionTime: "2026-02-03T08:45:00Z"
  - type: WorkspaceInitialized
    status: "True"
    lastTransitionTime: "2026-02-03T08:45:00Z"
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: returns
  creationTimestamp: "2026-12-20T14:02:00Z"
  labels:
    region: us
  annotations:
    core.kcp.io/shard: west
spec:
  type:
    name: team
    path: root
  cluster: x1e6b9q3mh5w7t0a
  URL: https://kcp.shop.example/clusters/root:shop:returns
status:
  phase: Initializing
  conditions:
  - type: WorkspaceScheduled
    status: "True"
    lastTransitionTime: "2026-12-20T14:02:00Z"
  - type: WorkspaceInitialized
    status: "False"
    reason: InitializerExists
    message: The quota initializer has not finished.
    lastTransitionTime: "2026-12-20T14:02:00Z"
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: storefront
  creationTimestamp: "2026-02-17T13:15:00Z"
  labels:
    region: eu
  annotations:
    core.kcp.io/shard: west
spec:
  type:
    name: team
    path: root
  cluster: p4n0z8l2vf6y3oi9
  URL: https://kcp.shop.example/clusters/root:shop:storefront
status:
  phase: Ready
  conditions:
  - type: WorkspaceScheduled
    status: "True"
    lastTransitionTime: "2026-02-17T13:15:00Z"
  - type: WorkspaceInitialized
    status: "True"
    lastTransitionTime: "2026-02-17T13:15:00Z"
