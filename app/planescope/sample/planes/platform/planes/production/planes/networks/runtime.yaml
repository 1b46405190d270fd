apiVersion: pkg.crossplane.io/v1
kind: ProviderRevision
metadata:
  name: provider-dns-9b41c7
  creationTimestamp: "2026-12-19T22:01:00Z"
  ownerReferences:
  - {apiVersion: pkg.crossplane.io/v1, kind: Provider, name: provider-dns, uid: 0b6e3c52-91d4-4f0a-8c27-5d1e7a9f3b01, controller: true}
  uid: 0b6e3c52-91d4-4f0a-8c27-5d1e7a9f3b02
spec: {desiredState: Active, image: "registry.shop.example/provider-dns:v1.9.0", revision: 2}
status:
  conditions:
  - {type: RuntimeHealthy, status: "False", reason: UnhealthyPackageRevision, message: The runtime has no ready replica., lastTransitionTime: "2026-12-19T22:04:00Z"}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: provider-dns-9b41c7
  namespace: crossplane-system
  creationTimestamp: "2026-12-19T22:01:00Z"
  ownerReferences:
  - {apiVersion: pkg.crossplane.io/v1, kind: ProviderRevision, name: provider-dns-9b41c7, uid: 0b6e3c52-91d4-4f0a-8c27-5d1e7a9f3b02, controller: true}
  uid: 0b6e3c52-91d4-4f0a-8c27-5d1e7a9f3b03
spec:
  replicas: 1
  selector:
    matchLabels: {pkg.crossplane.io/revision: provider-dns-9b41c7}
  template:
    metadata:
      labels: {pkg.crossplane.io/revision: provider-dns-9b41c7}
    spec:
      containers:
      - {name: package-runtime, image: "registry.shop.example/provider-dns:v1.9.0"}
status:
  replicas: 1
  updatedReplicas: 1
  conditions:
  - {type: Available, status: "False", reason: MinimumReplicasUnavailable, lastTransitionTime: "2026-12-19T22:02:00Z"}
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: provider-dns-9b41c7-7d5f8
  namespace: crossplane-system
  creationTimestamp: "2026-12-19T22:01:00Z"
  labels: {pkg.crossplane.io/revision: provider-dns-9b41c7, pod-template-hash: 7d5f8}
  ownerReferences:
  - {apiVersion: apps/v1, kind: Deployment, name: provider-dns-9b41c7, uid: 0b6e3c52-91d4-4f0a-8c27-5d1e7a9f3b03, controller: true}
  uid: 0b6e3c52-91d4-4f0a-8c27-5d1e7a9f3b04
spec:
  replicas: 1
  selector:
    matchLabels: {pkg.crossplane.io/revision: provider-dns-9b41c7}
  template:
    metadata:
      labels: {pkg.crossplane.io/revision: provider-dns-9b41c7}
    spec:
      containers:
      - {name: package-runtime, image: "registry.shop.example/provider-dns:v1.9.0"}
status: {replicas: 1}
---
apiVersion: v1
kind: Pod
metadata:
  name: provider-dns-9b41c7-7d5f8-m4xzt
  namespace: crossplane-system
  creationTimestamp: "2026-12-19T22:01:00Z"
  labels: {pkg.crossplane.io/revision: provider-dns-9b41c7, pod-template-hash: 7d5f8}
  ownerReferences:
  - {apiVersion: apps/v1, kind: ReplicaSet, name: provider-dns-9b41c7-7d5f8, uid: 0b6e3c52-91d4-4f0a-8c27-5d1e7a9f3b04, controller: true}
spec:
  containers:
  - name: package-runtime
    image: registry.shop.example/provider-dns:v1.9.0
    resources:
      limits: {memory: 128Mi}
status:
  phase: Running
  conditions:
  - {type: Ready, status: "False", reason: ContainersNotReady, lastTransitionTime: "2026-12-19T22:02:00Z"}
  containerStatuses:
  - name: package-runtime
    ready: false
    restartCount: 37
    state:
      waiting: {reason: CrashLoopBackOff, message: back-off 5m0s restarting failed container}
    lastState:
      terminated: {exitCode: 137, reason: OOMKilled}
---
apiVersion: v1
kind: Event
metadata: {name: provider-dns-9b41c7-7d5f8-m4xzt.1, namespace: crossplane-system, creationTimestamp: "2026-12-19T22:02:00Z"}
involvedObject: {kind: Pod, name: provider-dns-9b41c7-7d5f8-m4xzt, namespace: crossplane-system}
type: Warning
reason: BackOff
message: Back-off restarting failed container package-runtime
count: 412
lastTimestamp: "2026-12-20T01:12:00Z"
