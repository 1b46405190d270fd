apiVersion: apis.kcp.io/v1alpha2
kind: APIExport
metadata:
  name: databases
  creationTimestamp: '2026-04-14T09:00:00Z'
  annotations:
    kcp.io/cluster: 2k7d0m4xq1b8vz5r
    kcp.io/path: root:platform
spec:
  resources:
  - name: databases
    group: data.shop.example
    schema: r3.databases.data.shop.example
    storage:
      crd: {}
  - name: backups
    group: data.shop.example
    schema: r3.backups.data.shop.example
    storage:
      crd: {}
  permissionClaims:
  - resource: secrets
    verbs:
    - get
    - create
    - update
  - resource: configmaps
    verbs:
    - '*'
    defaultSelector:
      matchLabels:
        data.shop.example/managed: 'true'
  - resource: events
    verbs:
    - create
status:
  conditions:
  - type: IdentityValid
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
---
apiVersion: apis.kcp.io/v1alpha1
kind: APIResourceSchema
metadata:
  name: r3.databases.data.shop.example
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  group: data.shop.example
  scope: Namespaced
  names:
    kind: Database
    plural: databases
    singular: database
    listKind: DatabaseList
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      type: object
      properties:
        spec:
          type: object
          x-kubernetes-preserve-unknown-fields: true
---
apiVersion: apis.kcp.io/v1alpha1
kind: APIResourceSchema
metadata:
  name: r3.backups.data.shop.example
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  group: data.shop.example
  scope: Namespaced
  names:
    kind: Backup
    plural: backups
    singular: backup
    listKind: BackupList
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      type: object
      properties:
        spec:
          type: object
          x-kubernetes-preserve-unknown-fields: true
---
apiVersion: apis.kcp.io/v1alpha1
kind: APIExportEndpointSlice
metadata:
  name: databases
  creationTimestamp: '2026-04-14T09:00:00Z'
spec:
  export:
    name: databases
status:
  endpoints:
  - url: https://root.kcp.shop.example/services/apiexport/2k7d0m4xq1b8vz5r/databases
  - url: https://west.kcp.shop.example/services/apiexport/2k7d0m4xq1b8vz5r/databases
  conditions:
  - type: APIExportValid
    status: 'True'
    lastTransitionTime: '2026-04-14T09:00:00Z'
