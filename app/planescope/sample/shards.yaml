apiVersion: core.kcp.io/v1alpha1
kind: Shard
metadata:
  name: root
  creationTimestamp: '2026-01-12T09:00:00Z'
  labels:
    name: root
    region: eu
spec:
  baseURL: https://root.kcp.shop.example
  externalURL: https://kcp.shop.example
---
apiVersion: core.kcp.io/v1alpha1
kind: Shard
metadata:
  name: west
  creationTimestamp: '2026-02-02T09:00:00Z'
  labels:
    name: west
    region: us
  annotations:
    experimental.core.kcp.io/unschedulable: 'true'
spec:
  baseURL: https://west.kcp.shop.example
  externalURL: https://kcp.shop.example
---
apiVersion: topology.kcp.io/v1alpha1
kind: Partition
metadata:
  name: europe
  creationTimestamp: '2026-02-02T09:00:00Z'
spec:
  selector:
    matchLabels:
      region: eu
