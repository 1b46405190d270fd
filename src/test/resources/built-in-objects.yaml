# Objects that a server accepts, which use many fields each. BuiltInDifferentialTest changes them at random.
- apiVersion: v1
  kind: Pod
  metadata: {labels: {app: web}, annotations: {controller.kubernetes.io/pod-deletion-cost: "3"}}
  spec: &rich
    serviceAccountName: web
    hostname: web
    nodeSelector: {disk: ssd}
    dnsPolicy: None
    dnsConfig: {nameservers: [192.0.2.53], searches: [shop.example], options: [{name: ndots, value: "2"}]}
    hostAliases: [{ip: 192.0.2.7, hostnames: [db.example]}]
    resourceClaims: [{name: gpu, resourceClaimName: gpu}]
    readinessGates: [{conditionType: team.example/ready}]
    securityContext:
      runAsUser: 1000
      supplementalGroups: [5]
      seccompProfile: {type: Localhost, localhostProfile: web.json}
      sysctls: [{name: net.core.somaxconn, value: "1024"}]
    tolerations: [{key: spot, operator: Equal, value: "yes", effect: NoExecute, tolerationSeconds: 5}, {operator: Exists}]
    initContainers:
    - {name: setup, image: registry.example/setup, volumeMounts: [{name: scratch, mountPath: /work, subPath: a}]}
    - {name: proxy, image: "registry.example/proxy:2", restartPolicy: Always, startupProbe: {grpc: {port: 9000}}}
    containers:
    - name: app
      image: "registry.example/app:1"
      ports: [{name: http, containerPort: 8080, hostPort: 8080}, {name: dns, containerPort: 53, protocol: UDP}]
      env:
      - {name: MODE, value: fast}
      - {name: POD, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
      - {name: CPU, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}}
      - {name: KEY, valueFrom: {secretKeyRef: {name: keys, key: api.key}}}
      envFrom: [{configMapRef: {name: settings}, prefix: APP_}]
      resources:
        requests: {cpu: 100m, memory: 64Mi, team.example/gpu: 1}
        limits: {cpu: 1, memory: 1Gi, team.example/gpu: 1, hugepages-2Mi: 4Mi}
        claims: [{name: gpu, request: first}]
      resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]
      livenessProbe: {httpGet: {port: http, path: /health, httpHeaders: [{name: X-Probe, value: a}]}, periodSeconds: 5}
      readinessProbe: {tcpSocket: {port: 8080}, successThreshold: 2}
      lifecycle: {postStart: {exec: {command: [start]}}, preStop: {sleep: {seconds: 5}}}
      securityContext: {allowPrivilegeEscalation: false, capabilities: {add: [CHOWN], drop: [ALL]}, appArmorProfile: {type: RuntimeDefault}}
      volumeMounts: [{name: scratch, mountPath: /tmp}, {name: keys, mountPath: /keys, readOnly: true, recursiveReadOnly: IfPossible}]
      volumeDevices: [{name: disk, devicePath: /dev/data}]
    volumes:
    - {name: scratch, emptyDir: {sizeLimit: 1Gi}}
    - {name: keys, secret: {secretName: keys, defaultMode: 256, items: [{key: a, path: a, mode: 256}]}}
    - {name: disk, persistentVolumeClaim: {claimName: disk}}
- apiVersion: v1
  kind: Pod
  metadata: {labels: {app: web, tier: a}}
  spec:
    serviceAccountName: web
    containers: &plain [{name: app, image: "registry.example/app:1", resources: {requests: {cpu: 100m}, limits: {cpu: 1}}}]
    resources: {requests: {cpu: 1}, limits: {cpu: 2}}
    schedulingGates: [{name: team.example/quota}]
    nodeSelector: {disk: ssd}
    activeDeadlineSeconds: 100
    affinity:
      nodeAffinity:
        requiredDuringSchedulingIgnoredDuringExecution: &nodes
          nodeSelectorTerms:
          - matchExpressions: [{key: zone, operator: In, values: [a, b]}, {key: cores, operator: Gt, values: ["4"]}]
            matchFields: [{key: metadata.name, operator: NotIn, values: [node-a]}]
        preferredDuringSchedulingIgnoredDuringExecution: [{weight: 5, preference: {matchExpressions: [{key: a, operator: Exists}]}}]
      podAntiAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 10
          podAffinityTerm: {topologyKey: zone, namespaces: [shop], labelSelector: &selector {matchLabels: {app: web}}, matchLabelKeys: [tier]}
    topologySpreadConstraints: [{maxSkew: 1, minDomains: 2, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: *selector}]
- apiVersion: v1
  kind: PodTemplate
  template:
    metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: localhost/web, seccomp.security.alpha.kubernetes.io/pod: runtime/default}}
    spec:
      hostNetwork: true
      os: {name: linux}
      containers: [{name: app, image: app, ports: [{containerPort: 80, hostPort: 80}], securityContext: {privileged: true}, volumeMounts: [{name: host, mountPath: /host, mountPropagation: Bidirectional}]}]
      volumes:
      - {name: host, hostPath: {path: /var/log, type: Directory}}
      - {name: share, nfs: {server: nfs.example, path: /share}}
      - {name: inline, csi: {driver: disks.example, nodePublishSecretRef: {name: keys}}}
      - {name: block, iscsi: {targetPortal: 192.0.2.9, iqn: "iqn.2001-04.example.disks:one", lun: 0}}
      - {name: about, downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}, {path: mem, resourceFieldRef: {containerName: app, resource: limits.memory, divisor: 1Mi}}]}}
      - {name: all, projected: {sources: [{configMap: {name: a, items: [{key: a, path: a}]}}, {secret: {name: b, items: [{key: b, path: b}]}}, {serviceAccountToken: {path: token, expirationSeconds: 600}}]}}
      - {name: own, ephemeral: {volumeClaimTemplate: {metadata: {labels: {a: b}}, spec: &claim {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}
- apiVersion: v1
  kind: PodTemplate
  template:
    spec:
      os: {name: windows}
      hostNetwork: true
      securityContext: {windowsOptions: {hostProcess: true, runAsUserName: 'NT AUTHORITY\SYSTEM'}}
      containers: *plain
- apiVersion: apps/v1
  kind: Deployment
  spec:
    replicas: 2
    minReadySeconds: 5
    selector: {matchLabels: {app: web}, matchExpressions: [{key: tier, operator: NotIn, values: [db]}]}
    strategy: {type: RollingUpdate, rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}}
    template: &template {metadata: {labels: {app: web}}, spec: {containers: *plain}}
- apiVersion: apps/v1
  kind: Deployment
  spec: {selector: *selector, strategy: {type: Recreate}, template: {metadata: {labels: {app: web}}, spec: *rich}}
- {apiVersion: apps/v1, kind: ReplicaSet, spec: {selector: *selector, template: *template}}
- {apiVersion: v1, kind: ReplicationController, spec: {selector: {app: web}, template: *template}}
- apiVersion: apps/v1
  kind: DaemonSet
  spec: {selector: *selector, template: *template, updateStrategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 1}}}
- apiVersion: apps/v1
  kind: StatefulSet
  spec:
    serviceName: web
    selector: *selector
    ordinals: {start: 1}
    updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
    persistentVolumeClaimRetentionPolicy: {whenScaled: Delete}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: app, volumeMounts: [{name: data, mountPath: /data}]}]}}
    volumeClaimTemplates: [{metadata: {name: data}, spec: *claim}]
- apiVersion: batch/v1
  kind: Job
  spec: &indexed
    completionMode: Indexed
    completions: 5
    parallelism: 5
    backoffLimitPerIndex: 1
    maxFailedIndexes: 2
    managedBy: team.example/queue
    successPolicy: {rules: [{succeededIndexes: "0,2-3", succeededCount: 2}]}
    podFailurePolicy:
      rules:
      - {action: FailIndex, onExitCodes: {containerName: app, operator: In, values: [1, 3]}}
      - {action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "True"}]}
    template: &once {spec: {restartPolicy: Never, containers: *plain}}
- {apiVersion: batch/v1, kind: Job, spec: {suspend: true, ttlSecondsAfterFinished: 60, template: *once}}
- apiVersion: batch/v1
  kind: Job
  spec: {manualSelector: true, selector: *selector, template: {metadata: {labels: {app: web}}, spec: {restartPolicy: OnFailure, containers: *plain}}}
- apiVersion: batch/v1
  kind: CronJob
  spec: {schedule: "*/5 1-3 * jan,jul mon", timeZone: Europe/Oslo, concurrencyPolicy: Forbid, jobTemplate: {spec: {template: *once}}}
- {apiVersion: batch/v1, kind: CronJob, spec: {schedule: "@daily", jobTemplate: {spec: *indexed}}}
- apiVersion: autoscaling/v2
  kind: HorizontalPodAutoscaler
  spec:
    scaleTargetRef: &target {apiVersion: apps/v1, kind: Deployment, name: web}
    minReplicas: 2
    maxReplicas: 5
    metrics:
    - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}
    - {type: ContainerResource, containerResource: {name: memory, container: app, target: {type: AverageValue, averageValue: 1Gi}}}
    - {type: Pods, pods: {metric: {name: requests, selector: *selector}, target: {type: AverageValue, averageValue: "10"}}}
    - {type: Object, object: {describedObject: *target, metric: {name: hits}, target: {type: Value, value: "5"}}}
    - {type: External, external: {metric: {name: queue}, target: {type: Value, value: "5"}}}
    behavior: {scaleDown: {stabilizationWindowSeconds: 60, selectPolicy: Min, policies: [{type: Pods, value: 1, periodSeconds: 60}]}}
- {apiVersion: autoscaling/v1, kind: HorizontalPodAutoscaler, spec: {scaleTargetRef: *target, maxReplicas: 3, targetCPUUtilizationPercentage: 50}}
- {apiVersion: policy/v1, kind: PodDisruptionBudget, spec: {minAvailable: 50%, selector: *selector}}
- apiVersion: v1
  kind: Service
  spec:
    selector: {app: web}
    externalIPs: [198.51.100.4]
    sessionAffinity: ClientIP
    sessionAffinityConfig: {clientIP: {timeoutSeconds: 60}}
    ports: &ports [{name: http, port: 80, targetPort: http, appProtocol: http}, {name: dns, port: 53, protocol: UDP}]
- {apiVersion: v1, kind: Service, spec: {clusterIP: None, selector: {app: web}}}
- {apiVersion: v1, kind: Service, spec: {type: ExternalName, externalName: db.example.}}
- {apiVersion: v1, kind: Service, spec: {type: NodePort, ports: [{port: 80}]}}
- apiVersion: v1
  kind: Service
  spec: {type: LoadBalancer, externalTrafficPolicy: Local, loadBalancerClass: team.example/lb, loadBalancerSourceRanges: [198.51.100.0/24], ports: *ports}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata: {annotations: {kubernetes.io/ingress.class: edge}}
  spec:
    ingressClassName: edge
    defaultBackend: {resource: {apiGroup: team.example, kind: Bucket, name: static}}
    tls: [{hosts: ["*.shop.example"], secretName: tls}]
    rules:
    - host: www.shop.example
      http:
        paths:
        - {path: /a, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
        - {path: /b, pathType: ImplementationSpecific, backend: {service: {name: web, port: {name: http}}}}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  spec:
    podSelector: *selector
    policyTypes: [Ingress, Egress]
    ingress: [{from: [{podSelector: *selector, namespaceSelector: {}}], ports: [{port: http}]}]
    egress: [{to: [{ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.128/25]}}], ports: [{port: 1000, endPort: 2000, protocol: UDP}]}]
- {apiVersion: v1, kind: ConfigMap, metadata: {finalizers: [team.example/hold]}, data: {a: one, b.txt: two}, binaryData: {c: AAEC}}
- {apiVersion: v1, kind: ConfigMap, immutable: true, data: {a: one}}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/tls, data: {tls.crt: YQ==}, stringData: {tls.key: b}}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/dockerconfigjson, immutable: true, stringData: {.dockerconfigjson: "{}"}}
- {apiVersion: v1, kind: Secret, type: kubernetes.io/basic-auth, stringData: {username: a}}
- {apiVersion: v1, kind: ServiceAccount, imagePullSecrets: [{name: pull}]}
- {apiVersion: v1, kind: Namespace, metadata: {labels: {team: a}}}
- apiVersion: v1
  kind: PersistentVolumeClaim
  spec: {<<: *claim, storageClassName: fast, selector: *selector, dataSourceRef: {apiGroup: team.example, kind: Backup, name: last}}
- {apiVersion: v1, kind: PersistentVolumeClaim, spec: {<<: *claim, dataSource: {kind: PersistentVolumeClaim, name: other}}}
- apiVersion: v1
  kind: PersistentVolume
  spec: {accessModes: [ReadWriteOnce, ReadOnlyMany], capacity: {storage: 1Gi}, local: {path: /data}, nodeAffinity: {required: *nodes}}
- apiVersion: v1
  kind: PersistentVolume
  spec:
    accessModes: [ReadWriteOncePod]
    capacity: {storage: 1Gi}
    volumeAttributesClassName: gold
    csi: {driver: disks.example, volumeHandle: a, nodePublishSecretRef: {name: keys, namespace: default}}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  provisioner: team.example/disks
  parameters: {type: ssd}
  allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a, b]}]}]
- apiVersion: rbac.authorization.k8s.io/v1
  kind: ClusterRole
  rules: [&rule {apiGroups: [""], resources: [pods], resourceNames: [a], verbs: [get]}, {nonResourceURLs: [/healthz], verbs: [get]}]
  aggregationRule: {clusterRoleSelectors: [*selector]}
- {apiVersion: rbac.authorization.k8s.io/v1, kind: Role, rules: [*rule]}
- apiVersion: rbac.authorization.k8s.io/v1
  kind: RoleBinding
  roleRef: {kind: Role, name: reader}
  subjects: &subjects [{kind: ServiceAccount, name: web, namespace: default}, {kind: Group, name: "team:a"}]
- {apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, roleRef: {kind: ClusterRole, name: nothing}, subjects: *subjects}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  webhooks:
  - &webhook
    name: check.team.example
    sideEffects: None
    admissionReviewVersions: [v1]
    timeoutSeconds: 5
    objectSelector: *selector
    matchConditions: [{name: real, expression: "!request.dryRun && object.spec.size > 1"}]
    rules: [{operations: [CREATE, UPDATE], apiGroups: [unserved.example], apiVersions: [v1], resources: [things, things/status]}]
    clientConfig: {service: {name: hook, namespace: default, path: /check, port: 8443}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingWebhookConfiguration
  webhooks: [{<<: *webhook, reinvocationPolicy: IfNeeded, clientConfig: {url: "https://127.0.0.1:1/fill"}}]
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: kites.shapes.test}
  spec:
    group: shapes.test
    scope: Namespaced
    names: {plural: kites, kind: Kite, shortNames: [kt], categories: [toys]}
    conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: "https://127.0.0.1:1/convert"}}}
    versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}, scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}
      additionalPrinterColumns: [{name: Size, type: integer, jsonPath: .spec.size}]
      selectableFields: [{jsonPath: .spec.size}]
      schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {size: {type: integer}}}}}}
    - {name: v1beta1, served: false, deprecated: true, deprecationWarning: Use v1., schema: {openAPIV3Schema: {type: object}}}
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: sails.shapes.test}
  spec:
    group: shapes.test
    scope: Cluster
    names: {plural: sails, kind: Sail}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            metadata: {type: object, properties: {name: {type: string, maxLength: 20}}}
            spec:
              type: object
              oneOf: [{required: [size]}, {required: [tags]}]
              x-kubernetes-validations:
              - {rule: "self.size <= 10 || self.tags.all(t, t.matches('^[a-z]+$'))", message: Too large, fieldPath: .size}
              - {rule: self.ports == oldSelf.ports, messageExpression: "'was ' + oldSelf.colour"}
              properties:
                size: {type: integer, minimum: 1, default: 2}
                colour: {type: string, enum: [red, blue], pattern: "^[a-z]+$", default: red}
                share: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]}
                tags: {type: array, maxItems: 50, x-kubernetes-list-type: set, items: {type: string, maxLength: 30}}
                notes: {type: object, maxProperties: 5, additionalProperties: {type: string, x-kubernetes-validations: [{rule: "self.contains('a')"}]}}
                inner: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
                ports:
                  type: array
                  maxItems: 10
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [name]
                  items:
                    type: object
                    required: [name]
                    properties: {name: {type: string}, port: {type: integer, x-kubernetes-validations: [{rule: self >= oldSelf}]}}
