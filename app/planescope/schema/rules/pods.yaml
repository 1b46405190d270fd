# The Pod spec that all workloads share. kinds.yaml explains the form.
types:
  LabelSelector:
    matchLabels: {x-keys: qualified}
    matchLabels[*]: label-value
  LabelSelectorRequirement:
    key: qualified
    operator: {enum: [In, NotIn, Exists, DoesNotExist]}
    values[0]: label-value

  Pod:
    spec:
      x-mutable-only: [containers, initContainers, activeDeadlineSeconds, tolerations, schedulingGates,
        nodeSelector, affinity, terminationGracePeriodSeconds]
    spec.containers[0]: {x-mutable-only: [image]}
    spec.initContainers[0]: {x-mutable-only: [image]}
    spec.containers[0].image: trimmed
    spec.initContainers[0].image: trimmed
    spec.enableServiceLinks: {x-default: true}
    spec.nodeSelector: {x-locked: "Immutable, except that a Pod with scheduling gates can gain entries."}
    spec.affinity: {x-locked: "Immutable, except that a Pod with scheduling gates can narrow its node affinity."}
    spec.terminationGracePeriodSeconds: {x-locked: Immutable once the Pod exists.}
  PodTemplateSpec:
    metadata.labels: {x-keys: qualified}
    metadata.labels[*]: label-value
    metadata.annotations: {x-keys: annotation-key}
    metadata.ownerReferences: {x-unchecked: true}
    spec.ephemeralContainers: {x-forbidden: A template can't have ephemeral containers.}
  PodSpec:
    activeDeadlineSeconds: {minimum: 1, maximum: 2147483647}
    dnsPolicy: {x-default: ClusterFirst}
    hostname: label
    hostnameOverride: {x-gate: HostnameOverride}
    nodeName: subdomain
    nodeSelector: {x-keys: qualified}
    nodeSelector[*]: label-value
    overhead: {x-keys: container-resource}
    priorityClassName: subdomain
    resourceClaims: {x-unique-by: [name]}
    resources.claims: {x-forbidden: "Claims belong to a container, not to the Pod."}
    resources.limits: {x-keys: pod-resource}
    resources.requests: {x-keys: pod-resource}
    restartPolicy: {x-default: Always}
    runtimeClassName: subdomain
    schedulerName: {x-default: default-scheduler}
    schedulingGates: {x-unique-by: [name]}
    securityContext: {x-default: {}}
    serviceAccountName: subdomain
    subdomain: label
    terminationGracePeriodSeconds: {x-default: 30}
    topologySpreadConstraints: {x-unique-by: [topologyKey, whenUnsatisfiable]}
    volumes: {x-unique-by: [name]}
  PodOS:
    name: {enum: [linux, windows]}
  PodReadinessGate:
    conditionType: qualified
  PodSchedulingGate:
    name: qualified
  PodResourceClaim:
    "": {x-one-of: [resourceClaimName, resourceClaimTemplateName]}
    name: label
    resourceClaimName: subdomain
    resourceClaimTemplateName: subdomain
  PodDNSConfig:
    nameservers: {maxItems: 3}
    nameservers[0]: ip
    searches: {maxItems: 32}
    searches[0]: search-domain
  PodDNSConfigOption:
    "": {required: [name]}
  HostAlias:
    ip: ip
    hostnames[0]: subdomain

  Container EphemeralContainer:
    "": {required: [name, image]}
    name: label
    ports: {x-unique-by: [name]}
    resizePolicy: {x-unique-by: [resourceName]}
    restartPolicy: {enum: [Always, Never, OnFailure]}
    terminationMessagePath: {x-default: /dev/termination-log}
    terminationMessagePolicy: {x-default: File}
    volumeDevices: {x-unique-by: [name]}
    volumeMounts: {x-unique-by: [mountPath]}
    livenessProbe.successThreshold: {maximum: 1}
    startupProbe.successThreshold: {maximum: 1}
    readinessProbe.terminationGracePeriodSeconds: {x-forbidden: A readiness probe never terminates a container.}
  ContainerPort:
    name: port-name
    containerPort: {minimum: 1, maximum: 65535}
    hostPort: {minimum: 1, maximum: 65535}
  ContainerResizePolicy:
    resourceName: {enum: [cpu, memory]}
    restartPolicy: {enum: [NotRequired, RestartContainer]}
  ResourceRequirements:
    limits: {x-keys: container-resource}
    requests: {x-keys: container-resource}
  ResourceClaim:
    request: label
  VolumeMount:
    "": {x-at-most-one: [subPath, subPathExpr]}
    subPath: relative-path
    subPathExpr: relative-path
    recursiveReadOnly: {enum: [Disabled, IfPossible, Enabled]}
  VolumeDevice:
    devicePath: no-backsteps

  EnvVar:
    "": {x-at-most-one: [value, valueFrom]}
    name: variable
  EnvVarSource:
    "": {x-one-of: [fieldRef, resourceFieldRef, configMapKeyRef, secretKeyRef, fileKeyRef]}
    fieldRef.fieldPath: variable-field
    fileKeyRef: {x-gate: EnvFiles}
  EnvFromSource:
    "": {x-one-of: [configMapRef, secretRef]}
    prefix: variable
  ConfigMapEnvSource SecretEnvSource:
    "": {required: [name]}
    name: subdomain-prefix
  ConfigMapKeySelector SecretKeySelector:
    "": {required: [name, key]}
    name: subdomain
    key: data-key
  ObjectFieldSelector:
    apiVersion: {x-default: v1, enum: [v1]}
  ResourceFieldSelector:
    resource: resource-field
    divisor: {x-default: "0"}

  Probe:
    "": {x-one-of: [exec, httpGet, tcpSocket, grpc]}
    initialDelaySeconds: {minimum: 0}
    timeoutSeconds: {minimum: 0, x-default: 1}
    periodSeconds: {minimum: 0, x-default: 10}
    successThreshold: {minimum: 0, x-default: 1}
    failureThreshold: {minimum: 0, x-default: 3}
    terminationGracePeriodSeconds: {minimum: 1}
  Lifecycle:
    stopSignal: {x-gate: ContainerStopSignals}
  LifecycleHandler:
    "": {x-one-of: [exec, httpGet, tcpSocket, sleep]}
  ExecAction:
    "": {required: [command]}
  HTTPGetAction:
    path: {x-default: /}
    scheme: {x-default: HTTP}
    port: port
  HTTPHeader:
    "": {required: [name]}
    name: header-name
  TCPSocketAction:
    port: port
  GRPCAction:
    port: {minimum: 1, maximum: 65535}
    service: {x-default: ""}
  SleepAction:
    "": {required: []}
    seconds: {minimum: 0}

  PodSecurityContext SecurityContext:
    runAsUser: {minimum: 0, maximum: 2147483647}
    runAsGroup: {minimum: 0, maximum: 2147483647}
    fsGroup: {minimum: 0, maximum: 2147483647}
    supplementalGroups[0]: {minimum: 0, maximum: 2147483647}
    seLinuxChangePolicy: {enum: [Recursive, MountOption]}
    sysctls: {x-unique-by: [name]}
  Sysctl:
    "": {required: [name]}
    name: sysctl
  SeccompProfile:
    localhostProfile: relative-path
  AppArmorProfile:
    localhostProfile: {x-form: trimmed, minLength: 1, maxLength: 4095}
  WindowsSecurityContextOptions:
    gmsaCredentialSpecName: subdomain
    gmsaCredentialSpec: {minLength: 1, maxLength: 65536}
    runAsUserName: windows-user

  Toleration:
    key: qualified
    value: label-value
  NodeSelectorTerm:
    matchExpressions[0].key: qualified
    matchExpressions[0].values[0]: label-value
    matchFields[0]: {required: [key, operator, values]}
    matchFields[0].key: {enum: [metadata.name]}
    matchFields[0].operator: {enum: [In, NotIn]}
    matchFields[0].values: {maxItems: 1}
    matchFields[0].values[0]: subdomain
  PreferredSchedulingTerm WeightedPodAffinityTerm:
    weight: {minimum: 1, maximum: 100}
    preference.matchExpressions[0].values[0]: {x-unchecked: true}
  PodAffinityTerm:
    topologyKey: qualified
    namespaces[0]: label
    matchLabelKeys[0]: qualified
    mismatchLabelKeys[0]: qualified
  TopologySpreadConstraint:
    maxSkew: {minimum: 1}
    minDomains: {minimum: 1}
    matchLabelKeys[0]: qualified

before:
  "1.32":
    EnvVar: {name: strict-variable}
    EnvFromSource: {prefix: strict-variable}
  "1.33":
    PodDNSConfig: {"searches[0]": dotted-subdomain}
    SleepAction: {seconds: {minimum: 1}}
  "1.35":
    Container: {restartPolicyRules: {x-gate: ContainerRestartRules}}
    PodSpec:
      containers[0].restartPolicy: {x-gate: ContainerRestartRules}
      initContainers[0].restartPolicy: {enum: [Always]}
  "1.36":
    PodSecurityContext: {seLinuxChangePolicy: {enum: [Recursive]}}
