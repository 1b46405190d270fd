apiVersion: v1
kind: Namespace
metadata:
  name: web
  creationTimestamp: "2026-02-17T13:20:00Z"
status:
  phase: Active
