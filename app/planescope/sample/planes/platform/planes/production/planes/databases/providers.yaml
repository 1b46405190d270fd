apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata:
  name: provider-sql
  creationTimestamp: "2026-01-20T10:20:00Z"
spec:
  package: registry.shop.example/provider-sql:v0.12.1
status:
  conditions:
  - type: Installed
    status: "True"
    reason: ActivePackageRevision
    lastTransitionTime: "2026-01-20T10:20:00Z"
  - type: Healthy
    status: "True"
    reason: HealthyPackageRevision
    lastTransitionTime: "2026-01-20T10:20:00Z"
---
apiVersion: pkg.crossplane.io/v1
kind: Provider
metadata: {name: provider-backups, creationTimestamp: '2026-02-03T10:00:00Z'}
spec:
  package: registry.shop.example/provider-backups:v0.4.0
  runtimeConfigRef: {name: parked}
status:
  currentRevision: provider-backups-5c1e0a
  conditions:
  - {type: Installed, status: "True", reason: ActivePackageRevision, lastTransitionTime: '2026-02-03T10:00:00Z'}
  - {type: Healthy, status: "True", reason: HealthyPackageRevision, lastTransitionTime: '2026-02-03T10:01:00Z'}
---
apiVersion: pkg.crossplane.io/v1beta1
kind: DeploymentRuntimeConfig
metadata:
  name: parked
  creationTimestamp: '2026-11-30T15:00:00Z'
  managedFields:
  - manager: kubectl-create
    operation: Update
    time: '2026-11-30T15:00:00Z'
    fieldsV1:
      f:spec:
        f:deploymentTemplate:
          f:spec:
            f:replicas: {}
spec:
  deploymentTemplate:
    spec:
      replicas: 0
      selector: {}
      template: {}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: provider-backups-5c1e0a, namespace: crossplane-system, creationTimestamp: '2026-02-03T10:00:00Z'}
spec:
  replicas: 0
  selector:
    matchLabels: {pkg.crossplane.io/revision: provider-backups-5c1e0a}
  template:
    metadata:
      labels: {pkg.crossplane.io/revision: provider-backups-5c1e0a}
    spec:
      containers:
      - {name: package-runtime, image: 'registry.shop.example/provider-backups:v0.4.0'}
status: {replicas: 0}
