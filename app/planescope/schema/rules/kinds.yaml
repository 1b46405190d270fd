# What kube-apiserver 1.34 enforces in Go, where its OpenAPI is silent or wrong.
#
# The other files here lay keywords over Go types, wherever a type is used. A key names one type or
# several. Below it, "" is the type itself, [0] stands for a list's items and [*] for a map's values.
# "before" holds what only older servers do. Any schema keyword works, CEL rules too, and these:
#   x-form            what the text must look like: a constant of Form. A bare word is short for it.
#   x-keys            the same for a map's keys
#   x-default         the value that the server fills in for an absent field
#   x-one-of          exactly one of these fields must be set; x-at-most-one and x-any-of likewise
#   x-unique-by       no two items may share these fields; with none, no two items may be equal
#   x-forbidden       why the field must not be set here
#   x-immutable       an update may not change the value
#   x-mutable-only    an update may change these fields, and no others
#   x-locked          when an update may not change the value, for the editor; Java enforces it
#   x-gate            a feature gate that is off by default, so that most servers drop the field
#   x-unchecked       the server decodes the value, and looks no further
#   x-opaque          zero values count here, and no default is filled in
#   x-empty-is-absent null and [] are left out of a write
#   x-plain-finalizers  on a kind: its finalizers need no domain
#   x-warning         on a CEL rule: breaking it is only a warning
# Rules that relate several fields are Java, in planescope.validation.builtin.

# The kinds whose rules are all here, each with the form of its name.
full:
  v1:
    ConfigMap: subdomain
    Namespace: label
    PersistentVolume: subdomain
    PersistentVolumeClaim: subdomain
    Pod: subdomain
    PodTemplate: subdomain
    ReplicationController: subdomain
    Secret: subdomain
    Service: dns-1035-label
    ServiceAccount: subdomain
  admissionregistration.k8s.io/v1:
    MutatingWebhookConfiguration: subdomain
    ValidatingWebhookConfiguration: subdomain
  apiextensions.k8s.io/v1: {CustomResourceDefinition: subdomain}
  apps/v1: {DaemonSet: subdomain, Deployment: subdomain, ReplicaSet: subdomain, StatefulSet: label}
  autoscaling/v1: {HorizontalPodAutoscaler: subdomain}
  autoscaling/v2: {HorizontalPodAutoscaler: subdomain}
  batch/v1: {CronJob: subdomain, Job: subdomain}
  networking.k8s.io/v1: {Ingress: subdomain, IngressClass: subdomain, NetworkPolicy: subdomain}
  policy/v1: {PodDisruptionBudget: path-segment}
  rbac.authorization.k8s.io/v1:
    ClusterRole: path-segment
    ClusterRoleBinding: path-segment
    Role: path-segment
    RoleBinding: path-segment
  storage.k8s.io/v1: {CSIDriver: subdomain, StorageClass: subdomain}

# Fields of other kinds that OpenAPI calls required, though the server does without them.
optional:
  io.k8s.api.core.v1.LimitRangeSpec: [limits]
  io.k8s.api.discovery.v1.EndpointSlice: [endpoints]
  io.k8s.api.scheduling.v1.PriorityClass: [value]
