apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata: {name: provider-sql, creationTimestamp: '2026-12-14T09:10:00Z'}
spec: {package: 'registry.shop.example/provider-sql:v0.12.1'}
status:
  conditions:
  - {type: Installed, status: "True", reason: ActivePackageRevision, lastTransitionTime: '2026-12-14T09:10:00Z'}
  - {type: Healthy, status: "True", reason: HealthyPackageRevision, lastTransitionTime: '2026-12-14T09:11:00Z'}
