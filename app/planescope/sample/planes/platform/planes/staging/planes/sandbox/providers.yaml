apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-queue
  creationTimestamp: "2026-10-05T16:40:00Z"
spec:
  package: registry.shop.example/provider-queue:v0.3.0
status:
  conditions:
  - type: Installed
    status: "True"
    reason: ActivePackageRevision
    lastTransitionTime: "2026-10-05T16:40:00Z"
  - type: Healthy
    status: "True"
    reason: HealthyPackageRevision
    lastTransitionTime: "2026-10-05T16:40:00Z"
