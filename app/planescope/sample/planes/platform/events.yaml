apiVersion: v1
kind: Event
metadata:
  name: networks.1
  namespace: production
  creationTimestamp: "2026-12-19T22:01:00Z"
involvedObject:
  kind: ControlPlane
  name: networks
  namespace: production
type: Normal
reason: ProviderUpgraded
message: provider-dns moved from v1.8.2 to v1.9.0.
count: 1
lastTimestamp: "2026-12-19T22:01:00Z"
---
apiVersion: v1
kind: Event
metadata:
  name: networks.2
  namespace: production
  creationTimestamp: "2026-12-19T22:35:00Z"
involvedObject:
  kind: ControlPlane
  name: networks
  namespace: production
type: Warning
reason: ProviderUnhealthy
message: provider-dns has no ready replica.
count: 7
lastTimestamp: "2026-12-19T22:35:00Z"
