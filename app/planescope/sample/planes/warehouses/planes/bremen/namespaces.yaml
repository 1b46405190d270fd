apiVersion: v1
kind: Namespace
metadata:
  name: scanners
  creationTimestamp: '2026-04-14T09:00:00Z'
status:
  phase: Active
