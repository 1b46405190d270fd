apiVersion: v1
kind: Namespace
metadata:
  name: checkout
  creationTimestamp: "2026-03-09T12:00:00Z"
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  creationTimestamp: "2026-03-09T10:00:00Z"
status:
  phase: Active
