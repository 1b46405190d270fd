apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-dns
  uid: 0b6e3c52-91d4-4f0a-8c27-5d1e7a9f3b01
  creationTimestamp: "2026-01-22T15:00:00Z"
spec:
  package: registry.shop.example/provider-dns:v1.9.0
status:
  conditions:
  - type: Installed
    status: "True"
    reason: ActivePackageRevision
    lastTransitionTime: "2026-01-22T15:00:00Z"
  - type: Healthy
    status: "False"
    reason: UnhealthyPackageRevision
    message: The runtime has no ready replica.
    lastTransitionTime: "2026-12-19T22:04:00Z"
---
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-vpc
  creationTimestamp: "2026-01-22T15:00:00Z"
spec:
  package: registry.shop.example/provider-vpc:v2.4.0
status:
  conditions:
  - type: Installed
    status: "True"
    reason: ActivePackageRevision
    lastTransitionTime: "2026-01-22T15:00:00Z"
  - type: Healthy
    status: "True"
    reason: HealthyPackageRevision
    lastTransitionTime: "2026-01-22T15:00:00Z"
