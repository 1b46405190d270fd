apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: edge-eu, uid: 3e8b6a14-90c2-4d51-b7a3-6f0e2d4c8a19, namespace: fleet, creationTimestamp: '2026-03-09T09:00:00Z'}
spec:
  controlPlaneEndpoint: {host: edge-eu.fleet.example, port: 6443}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: edge-eu}
status:
  phase: Provisioned
  conditions:
  - {type: Paused, status: "False", reason: NotPaused, lastTransitionTime: '2026-03-09T09:00:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: edge-eu
  namespace: fleet
  creationTimestamp: '2026-03-09T09:00:00Z'
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: edge-eu, uid: 3e8b6a14-90c2-4d51-b7a3-6f0e2d4c8a19,
    controller: true}
spec: {replicas: 3, version: v1.34.3}
status:
  readyReplicas: 3
  conditions:
  - {type: Paused, status: "False", reason: NotPaused, lastTransitionTime: '2026-03-09T09:00:00Z'}
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata:
  name: edge-us
  uid: a45d2c90-1b7f-4e38-9c62-d80f3b5e7a21
  namespace: fleet
  creationTimestamp: '2026-04-02T09:00:00Z'
  managedFields:
  - manager: clusterctl
    operation: Update
    time: '2026-12-17T08:15:00Z'
    fieldsV1:
      f:spec:
        f:paused: {}
spec:
  paused: true
  controlPlaneEndpoint: {host: edge-us.fleet.example, port: 6443}
  controlPlaneRef: {apiGroup: controlplane.cluster.x-k8s.io, kind: KubeadmControlPlane, name: edge-us}
status:
  phase: Provisioned
  conditions:
  - {type: Paused, status: "True", reason: Paused, message: Cluster spec.paused is set to true, lastTransitionTime: '2026-12-17T08:15:00Z'}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: edge-us
  namespace: fleet
  creationTimestamp: '2026-04-02T09:00:00Z'
  ownerReferences:
  - {apiVersion: cluster.x-k8s.io/v1beta2, kind: Cluster, name: edge-us, uid: a45d2c90-1b7f-4e38-9c62-d80f3b5e7a21,
    controller: true}
spec: {replicas: 3, version: v1.33.5}
status:
  readyReplicas: 2
  conditions:
  - {type: Paused, status: "True", reason: Paused, message: Cluster spec.paused is set to true, lastTransitionTime: '2026-12-17T08:16:00Z'}
