# One mount of each shape, and one for each way in which a mount can break.
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: antwerp
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  mount:
    ref:
      apiVersion: mounts.shop.example/v1
      kind: EdgeCluster
      name: antwerp
  URL: https://antwerp.shop.example
status:
  phase: Ready
  conditions:
  - type: WorkspaceMountReady
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: bremen
  creationTimestamp: '2026-04-14T09:00:00Z'
  annotations:
    core.kcp.io/shard: root
    experimental.tenancy.kcp.io/mount: '{"spec":{"ref":{"apiVersion":"mounts.shop.example/v1","kind":"EdgeCluster","name":"bremen"}},"status":{"phase":"Ready","url":"https://bremen.shop.example"}}'
spec:
  type:
    name: team
    path: root
  cluster: b3r8m1n5x2q7t4ze
  URL: https://kcp.shop.example/clusters/root:warehouses:bremen
status:
  phase: Ready
  conditions:
  - type: WorkspaceMountReady
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: calais
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  type:
    name: edge-site
    path: root
  mount:
    name: calais
  URL: https://calais.shop.example
status:
  phase: Ready
  conditions:
  - type: WorkspaceMountReady
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: dover
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  mount:
    ref:
      apiVersion: mounts.shop.example/v1
      kind: EdgeCluster
      name: dover
  URL: https://dover.shop.example
status:
  phase: Unavailable
  conditions:
  - type: WorkspaceMountReady
    status: 'False'
    reason: MountObjectNotFound
    message: EdgeCluster dover was not found.
    lastTransitionTime: '2026-12-19T22:40:00Z'
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: esbjerg
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  mount:
    ref:
      apiVersion: tunnels.shop.example/v1
      kind: Tunnel
      name: esbjerg
status:
  phase: Scheduling
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: faro
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  mount:
    ref:
      apiVersion: mounts.shop.example/v1
      kind: EdgeCluster
      name: faro
  URL: https://faro.shop.example
status:
  phase: Unavailable
  conditions:
  - type: WorkspaceMountReady
    status: 'False'
    reason: MountObjectNotReady
    message: EdgeCluster faro is Initializing.
    lastTransitionTime: '2026-12-19T22:40:00Z'
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: genoa
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  mount:
    ref:
      apiVersion: mounts.shop.example/v1
      kind: EdgeCluster
      name: genoa
status:
  phase: Ready
  conditions:
  - type: WorkspaceMountReady
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: Workspace
metadata:
  name: hull
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  mount:
    ref:
      apiVersion: mounts.shop.example/v1
      kind: EdgeCluster
      name: hull
  URL: https://hull-old.shop.example
status:
  phase: Ready
  conditions:
  - type: WorkspaceMountReady
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
