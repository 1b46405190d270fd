apiVersion: mounts.shop.example/v1
kind: EdgeCluster
metadata:
  name: edge-eu
  creationTimestamp: "2026-03-09T11:25:00Z"
  annotations:
    experimental.tenancy.kcp.io/is-mount: "true"
spec:
  site: Rotterdam
  heartbeatSeconds: 30
status:
  phase: Ready
  URL: https://edge-eu.shop.example
---
apiVersion: mounts.shop.example/v1
kind: EdgeCluster
metadata:
  name: edge-us
  creationTimestamp: "2026-06-22T15:05:00Z"
  annotations:
    experimental.tenancy.kcp.io/is-mount: "true"
spec:
  site: Newark
  heartbeatSeconds: 30
status:
  phase: Connecting
  URL: https://edge-us.shop.example
