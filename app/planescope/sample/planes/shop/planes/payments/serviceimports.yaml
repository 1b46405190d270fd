apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceImport
metadata:
  name: invoices
  namespace: billing
  creationTimestamp: "2026-04-02T10:12:00Z"
  labels:
    app: invoices
    tier: api
  generation: 1
spec:
  type: ClusterSetIP
  ips:
  - 192.0.2.21
  ports:
  - name: http
    port: 80
    protocol: TCP
  sessionAffinity: None
status:
  clusters:
  - cluster: edge-eu
  conditions:
  - type: Ready
    status: "True"
    reason: Ready
    lastTransitionTime: "2026-04-02T10:12:00Z"
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceImport
metadata:
  name: ledger
  namespace: billing
  creationTimestamp: "2026-02-10T16:40:00Z"
  labels:
    app: ledger
    tier: data
  generation: 1
spec:
  type: Headless
  ports:
  - name: sql
    port: 5432
    protocol: TCP
  sessionAffinity: None
status:
  clusters:
  - cluster: edge-eu
  conditions:
  - type: Ready
    status: "True"
    reason: Ready
    lastTransitionTime: "2026-02-10T16:40:00Z"
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceImport
metadata:
  name: tax-rates
  namespace: billing
  creationTimestamp: "2026-09-28T07:55:00Z"
  labels:
    app: tax-rates
    tier: api
  generation: 1
spec:
  type: ClusterSetIP
  ips:
  - 192.0.2.24
  ports:
  - name: grpc
    port: 9090
    protocol: TCP
  sessionAffinity: None
status:
  clusters:
  - cluster: edge-eu
  - cluster: edge-us
  conditions:
  - type: Ready
    status: "True"
    reason: Ready
    lastTransitionTime: "2026-09-28T07:55:00Z"
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceImport
metadata:
  name: cart
  namespace: checkout
  creationTimestamp: "2026-02-05T12:00:00Z"
  labels:
    app: cart
    tier: web
  generation: 1
spec:
  type: ClusterSetIP
  ips:
  - 192.0.2.6
  ports:
  - name: http
    port: 80
    protocol: TCP
  sessionAffinity: None
status:
  clusters:
  - cluster: edge-eu
  - cluster: edge-us
  conditions:
  - type: Ready
    status: "True"
    reason: Ready
    lastTransitionTime: "2026-02-05T12:00:00Z"
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceImport
metadata:
  name: checkout
  namespace: checkout
  creationTimestamp: "2026-02-05T12:04:00Z"
  labels:
    app: checkout
    tier: web
  generation: 1
spec:
  type: ClusterSetIP
  ips:
  - 192.0.2.7
  ports:
  - name: https
    port: 443
    protocol: TCP
  - name: grpc
    port: 9090
    protocol: TCP
  sessionAffinity: None
status:
  clusters:
  - cluster: edge-eu
  - cluster: edge-us
  conditions:
  - type: Ready
    status: "True"
    reason: Ready
    lastTransitionTime: "2026-02-05T12:04:00Z"
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceImport
metadata:
  name: gift-cards
  namespace: checkout
  creationTimestamp: "2026-11-30T09:18:00Z"
  labels:
    app: gift-cards
    tier: api
  generation: 1
spec:
  type: ClusterSetIP
  ips:
  - 192.0.2.9
  ports:
  - name: http
    port: 80
    protocol: TCP
  sessionAffinity: None
status:
  conditions:
  - type: Ready
    status: "False"
    reason: Pending
    message: No cluster exports this service.
    lastTransitionTime: "2026-12-18T03:14:00Z"
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceImport
metadata:
  name: card-vault
  namespace: risk
  creationTimestamp: "2026-05-14T11:02:00Z"
  labels:
    app: card-vault
    tier: data
  generation: 1
spec:
  type: ClusterSetIP
  ips:
  - 192.0.2.31
  ports:
  - name: https
    port: 8443
    protocol: TCP
  sessionAffinity: None
status:
  clusters:
  - cluster: edge-eu
  conditions:
  - type: Ready
    status: "True"
    reason: Ready
    lastTransitionTime: "2026-05-14T11:02:00Z"
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceImport
metadata:
  name: fraud-score
  namespace: risk
  creationTimestamp: "2026-07-07T14:26:00Z"
  labels:
    app: fraud-score
    tier: api
  generation: 1
spec:
  type: ClusterSetIP
  ips:
  - 192.0.2.32
  ports:
  - name: grpc
    port: 9090
    protocol: TCP
  sessionAffinity: None
status:
  clusters:
  - cluster: edge-eu
  - cluster: edge-us
  conditions:
  - type: Ready
    status: "True"
    reason: Ready
    lastTransitionTime: "2026-07-07T14:26:00Z"
