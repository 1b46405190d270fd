apiVersion: multicluster.x-k8s.io/v1alpha1
kind: ServiceImport
metadata: {name: refunds, namespace: default, creationTimestamp: '2026-12-22T09:00:00Z'}
spec:
  type: ClusterSetIP
  ips: [192.0.2.61]
  ports:
  - {name: http, port: 80, protocol: TCP}
  sessionAffinity: None
status:
  clusters:
  - {cluster: edge-eu}
---
apiVersion: multicluster.x-k8s.io/v1alpha1
kind: ServiceImport
metadata: {name: labels, namespace: default, creationTimestamp: '2026-12-22T09:05:00Z'}
spec:
  type: Headless
  ports:
  - {name: grpc, port: 9090, protocol: TCP}
status:
  clusters:
  - {cluster: edge-eu}
