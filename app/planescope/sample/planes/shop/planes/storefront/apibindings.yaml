apiVersion: apis.kcp.io/v1alpha2
kind: APIBinding
metadata:
  name: databases
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  reference:
    export:
      path: root:platform
      name: databases
  permissionClaims:
  - group: ""
    resource: secrets
    verbs:
    - get
    - create
    - update
    selector:
      matchAll: true
    state: Accepted
  - group: ""
    resource: configmaps
    verbs:
    - '*'
    selector:
      matchLabels:
        data.shop.example/managed: 'true'
    state: Accepted
  - group: ""
    resource: events
    verbs:
    - create
    selector:
      matchAll: true
    state: Rejected
status:
  phase: Bound
  apiExportClusterName: 2k7d0m4xq1b8vz5r
  boundResources:
  - group: data.shop.example
    resource: databases
    schema:
      name: r3.databases.data.shop.example
  - group: data.shop.example
    resource: backups
    schema:
      name: r3.backups.data.shop.example
  exportPermissionClaims:
  - group: ""
    resource: secrets
    verbs:
    - get
    - create
    - update
  - group: ""
    resource: configmaps
    verbs:
    - '*'
    defaultSelector:
      matchLabels:
        data.shop.example/managed: 'true'
  - group: ""
    resource: events
    verbs:
    - create
  appliedPermissionClaims:
  - group: ""
    resource: secrets
    verbs:
    - get
    - create
    - update
    selector:
      matchAll: true
  - group: ""
    resource: configmaps
    verbs:
    - '*'
    selector:
      matchLabels:
        data.shop.example/managed: 'true'
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
  - type: APIExportValid
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
  - type: PermissionClaimsValid
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
---
apiVersion: apis.kcp.io/v1alpha2
kind: APIBinding
metadata:
  name: queues
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  reference:
    export:
      path: root:platform
      name: queues
status:
  phase: Bound
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
  - type: APIExportValid
    status: 'False'
    reason: APIExportNotFound
    message: root:platform no longer has an APIExport named queues.
    lastTransitionTime: '2026-12-19T22:40:00Z'
