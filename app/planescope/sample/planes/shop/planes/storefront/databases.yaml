apiVersion: data.shop.example/v1
kind: Database
metadata:
  name: main
  namespace: web
  creationTimestamp: '2026-04-15T09:00:00Z'
spec:
  storage: 50Gi
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-15T09:05:00Z'
---
apiVersion: data.shop.example/v1
kind: Database
metadata:
  name: catalog
  namespace: web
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
  namespace: web
  creationTimestamp: '2026-04-15T09:00:00Z'
spec:
  database: main
status:
  conditions:
  - type: Ready
    status: 'True'
    lastTransitionTime: '2026-04-15T09:05:00Z'
