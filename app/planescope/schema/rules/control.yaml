# Configuration, RBAC, webhooks and CustomResourceDefinitions. kinds.yaml explains the form.
types:
  ConfigMap Secret:
    data: {x-keys: data-key}
    binaryData: {x-keys: data-key}
    stringData: {x-keys: data-key}
  Secret:
    type: {x-default: Opaque, x-immutable: true}
  CustomResourceDefinition MutatingWebhookConfiguration ValidatingWebhookConfiguration PodDisruptionBudget:
    "": {x-plain-finalizers: true}
  NamespaceSpec:
    finalizers[0]: finalizer

  RoleBinding ClusterRoleBinding:
    roleRef: {x-immutable: true}
  ClusterRoleBinding:
    roleRef.kind: {enum: [ClusterRole]}
  RoleRef:
    "": {required: [kind, name]}
    apiGroup: {enum: [rbac.authorization.k8s.io], x-default: rbac.authorization.k8s.io}
    kind: {enum: [Role, ClusterRole]}
    name: path-segment
  Subject:
    kind: {enum: [ServiceAccount, User, Group]}
  Role:
    rules[0].nonResourceURLs: {x-forbidden: Only a ClusterRole can grant URLs that are not resources.}
  AggregationRule:
    "": {required: [clusterRoleSelectors]}

  MutatingWebhookConfiguration ValidatingWebhookConfiguration:
    webhooks: {x-unique-by: [name]}
  MutatingWebhook ValidatingWebhook:
    name: webhook-name
    failurePolicy: {x-default: Fail}
    matchPolicy: {x-default: Equivalent}
    reinvocationPolicy: {enum: [Never, IfNeeded], x-default: Never}
    sideEffects: {enum: [None, NoneOnDryRun]}
    timeoutSeconds: {minimum: 1, maximum: 30, x-default: 10}
    matchConditions: {maxItems: 64, x-unique-by: [name]}
  MutatingWebhook ValidatingWebhook WebhookConversion:
    admissionReviewVersions: {x-unique-by: []}
    admissionReviewVersions[0]: dns-1035-label
    conversionReviewVersions: {x-unique-by: []}
    conversionReviewVersions[0]: dns-1035-label
  MatchCondition:
    name: qualified
  RuleWithOperations:
    "": {required: [operations, apiGroups, apiVersions, resources]}
    apiVersions[0]: not-empty
    resources[0]: not-empty
    scope: {enum: [Cluster, Namespaced, "*"], x-default: "*"}
  WebhookClientConfig:
    "": {x-one-of: [url, service]}
    url: webhook-url
  ServiceReference:
    path: webhook-path
    port: {minimum: 1, maximum: 65535, x-default: 443}

  CustomResourceDefinitionSpec:
    conversion: {x-default: {strategy: None}}
    group: {x-form: api-group, x-immutable: true}
    names.plural: {x-immutable: true}
    names.kind: {x-immutable: true}
    scope: {enum: [Namespaced, Cluster], x-immutable: true}
    versions: {x-unique-by: [name]}
  CustomResourceDefinitionNames:
    plural: dns-1035-label
    singular: dns-1035-label
    kind: kind
    listKind: kind
    shortNames[0]: dns-1035-label
    categories[0]: dns-1035-label
  CustomResourceDefinitionVersion:
    "": {required: [name, schema]}
    name: dns-1035-label
    deprecationWarning: {x-form: printable, minLength: 1, maxLength: 256}
    selectableFields: {maxItems: 8, x-unique-by: [jsonPath]}
  CustomResourceValidation:
    "": {required: [openAPIV3Schema]}
  JSONSchemaProps:
    "": {x-opaque: true}
  CustomResourceColumnDefinition:
    type: {enum: [string, integer, number, boolean, date]}
    format: {enum: [int32, int64, float, double, byte, date, date-time, password]}
    jsonPath: {pattern: '^\.'}
  CustomResourceSubresourceStatus:
    "": {maxProperties: 0}
  CustomResourceSubresourceScale:
    specReplicasPath: {pattern: '^\.spec\.'}
    statusReplicasPath: {pattern: '^\.status\.'}
    labelSelectorPath: {pattern: '^$|^\.(spec|status)\.'}
  CustomResourceConversion:
    strategy: {enum: [None, Webhook]}
  WebhookConversion:
    "": {required: []}
