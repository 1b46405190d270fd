apiVersion: v1
kind: Namespace
metadata:
  name: default
  creationTimestamp: "2026-12-20T14:02:00Z"
status:
  phase: Active
