apiVersion: about.k8s.io/v1beta1
kind: ClusterProperty
metadata: {name: cluster.clusterset.k8s.io, creationTimestamp: '2026-03-09T12:00:00Z'}
spec: {value: edge-eu}
---
apiVersion: v1
kind: Service
metadata: {name: checkout, namespace: checkout, creationTimestamp: '2026-03-11T10:00:00Z'}
spec:
  type: ClusterIP
  selector: {app: checkout}
  ports:
  - {name: https, port: 443, protocol: TCP}
  - {name: metrics, port: 9090, protocol: TCP}
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceExport
metadata: {name: checkout, namespace: checkout, creationTimestamp: '2026-03-11T10:05:00Z'}
status:
  conditions:
  - {type: Valid, status: "True", reason: Valid, lastTransitionTime: '2026-03-11T10:05:00Z'}
  - {type: Conflict, status: "False", reason: NoConflicts, lastTransitionTime: '2026-03-11T10:05:00Z'}
---
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: checkout, creationTimestamp: '2026-03-11T10:00:00Z'}
spec:
  type: ClusterIP
  selector: {app: cart}
  ports:
  - {name: http, port: 80, protocol: TCP}
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceExport
metadata: {name: cart, namespace: checkout, creationTimestamp: '2026-03-11T10:05:00Z'}
status:
  conditions:
  - {type: Valid, status: "True", reason: Valid, lastTransitionTime: '2026-03-11T10:05:00Z'}
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceExport
metadata: {name: gift-cards, namespace: checkout, creationTimestamp: '2026-12-01T10:05:00Z'}
status:
  conditions:
  - {type: Valid, status: "False", reason: NoService, lastTransitionTime: '2026-12-01T10:05:00Z'}
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceExport
metadata: {name: invoices, namespace: billing, creationTimestamp: '2026-03-12T10:05:00Z'}
status:
  conditions:
  - {type: Valid, status: "True", reason: Valid, lastTransitionTime: '2026-03-12T10:05:00Z'}
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceExport
metadata: {name: ledger, namespace: billing, creationTimestamp: '2026-03-12T10:05:00Z'}
status:
  conditions:
  - {type: Valid, status: "True", reason: Valid, lastTransitionTime: '2026-03-12T10:05:00Z'}
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceExport
metadata: {name: tax-rates, namespace: billing, creationTimestamp: '2026-03-12T10:05:00Z'}
status:
  conditions:
  - {type: Valid, status: "True", reason: Valid, lastTransitionTime: '2026-03-12T10:05:00Z'}
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceExport
metadata: {name: card-vault, namespace: risk, creationTimestamp: '2026-03-12T10:05:00Z'}
status:
  conditions:
  - {type: Valid, status: "True", reason: Valid, lastTransitionTime: '2026-03-12T10:05:00Z'}
