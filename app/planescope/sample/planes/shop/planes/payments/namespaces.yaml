apiVersion: v1
kind: Namespace
metadata:
  name: billing
  creationTimestamp: "2026-02-03T09:00:00Z"
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: checkout
  creationTimestamp: "2026-02-03T09:00:00Z"
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: risk
  creationTimestamp: "2026-05-14T10:30:00Z"
status:
  phase: Active
