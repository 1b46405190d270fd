# Workloads, their autoscalers and their disruption budgets. kinds.yaml explains the form.
types:
  DeploymentSpec ReplicaSetSpec DaemonSetSpec StatefulSetSpec:
    selector: {x-immutable: true}
  DeploymentSpec ReplicaSetSpec DaemonSetSpec StatefulSetSpec ReplicationControllerSpec:
    replicas: {minimum: 0, x-default: 1}
    minReadySeconds: {minimum: 0}
    revisionHistoryLimit: {minimum: 0, x-default: 10}
    progressDeadlineSeconds: {minimum: 0, x-default: 600}
    template.spec.restartPolicy: {enum: [Always]}
    template.spec.activeDeadlineSeconds: {x-forbidden: Only the Pods of a Job can have a deadline.}
  ReplicationControllerSpec:
    "": {required: [selector, template]}
    minReadySeconds: {x-default: null}
  DeploymentStrategy DaemonSetUpdateStrategy:
    type: {x-default: RollingUpdate}
  RollingUpdateDeployment:
    maxUnavailable: {x-form: share, x-default: 25%}
    maxSurge: {x-form: number-or-percentage, x-default: 25%}
  RollingUpdateDaemonSet:
    maxSurge: {x-default: 0}

  StatefulSetSpec:
    "":
      required: [selector, template]
      x-mutable-only: [replicas, ordinals, template, updateStrategy, revisionHistoryLimit,
        persistentVolumeClaimRetentionPolicy, minReadySeconds]
    podManagementPolicy: {x-default: OrderedReady}
    persistentVolumeClaimRetentionPolicy: {x-default: {}}
    revisionHistoryLimit: {minimum: -2147483648}
    serviceName: label
    # The controller writes both in each Pod.
    template.spec.hostname: {x-unchecked: true}
    template.spec.subdomain: {x-unchecked: true}
    volumeClaimTemplates[0].metadata: {x-unchecked: true}
    volumeClaimTemplates[0].status: {x-unchecked: true}
    volumeClaimTemplates[0].status.phase: {x-default: Pending}
  StatefulSetOrdinals:
    start: {minimum: 0}
  StatefulSetPersistentVolumeClaimRetentionPolicy:
    whenDeleted: {enum: [Retain, Delete], x-default: Retain}
    whenScaled: {enum: [Retain, Delete], x-default: Retain}
  RollingUpdateStatefulSetStrategy:
    partition: {minimum: 0, x-default: 0}
    maxUnavailable: {x-gate: MaxUnavailableStatefulSet}

  Job:
    spec.selector: {x-immutable: true}
    spec.completionMode: {x-immutable: true, x-default: NonIndexed}
    spec.podFailurePolicy: {x-immutable: true}
    spec.successPolicy: {x-immutable: true}
    spec.backoffLimitPerIndex: {x-immutable: true}
    spec.managedBy: {x-immutable: true}
    spec.manualSelector: {x-default: false}
    spec.suspend: {x-default: false}
    spec.podFailurePolicy.rules[0].onPodConditions[0].status: {x-default: "True"}
    spec.completions: {x-locked: "Immutable, except in an indexed Job, where it can change together with parallelism."}
    spec.template: {x-locked: "Immutable, except that a suspended Job that has not started can change its labels, annotations and scheduling."}
  JobSpec:
    parallelism: {minimum: 0}
    completions: {minimum: 0}
    activeDeadlineSeconds: {minimum: 0}
    backoffLimit: {minimum: 0}
    backoffLimitPerIndex: {minimum: 0}
    maxFailedIndexes: {minimum: 0, maximum: 100000}
    ttlSecondsAfterFinished: {minimum: 0}
    managedBy: {x-form: domain-and-path, maxLength: 63}
    template.spec: {required: [containers, restartPolicy]}
    template.spec.restartPolicy: {enum: [Never, OnFailure], x-default: null}
  PodFailurePolicy:
    "": {required: []}
    rules: {maxItems: 20}
  PodFailurePolicyRule:
    "": {x-one-of: [onExitCodes, onPodConditions]}
    onPodConditions: {maxItems: 20}
  PodFailurePolicyOnExitCodesRequirement:
    values: {maxItems: 255}
  PodFailurePolicyOnPodConditionsPattern:
    type: qualified
    status: {enum: ["True", "False", Unknown], x-default: "True"}
  SuccessPolicy:
    rules: {maxItems: 20}
  SuccessPolicyRule:
    "": {x-any-of: [succeededIndexes, succeededCount]}
    succeededCount: {minimum: 0}
    succeededIndexes: {maxLength: 65536}
  CronJobSpec:
    concurrencyPolicy: {x-default: Allow}
    suspend: {x-default: false}
    startingDeadlineSeconds: {minimum: 0}
    successfulJobsHistoryLimit: {minimum: 0, x-default: 3}
    failedJobsHistoryLimit: {minimum: 0, x-default: 1}
    timeZone: time-zone
    jobTemplate.metadata: {x-unchecked: true}
    jobTemplate.spec.selector: {x-forbidden: The server makes a selector for each Job.}
    jobTemplate.spec.manualSelector: {enum: [false]}

  HorizontalPodAutoscalerSpec:
    minReplicas: {minimum: 1, x-default: 1}
    maxReplicas: {minimum: 1}
    targetCPUUtilizationPercentage: {minimum: 1}
    metrics:
      x-default: [{type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}]
  HorizontalPodAutoscalerBehavior:
    scaleUp: {x-default: {}}
    scaleUp.stabilizationWindowSeconds: {x-default: 0}
    scaleUp.policies:
      x-default: [{type: Pods, value: 4, periodSeconds: 15}, {type: Percent, value: 100, periodSeconds: 15}]
    scaleDown: {x-default: {}}
    scaleDown.policies: {x-default: [{type: Percent, value: 100, periodSeconds: 15}]}
  CrossVersionObjectReference:
    apiVersion: api-version
    kind: path-segment
    name: path-segment
  MetricSpec:
    type: {enum: [Resource, ContainerResource, Pods, Object, External]}
  MetricIdentifier:
    name: path-segment
    selector: {x-unchecked: true}
  MetricTarget:
    type: {enum: [Utilization, Value, AverageValue]}
    value: positive
    averageValue: positive
    averageUtilization: {minimum: 1}
  ObjectMetricSource:
    target: {x-any-of: [value, averageValue]}
  ExternalMetricSource:
    target: {x-one-of: [value, averageValue]}
  PodsMetricSource:
    target: {required: [type, averageValue]}
  ResourceMetricSource ContainerResourceMetricSource:
    target: {x-one-of: [averageUtilization, averageValue]}
  ContainerResourceMetricSource:
    name: container-resource
    container: label
  HPAScalingRules:
    stabilizationWindowSeconds: {minimum: 0, maximum: 3600}
    selectPolicy: {enum: [Max, Min, Disabled], x-default: Max}
    policies: {minItems: 1}
    tolerance: {x-gate: HPAConfigurableTolerance}
  HPAScalingPolicy:
    type: {enum: [Pods, Percent]}
    value: {minimum: 1}
    periodSeconds: {minimum: 1, maximum: 1800}

  PodDisruptionBudgetSpec:
    "": {x-at-most-one: [minAvailable, maxUnavailable]}
    minAvailable: share
    maxUnavailable: share

before:
  "1.34":
    CrossVersionObjectReference: {apiVersion: {x-unchecked: true}}
