apiVersion: spaces.upbound.io/v1beta1
kind: ControlPlane
metadata:
  name: databases
  namespace: production
  creationTimestamp: "2026-01-20T10:00:00Z"
  labels:
    team: databases
    environment: production
  generation: 3
spec:
  class: large
  crossplane:
    version: 2.1.3
    state: Running
    autoUpgrade:
      channel: Patch
status:
  message: Available
  conditions:
  - type: Ready
    status: "True"
    reason: Available
    lastTransitionTime: "2026-01-20T10:00:00Z"
  - type: Healthy
    status: "True"
    reason: HealthyControlPlane
    lastTransitionTime: "2026-01-20T10:00:00Z"
  - type: CrossplaneRunning
    status: "True"
    reason: Started
    lastTransitionTime: "2026-01-20T10:00:00Z"
---
apiVersion: spaces.upbound.io/v1beta1
kind: ControlPlane
metadata:
  name: networks
  namespace: production
  creationTimestamp: "2026-01-22T14:30:00Z"
  labels:
    team: networks
    environment: production
  generation: 3
spec:
  class: large
  crossplane:
    version: 2.1.3
    state: Running
    autoUpgrade:
      channel: Patch
status:
  message: A provider is unhealthy
  conditions:
  - type: Ready
    status: "False"
    reason: Unavailable
    message: provider-dns has been unhealthy since its upgrade.
    lastTransitionTime: "2026-12-19T22:05:00Z"
  - type: Healthy
    status: "False"
    reason: UnhealthyControlPlane
    lastTransitionTime: "2026-12-19T22:05:00Z"
  - type: CrossplaneRunning
    status: "True"
    reason: Started
    lastTransitionTime: "2026-01-22T14:30:00Z"
---
apiVersion: spaces.upbound.io/v1beta1
kind: ControlPlane
metadata:
  name: databases
  namespace: staging
  creationTimestamp: "2026-01-16T11:00:00Z"
  labels:
    team: databases
    environment: staging
  generation: 3
spec:
  class: small
  crossplane:
    version: 2.2.0
    state: Running
    autoUpgrade:
      channel: Rapid
status:
  message: Available
  conditions:
  - type: Ready
    status: "True"
    reason: Available
    lastTransitionTime: "2026-01-16T11:00:00Z"
  - type: Healthy
    status: "True"
    reason: HealthyControlPlane
    lastTransitionTime: "2026-01-16T11:00:00Z"
  - type: CrossplaneRunning
    status: "True"
    reason: Started
    lastTransitionTime: "2026-01-16T11:00:00Z"
---
apiVersion: spaces.upbound.io/v1beta1
kind: ControlPlane
metadata:
  name: sandbox
  namespace: staging
  creationTimestamp: "2026-10-05T16:20:00Z"
  labels:
    team: sandbox
    environment: staging
  generation: 3
  managedFields:
  - manager: up
    operation: Update
    time: "2026-12-11T17:39:00Z"
    fieldsV1: {"f:spec": {"f:crossplane": {"f:state": {}}}}
spec:
  class: small
  crossplane:
    version: 2.2.0
    state: Paused
    autoUpgrade:
      channel: Stable
status:
  message: Paused
  conditions:
  - type: Ready
    status: "True"
    reason: Available
    lastTransitionTime: "2026-10-05T16:20:00Z"
  - type: Healthy
    status: "True"
    reason: HealthyControlPlane
    lastTransitionTime: "2026-10-05T16:20:00Z"
  - type: CrossplaneRunning
    status: "False"
    reason: Paused
    message: Crossplane and its providers are scaled down.
    lastTransitionTime: "2026-12-11T17:40:00Z"
---
apiVersion: spaces.upbound.io/v1beta1
kind: ControlPlane
metadata:
  name: rehearsal
  namespace: staging
  creationTimestamp: '2026-12-14T09:00:00Z'
  labels: {team: databases, environment: staging}
  annotations:
    planescope/pause-window: storage-move
    planescope/pause-reason: The etcd volumes move to the new storage class.
    planescope/pause-by: platform-team
    planescope/pause-until: '2026-12-23T18:00:00Z'
  generation: 2
  managedFields:
  - manager: planescope-window
    operation: Update
    time: '2026-12-20T16:05:00Z'
    fieldsV1:
      f:metadata:
        f:annotations:
          f:planescope/pause-window: {}
      f:spec:
        f:crossplane:
          f:state: {}
spec:
  class: small
  restore:
    source: {kind: Backup, name: databases-nightly}
  crossplane:
    version: 2.1.3
    state: Paused
    autoUpgrade: {channel: None}
status:
  message: Available
  conditions:
  - {type: Ready, status: "True", reason: Available, lastTransitionTime: '2026-12-14T09:12:00Z'}
  - {type: CrossplaneRunning, status: "False", reason: Pausing, message: Waiting for provider-sql to scale down.,
    lastTransitionTime: '2026-12-20T16:05:00Z'}
