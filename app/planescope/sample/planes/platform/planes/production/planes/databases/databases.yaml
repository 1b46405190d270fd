apiVersion: platform.shop.example/v1
kind: XDatabase
metadata: {name: orders, uid: 7c1f4e0a-52d3-4b7e-8f60-2a9d1c3e5b70, creationTimestamp: '2026-02-10T11:00:00Z'}
spec:
  size: large
  crossplane:
    compositionRef: {name: database}
    resourceRefs:
    - {apiVersion: sql.shop.example/v1, kind: Instance, name: orders-primary}
    - {apiVersion: sql.shop.example/v1, kind: Instance, name: orders-replica}
status:
  conditions:
  - {type: Synced, status: "True", reason: ReconcileSuccess, lastTransitionTime: '2026-02-10T11:00:00Z'}
  - {type: Ready, status: "True", reason: Available, lastTransitionTime: '2026-02-10T11:09:00Z'}
---
apiVersion: sql.shop.example/v1
kind: Instance
metadata:
  name: orders-primary
  creationTimestamp: '2026-02-10T11:00:00Z'
  ownerReferences:
  - {apiVersion: platform.shop.example/v1, kind: XDatabase, name: orders, uid: 7c1f4e0a-52d3-4b7e-8f60-2a9d1c3e5b70,
    controller: true}
spec:
  forProvider: {region: eu-central, diskGiB: 400}
status:
  conditions:
  - {type: Synced, status: "True", reason: ReconcileSuccess, lastTransitionTime: '2026-02-10T11:00:00Z'}
  - {type: Ready, status: "True", reason: Available, lastTransitionTime: '2026-02-10T11:08:00Z'}
---
apiVersion: sql.shop.example/v1
kind: Instance
metadata:
  name: orders-replica
  creationTimestamp: '2026-02-10T11:00:00Z'
  annotations: {crossplane.io/paused: 'true'}
  ownerReferences:
  - {apiVersion: platform.shop.example/v1, kind: XDatabase, name: orders, uid: 7c1f4e0a-52d3-4b7e-8f60-2a9d1c3e5b70,
    controller: true}
  managedFields:
  - manager: kubectl-annotate
    operation: Update
    time: '2026-12-15T21:40:00Z'
    fieldsV1:
      f:metadata:
        f:annotations:
          f:crossplane.io/paused: {}
spec:
  forProvider: {region: eu-west, diskGiB: 400}
status:
  conditions:
  - {type: Synced, status: "False", reason: ReconcilePaused, lastTransitionTime: '2026-12-15T21:40:00Z'}
  - {type: Ready, status: "True", reason: Available, lastTransitionTime: '2026-02-10T11:09:00Z'}
