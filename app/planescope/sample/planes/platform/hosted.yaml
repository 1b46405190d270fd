apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: checkout
  namespace: fleet
  creationTimestamp: '2026-06-11T08:00:00Z'
  annotations:
    planescope/pause-window: storage-move
    planescope/pause-reason: The etcd volumes move to the new storage class.
    planescope/pause-by: platform-team
    planescope/pause-until: '2026-12-23T18:00:00Z'
  managedFields:
  - manager: planescope-window
    operation: Update
    time: '2026-12-20T16:05:00Z'
    fieldsV1: {"f:metadata": {"f:annotations": {"f:planescope/pause-window": {}}}, "f:spec": {"f:pausedUntil": {}}}
spec: {pausedUntil: "true"}
status:
  controlPlaneEndpoint: {host: checkout.fleet.example, port: 6443}
  kubeconfig: {name: checkout-admin-kubeconfig}
  version:
    history:
    - {state: Completed, version: 4.20.6}
  conditions:
  - {type: Available, status: "True", reason: AsExpected, lastTransitionTime: '2026-06-11T08:14:00Z'}
  - {type: ReconciliationActive, status: "False", reason: ReconciliationPaused, lastTransitionTime: '2026-12-20T16:06:00Z'}
---
apiVersion: kamaji.clastix.io/v1alpha1
kind: TenantControlPlane
metadata:
  name: analytics
  namespace: fleet
  creationTimestamp: '2026-08-03T10:00:00Z'
  annotations:
    kamaji.clastix.io/paused: "true"
    planescope/pause-window: storage-move
    planescope/pause-reason: The etcd volumes move to the new storage class.
    planescope/pause-by: platform-team
    planescope/pause-until: '2026-12-23T18:00:00Z'
  managedFields:
  - manager: planescope-window
    operation: Update
    time: '2026-12-20T16:05:00Z'
    fieldsV1: {"f:metadata": {"f:annotations": {"f:planescope/pause-window": {}, "f:kamaji.clastix.io/paused": {}}}}
spec:
  controlPlane:
    deployment: {replicas: 2}
status:
  controlPlaneEndpoint: 192.0.2.40:6443
  kubeconfig:
    admin: {secretName: analytics-admin-kubeconfig}
  kubernetesResources:
    version: {status: Ready, version: v1.34.1}
---
apiVersion: kamaji.clastix.io/v1alpha1
kind: TenantControlPlane
metadata: {name: search, namespace: fleet, creationTimestamp: '2026-09-21T13:00:00Z'}
spec:
  controlPlane:
    deployment: {replicas: 3}
status:
  controlPlaneEndpoint: 192.0.2.41:6443
  kubeconfig:
    admin: {secretName: search-admin-kubeconfig}
  kubernetesResources:
    version: {status: Ready, version: v1.34.3}
