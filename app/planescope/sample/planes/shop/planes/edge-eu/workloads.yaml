apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
  namespace: checkout
  creationTimestamp: "2026-03-11T10:00:00Z"
  labels:
    app: checkout
  uid: 5d0c1a52-7b1e-4c55-9a36-0f3f6f2b8e11
spec:
  replicas: 3
  selector:
    matchLabels: {app: checkout}
  template:
    metadata:
      labels: {app: checkout}
    spec:
      containers:
      - name: checkout
        image: registry.shop.example/checkout:4.2.0
status:
  replicas: 3
  updatedReplicas: 3
  readyReplicas: 3
  availableReplicas: 3
  conditions:
  - type: Available
    status: "True"
    reason: MinimumReplicasAvailable
    lastTransitionTime: "2026-12-02T08:31:00Z"
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: checkout-6f7c9d
  namespace: checkout
  creationTimestamp: "2026-12-02T08:30:00Z"
  labels:
    app: checkout
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: checkout
    uid: 5d0c1a52-7b1e-4c55-9a36-0f3f6f2b8e11
    controller: true
spec:
  replicas: 3
  selector:
    matchLabels: {app: checkout}
  template:
    metadata:
      labels: {app: checkout}
    spec:
      containers:
      - name: checkout
        image: registry.shop.example/checkout:4.2.0
status:
  replicas: 3
  readyReplicas: 3
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: abandoned-carts
  namespace: checkout
  creationTimestamp: '2026-05-04T10:00:00Z'
  managedFields:
  - manager: kubectl-edit
    operation: Update
    time: '2026-12-21T07:30:00Z'
    fieldsV1:
      f:spec:
        f:suspend: {}
spec:
  schedule: 0 3 * * *
  suspend: true
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
          - {name: remind, image: 'registry.shop.example/reminders:1.3.0'}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata:
  name: checkout
  namespace: checkout
  creationTimestamp: '2026-03-11T09:55:00Z'
  managedFields:
  - manager: flux
    operation: Update
    time: '2026-12-18T18:00:00Z'
    fieldsV1:
      f:spec:
        f:suspend: {}
spec:
  interval: 10m
  path: ./checkout
  prune: true
  suspend: true
  sourceRef: {kind: GitRepository, name: shop}
status:
  conditions:
  - {type: Ready, status: "True", reason: ReconciliationSucceeded, lastTransitionTime: '2026-12-18T17:52:00Z'}
