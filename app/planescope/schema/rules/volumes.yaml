# Volumes, claims and the kinds of storage.k8s.io. kinds.yaml explains the form.
types:
  Volume:
    name: label
    image: {x-gate: ImageVolume}
  EmptyDirVolumeSource:
    sizeLimit: not-negative
  HostPathVolumeSource:
    path: no-backsteps
    type: {x-default: ""}
  LocalVolumeSource:
    path: no-backsteps
  GitRepoVolumeSource:
    directory: relative-path
  NFSVolumeSource:
    path: absolute-path
  SecretVolumeSource:
    "": {required: [secretName]}
  ConfigMapVolumeSource ConfigMapProjection SecretProjection:
    "": {required: [name]}
  SecretVolumeSource ConfigMapVolumeSource DownwardAPIVolumeSource ProjectedVolumeSource:
    defaultMode: {x-form: file-mode, x-default: 420}
  KeyToPath DownwardAPIVolumeFile ServiceAccountTokenProjection:
    path: volume-path
    mode: file-mode
  DownwardAPIVolumeFile:
    "": {x-one-of: [fieldRef, resourceFieldRef]}
    fieldRef.fieldPath: file-field
    resourceFieldRef: {required: [containerName, resource]}
  ProjectedVolumeSource:
    "": {required: []}
  VolumeProjection:
    "": {x-at-most-one: [secret, configMap, downwardAPI, serviceAccountToken]}
    clusterTrustBundle: {x-gate: ClusterTrustBundleProjection}
    podCertificate: {x-gate: PodCertificateRequest}
  ServiceAccountTokenProjection:
    expirationSeconds: {minimum: 600, maximum: 4294967296, x-default: 3600}
  EphemeralVolumeSource:
    "": {required: [volumeClaimTemplate]}
  PersistentVolumeClaimTemplate:
    metadata.labels: {x-keys: qualified}
    metadata.labels[*]: label-value
    metadata.annotations: {x-keys: annotation-key}
  CSIVolumeSource CSIPersistentVolumeSource:
    driver: driver
    nodePublishSecretRef: {required: [name]}
    nodePublishSecretRef.name: subdomain
  CSIPersistentVolumeSource:
    controllerExpandSecretRef: &secret
      required: [name, namespace]
      properties: {name: {x-form: subdomain}, namespace: {x-form: label}}
    controllerPublishSecretRef: *secret
    nodeExpandSecretRef: *secret
    nodePublishSecretRef: *secret
  AWSElasticBlockStoreVolumeSource GCEPersistentDiskVolumeSource:
    partition: {minimum: 0, maximum: 255}
  AzureFilePersistentVolumeSource:
    secretNamespace: {minLength: 1}
  CinderVolumeSource StorageOSVolumeSource ISCSIPersistentVolumeSource:
    secretRef: {required: [name]}
  CinderPersistentVolumeSource StorageOSPersistentVolumeSource:
    secretRef: {required: [name, namespace]}
  StorageOSVolumeSource StorageOSPersistentVolumeSource:
    "": {required: [volumeName]}
    volumeName: label
    volumeNamespace: label
  FCVolumeSource:
    "": {x-one-of: [targetWWNs, wwids]}
  FlexVolumeSource FlexPersistentVolumeSource:
    options: {x-keys: unreserved-key}
  FlockerVolumeSource:
    "": {x-one-of: [datasetName, datasetUUID]}
    datasetName: {pattern: "^[^/]*$"}
  GlusterfsPersistentVolumeSource:
    endpointsNamespace: label
  ISCSIVolumeSource ISCSIPersistentVolumeSource:
    "": {required: [targetPortal, iqn]}
    iqn: iscsi-name
    initiatorName: iscsi-name
    lun: {minimum: 0, maximum: 255}
  QuobyteVolumeSource:
    registry: hosts-and-ports
    tenant: {maxLength: 64}
  ScaleIOVolumeSource ScaleIOPersistentVolumeSource:
    "": {required: [gateway, system, volumeName]}

  PersistentVolumeSpec:
    "":
      required: [accessModes, capacity]
      x-mutable-only: [accessModes, capacity, claimRef, csi, mountOptions, nodeAffinity,
        persistentVolumeReclaimPolicy, storageClassName, volumeAttributesClassName]
    capacity: {required: [storage], maxProperties: 1}
    capacity[*]: positive
    csi: {x-mutable-only: [controllerExpandSecretRef]}
    nodeAffinity: {required: [required], x-locked: Immutable once it is set.}
    persistentVolumeReclaimPolicy: {x-default: Retain}
  PersistentVolumeSpec PersistentVolumeClaimSpec:
    storageClassName: class-name
    volumeAttributesClassName: class-name
    volumeMode: {x-default: Filesystem}
  PersistentVolumeClaimSpec:
    "": {required: [accessModes, resources]}
    resources: {required: [requests]}
    resources.requests: {required: [storage]}
  PersistentVolumeClaim:
    spec: {x-mutable-only: [resources, storageClassName, volumeAttributesClassName, volumeName]}
    spec.resources.limits: {x-immutable: true}
    spec.storageClassName: {x-locked: Immutable once it is set.}
    spec.volumeName: {x-locked: Immutable once it is set.}
  TypedObjectReference:
    namespace: {x-gate: CrossNamespaceVolumeDataSource}

  StorageClass:
    provisioner: {x-form: annotation-key, x-immutable: true}
    parameters: {x-keys: not-empty, maxProperties: 512, x-immutable: true}
    reclaimPolicy: {enum: [Delete, Retain, ""], x-default: Delete, x-immutable: true}
    volumeBindingMode: {x-default: Immediate, x-immutable: true}
  TopologySelectorTerm:
    "": {required: [matchLabelExpressions]}
    matchLabelExpressions: {x-unique-by: [key]}
  TopologySelectorLabelRequirement:
    key: qualified
    values: {x-unique-by: []}

  CSIDriver:
    "": {required: []}
    spec: {x-default: {}}
    spec.attachRequired: {x-immutable: true, x-default: true}
    spec.volumeLifecycleModes: {x-immutable: true, x-default: [Persistent]}
    spec.volumeLifecycleModes[0]: {enum: [Persistent, Ephemeral]}
    spec.podInfoOnMount: {x-default: false}
    spec.requiresRepublish: {x-default: false}
    spec.seLinuxMount: {x-default: false}
    spec.storageCapacity: {x-default: false}
    spec.fsGroupPolicy:
      x-default: ReadWriteOnceWithFSType
      enum: [ReadWriteOnceWithFSType, File, None]
    spec.nodeAllocatableUpdatePeriodSeconds:
      # With its feature gate off, the server drops the field unchecked.
      x-kubernetes-validations:
      - rule: self >= 10
        x-warning: true
        message: This must be at least 10 where the MutableCSINodeAllocatableCount feature is on; other servers drop the field
    spec.tokenRequests: {x-unique-by: [audience], x-empty-is-absent: true}
    spec.tokenRequests[0]:
      required: []
      x-kubernetes-validations:
      - rule: self.audience != ""
        fieldPath: .audience
        x-warning: true
        message: With no audience, the token is valid for the API server itself, so the driver could act as the pod
    spec.tokenRequests[0].audience: {x-default: ""}
    spec.tokenRequests[0].expirationSeconds: {minimum: 600, maximum: 4294967296}

before:
  "1.23":
    CSIDriver: {spec.storageCapacity: {x-immutable: true}}
  "1.30":
    CSIDriver: {spec.podInfoOnMount: {x-immutable: true}, spec.fsGroupPolicy: {x-immutable: true}}
