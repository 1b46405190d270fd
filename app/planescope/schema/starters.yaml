# What New starts from, by kind. The server accepts each once it has a name.
Pod:
  spec: &pod
    containers:
    - {name: app, image: "registry.example/app:1"}
Deployment.apps: &workload
  spec:
    replicas: 1
    selector: &selector {matchLabels: {app: example}}
    template: &template
      metadata: {labels: {app: example}}
      spec: *pod
ReplicaSet.apps: *workload
StatefulSet.apps:
  spec: {serviceName: example, replicas: 1, selector: *selector, template: *template}
DaemonSet.apps:
  spec: {selector: *selector, template: *template}
Job.batch: &job
  spec:
    template:
      spec:
        restartPolicy: Never
        <<: *pod
CronJob.batch:
  spec: {schedule: 0 3 * * *, jobTemplate: *job}
HorizontalPodAutoscaler.autoscaling:
  spec:
    scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: example}
    minReplicas: 1
    maxReplicas: 3
PodDisruptionBudget.policy:
  spec: {maxUnavailable: 1, selector: *selector}
Service:
  spec:
    selector: {app: example}
    ports:
    - {name: http, port: 80, targetPort: 8080}
Ingress.networking.k8s.io:
  spec:
    rules:
    - host: app.example
      http:
        paths:
        - path: /
          pathType: Prefix
          backend: {service: {name: example, port: {number: 80}}}
IngressClass.networking.k8s.io:
  spec: {controller: team.example/ingress}
NetworkPolicy.networking.k8s.io:
  spec:
    podSelector: *selector
    policyTypes: [Ingress]
    ingress:
    - from:
      - podSelector: {matchLabels: {app: client}}
PersistentVolumeClaim:
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: 1Gi}}
PersistentVolume:
  spec:
    accessModes: [ReadWriteOnce]
    capacity: {storage: 1Gi}
    csi: {driver: disks.example, volumeHandle: example}
StorageClass.storage.k8s.io:
  provisioner: disks.example
  volumeBindingMode: WaitForFirstConsumer
Role.rbac.authorization.k8s.io: &role
  rules:
  - {apiGroups: [""], resources: [configmaps], verbs: [get, list, watch]}
ClusterRole.rbac.authorization.k8s.io: *role
RoleBinding.rbac.authorization.k8s.io:
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: example}
  subjects:
  - {kind: ServiceAccount, name: example}
ClusterRoleBinding.rbac.authorization.k8s.io:
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: example}
  subjects:
  - {kind: ServiceAccount, name: example, namespace: default}
CustomResourceDefinition.apiextensions.k8s.io:
  metadata: {name: widgets.team.example}
  spec:
    group: team.example
    scope: Namespaced
    names: {plural: widgets, kind: Widget}
    versions:
    - name: v1alpha1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size: {type: integer}
