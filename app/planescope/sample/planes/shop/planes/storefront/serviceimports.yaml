apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceImport
metadata:
  name: catalog
  namespace: web
  creationTimestamp: "2026-02-18T09:00:00Z"
  labels:
    app: catalog
    tier: api
  generation: 1
spec:
  type: ClusterSetIP
  ips:
  - 192.0.2.41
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
    lastTransitionTime: "2026-02-18T09:00:00Z"
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceImport
metadata:
  name: search
  namespace: web
  creationTimestamp: "2026-08-03T10:45:00Z"
  labels:
    app: search
    tier: data
  generation: 1
spec:
  type: Headless
  ports:
  - name: http
    port: 9200
    protocol: TCP
  sessionAffinity: None
status:
  clusters:
  - cluster: edge-eu
  conditions:
  - type: Ready
    status: "True"
    reason: Ready
    lastTransitionTime: "2026-08-03T10:45:00Z"
