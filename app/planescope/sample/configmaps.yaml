apiVersion: v1
kind: ConfigMap
metadata:
  name: on-call
  namespace: default
  creationTimestamp: "2026-01-13T10:00:00Z"
data:
  runbook: https://wiki.shop.example/on-call
