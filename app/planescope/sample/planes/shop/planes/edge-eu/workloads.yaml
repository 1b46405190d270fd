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
