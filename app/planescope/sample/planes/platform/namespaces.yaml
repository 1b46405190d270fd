apiVersion: v1
kind: Namespace
metadata:
  name: production
  creationTimestamp: "2026-01-15T09:00:00Z"
  labels:
    spaces.upbound.io/group: "true"
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata:
  name: staging
  creationTimestamp: "2026-01-15T09:00:00Z"
  labels:
    spaces.upbound.io/group: "true"
status:
  phase: Active
---
apiVersion: v1
kind: Namespace
metadata: {name: fleet, creationTimestamp: '2026-03-09T08:50:00Z'}
status: {phase: Active}
