# What the API server enforces in Go, where its OpenAPI is silent or wrong.
#
# Each entry of "kinds" lays keywords over fields of a kind. "before" limits it to older servers;
# a server of unknown version counts as new. Any schema keyword works, CEL rules too, and these:
#   x-immutable   an update may not change the value
#   x-default     the value that the server fills in for an absent field or an empty list
#   x-unique-by   no two items of this list may share this field
#   x-empty-is-absent   null and [] mean the same as leaving this list out
#   x-warning     on a CEL rule: breaking it is only a warning
#   x-names       on the root, "": what metadata.name must be. One of subdomain, label and
#                 dns-1035-label. Without it, any name that fits in a URL passes.
kinds:
- kinds: [CSIDriver.storage.k8s.io]
  fields:
    "": {x-names: subdomain}
    spec: {x-default: {}}
    spec.attachRequired: {x-immutable: true, x-default: true}
    spec.volumeLifecycleModes: {x-immutable: true, x-default: [Persistent]}
    spec.volumeLifecycleModes[0]: {enum: [Persistent, Ephemeral]}
    spec.podInfoOnMount: {x-default: false}
    spec.storageCapacity: {x-default: false}
    spec.fsGroupPolicy:
      x-default: ReadWriteOnceWithFSType
      enum: [ReadWriteOnceWithFSType, File, None]
      minLength: 1
    spec.nodeAllocatableUpdatePeriodSeconds:
      # With its feature gate off, the server drops the field unchecked.
      x-kubernetes-validations:
      - rule: self >= 10
        x-warning: true
        message: This must be at least 10 where the MutableCSINodeAllocatableCount feature is on; other servers drop the field
    spec.tokenRequests: {x-unique-by: audience, x-empty-is-absent: true}
    spec.tokenRequests[0]:
      required: []
      x-kubernetes-validations:
      - rule: self.audience != ""
        fieldPath: .audience
        x-warning: true
        message: With no audience, the token is valid for the API server itself, so the driver could act as the pod
    spec.tokenRequests[0].audience: {x-default: ""}
    spec.tokenRequests[0].expirationSeconds: {minimum: 600, maximum: 4294967296}

- kinds: [CSIDriver.storage.k8s.io]
  before: "1.30"
  fields:
    spec.podInfoOnMount: {x-immutable: true}
    spec.fsGroupPolicy: {x-immutable: true}

- kinds: [CSIDriver.storage.k8s.io]
  before: "1.23"
  fields:
    spec.storageCapacity: {x-immutable: true}

- kinds: [ConfigMap, Secret, Pod, ServiceAccount, Deployment.apps, DaemonSet.apps, ReplicaSet.apps, Job.batch, CronJob.batch, Ingress.networking.k8s.io]
  fields:
    "": {x-names: subdomain}

- kinds: [Namespace, StatefulSet.apps]
  fields:
    "": {x-names: label}

- kinds: [Service]
  fields:
    "": {x-names: dns-1035-label}

# Fields that OpenAPI calls required, though the server does without them.
optional:
  io.k8s.api.apps.v1.StatefulSetSpec: [serviceName]
  io.k8s.api.core.v1.HTTPHeader: [value]
  io.k8s.api.core.v1.LimitRangeSpec: [limits]
  io.k8s.api.core.v1.ProjectedVolumeSource: [sources]
  io.k8s.api.core.v1.Sysctl: [value]
  io.k8s.api.discovery.v1.EndpointSlice: [endpoints]
  io.k8s.api.rbac.v1.RoleRef: [apiGroup]
  io.k8s.api.scheduling.v1.PriorityClass: [value]
  io.k8s.api.storage.v1.CSIDriver: [spec]
