apiVersion: v1
kind: Namespace
metadata:
  name: default
  creationTimestamp: "2026-01-12T09:00:00Z"
status:
  phase: Active
