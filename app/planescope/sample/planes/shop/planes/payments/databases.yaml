apiVersion: data.shop.example/v1
kind: Database
metadata:
  name: main
  namespace: billing
  creationTimestamp: '2026-04-15T09:00:00Z'
spec:
  storage: 200Gi
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-15T09:05:00Z'
---
apiVersion: data.shop.example/v1
kind: Database
metadata:
  name: ledger
  namespace: billing
  creationTimestamp: '2026-04-15T09:00:00Z'
spec:
  storage: 20Gi
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-15T09:05:00Z'
---
apiVersion: data.shop.example/v1
kind: Backup
metadata:
  name: nightly
  namespace: billing
  creationTimestamp: '2026-04-15T09:00:00Z'
spec:
  database: main
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-15T09:05:00Z'
