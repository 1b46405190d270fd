apiVersion: mounts.shop.example/v1
kind: EdgeCluster
metadata:
  name: antwerp
  creationTimestamp: '2026-04-14T09:00:00Z'
  annotations:
    experimental.tenancy.kcp.io/is-mount: 'true'
spec:
  site: Antwerp
  heartbeatSeconds: 30
status:
  phase: Ready
  URL: https://antwerp.shop.example
---
apiVersion: mounts.shop.example/v1
kind: EdgeCluster
metadata:
  name: bremen
  creationTimestamp: '2026-04-14T09:00:00Z'
  annotations:
    experimental.tenancy.kcp.io/is-mount: 'true'
spec:
  site: Bremen
  heartbeatSeconds: 30
status:
  phase: Ready
  URL: https://bremen.shop.example
---
apiVersion: mounts.shop.example/v1
kind: EdgeCluster
metadata:
  name: calais
  creationTimestamp: '2026-04-14T09:00:00Z'
  annotations:
    experimental.tenancy.kcp.io/is-mount: 'true'
spec:
  site: Calais
  heartbeatSeconds: 30
status:
  phase: Ready
  URL: https://calais.shop.example
---
apiVersion: mounts.shop.example/v1
kind: EdgeCluster
metadata:
  name: faro
  creationTimestamp: '2026-04-14T09:00:00Z'
  annotations:
    experimental.tenancy.kcp.io/is-mount: 'true'
spec:
  site: Faro
  heartbeatSeconds: 30
status:
  phase: Initializing
  URL: https://faro.shop.example
---
apiVersion: mounts.shop.example/v1
kind: EdgeCluster
metadata:
  name: genoa
  creationTimestamp: '2026-04-14T09:00:00Z'
  annotations:
    experimental.tenancy.kcp.io/is-mount: 'true'
spec:
  site: Genoa
  heartbeatSeconds: 30
status:
  phase: Ready
---
apiVersion: mounts.shop.example/v1
kind: EdgeCluster
metadata:
  name: hull
  creationTimestamp: '2026-04-14T09:00:00Z'
  annotations:
    experimental.tenancy.kcp.io/is-mount: 'true'
spec:
  site: Hull
  heartbeatSeconds: 30
status:
  phase: Ready
  URL: https://hull.shop.example
