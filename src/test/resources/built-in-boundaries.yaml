# Both sides of each rule of the workload and networking kinds. Each change is a merge patch, which
# is tried as a create and as an update. The server says which side it is on.
- object:
    apiVersion: apps/v1
    kind: Deployment
    spec: &workload
      selector: {matchLabels: {a: b}}
      template:
        metadata: {labels: {a: b}}
        spec: &pod
          containers: [&container {name: c, image: registry.example/c}]
  changes:
  - &replicas {spec: {replicas: -1}}
  - &ready {spec: {minReadySeconds: -1}}
  - &history {spec: {revisionHistoryLimit: -1}}
  - &no-selector {spec: {selector: null}}
  - &empty-selector {spec: {selector: {matchLabels: null}}}
  - &empty-lists {spec: {selector: {matchLabels: null, matchExpressions: []}}}
  - &other-labels {spec: {template: {metadata: {labels: {a: c}}}}}
  - &wider {spec: {selector: {matchExpressions: [{key: z, operator: DoesNotExist}]}}}
  - &no-values {spec: {selector: {matchExpressions: [{key: a, operator: In}]}}}
  - &restart {spec: {template: {spec: {restartPolicy: Never}}}}
  - &deadline {spec: {template: {spec: {activeDeadlineSeconds: 5}}}}
  - &ephemeral {spec: {template: {spec: {ephemeralContainers: [{name: e, image: e}]}}}}
  - &host {spec: {template: {spec: {hostname: Not_A_Label}}}}
  - &subdomain {spec: {template: {spec: {subdomain: Not_A_Label}}}}
  - {spec: {revisionHistoryLimit: 0}}
  - {spec: {progressDeadlineSeconds: 0}}
  - {spec: {minReadySeconds: 599}}
  - {spec: {minReadySeconds: 600}}
  - {spec: {strategy: {type: Other}}}
  - {spec: {strategy: {type: Recreate}}}
  - {spec: {strategy: {type: Recreate, rollingUpdate: null}}}
  - {spec: {strategy: {type: Recreate, rollingUpdate: {}}}}
  - {spec: {strategy: {rollingUpdate: {maxSurge: 0}}}}
  - {spec: {strategy: {rollingUpdate: {maxSurge: 00%, maxUnavailable: 0}}}}
  - {spec: {strategy: {rollingUpdate: {maxSurge: 300%, maxUnavailable: 100%}}}}
  - {spec: {strategy: {rollingUpdate: {maxUnavailable: 101%}}}}
  - {spec: {strategy: {rollingUpdate: {maxUnavailable: 101}}}}
  - {spec: {strategy: {rollingUpdate: {maxUnavailable: ""}}}}
  - {spec: {strategy: {rollingUpdate: {maxSurge: -1}}}}
  - {spec: {strategy: {rollingUpdate: {maxSurge: "1"}}}}
  - {metadata: {annotations: {deprecated.deployment.rollback.to: "2"}}}
  - {metadata: {annotations: {deprecated.deployment.rollback.to: ""}}}
  - {metadata: {annotations: {deprecated.deployment.rollback.to: "-2"}}}
  - {metadata: {annotations: {deprecated.deployment.rollback.to: last}}}
- object: {apiVersion: apps/v1, kind: ReplicaSet, spec: *workload}
  changes: [*replicas, *ready, *no-selector, *empty-selector, *empty-lists, *other-labels, *wider,
    *no-values, *restart, *deadline, *ephemeral, *host]
- object: {apiVersion: apps/v1, kind: DaemonSet, spec: *workload}
  changes: [*ready, *history, *no-selector, *empty-selector, *empty-lists, *other-labels, *wider,
    *no-values, *restart, *deadline, *ephemeral, *subdomain,
    {spec: {updateStrategy: {type: Other}}},
    {spec: {updateStrategy: {type: OnDelete, rollingUpdate: {maxSurge: -1}}}},
    {spec: {updateStrategy: {rollingUpdate: {maxSurge: 1}}}},
    {spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 0%}}}},
    {spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 100%}}}},
    {spec: {updateStrategy: {rollingUpdate: {maxUnavailable: 0, maxSurge: 101%}}}},
    {metadata: {annotations: {deprecated.daemonset.template.generation: "-4"}}},
    {metadata: {annotations: {deprecated.daemonset.template.generation: ""}}},
    {metadata: {annotations: {deprecated.daemonset.template.generation: "9223372036854775807"}}},
    {metadata: {annotations: {deprecated.daemonset.template.generation: "9223372036854775808"}}}]
- object:
    apiVersion: apps/v1
    kind: StatefulSet
    spec:
      <<: *workload
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: &claim {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  changes: [*replicas, *ready, *history, *no-selector, *empty-selector, *empty-lists, *other-labels,
    *wider, *no-values, *restart, *deadline, *ephemeral, *host, *subdomain,
    {metadata: {name: a.b}},
    {spec: {serviceName: a.b}},
    {spec: {serviceName: ""}},
    {spec: {podManagementPolicy: Parallel}},
    {spec: {podManagementPolicy: Other}},
    {spec: {ordinals: {start: -1}}},
    {spec: {ordinals: {start: 3}}},
    {spec: {updateStrategy: {type: Recreate}}},
    {spec: {updateStrategy: {type: OnDelete}}},
    {spec: {updateStrategy: {type: OnDelete, rollingUpdate: null}}},
    {spec: {updateStrategy: {rollingUpdate: {partition: -1}}}},
    {spec: {persistentVolumeClaimRetentionPolicy: {whenScaled: Keep}}},
    {spec: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: ""}}},
    {spec: {volumeClaimTemplates: null}},
    {spec: {volumeClaimTemplates: [{metadata: {name: data}}]}},
    {spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce]}}]}},
    {spec: {volumeClaimTemplates: [{spec: *claim}]}},
    {spec: {volumeClaimTemplates: [{metadata: {labels: {a: b}}, spec: *claim}]}},
    {spec: {volumeClaimTemplates: [{metadata: {name: a.b}, spec: *claim}]}},
    {spec: {volumeClaimTemplates: [{metadata: {name: data, labels: {a: not a value}}, spec: *claim}]}},
    {spec: {volumeClaimTemplates: [{metadata: {name: a}, spec: *claim}, {metadata: {name: a}, spec: *claim}]}},
    {spec: {template: {spec: {volumes: [{name: data, hostPath: {}}]}}}},
    {spec: {template: {spec: {volumes: [{name: other, hostPath: {}}]}}}},
    {spec: {template: {spec: {containers: [{<<: *container, volumeMounts: [{name: data, mountPath: /a}]}]}}}},
    {spec: {template: {spec: {containers: [{<<: *container, volumeDevices: [{name: data, devicePath: /a}]}]}}}},
    {spec: {template: {spec: {containers: [{<<: *container, volumeMounts: [{name: dat, mountPath: /a}]}]}}}}]

- object:
    apiVersion: batch/v1
    kind: Job
    spec: &job
      template: {spec: {<<: *pod, restartPolicy: Never}}
  changes:
  - {metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
  - {metadata: {name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
  - {metadata: {name: null, generateName: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}}
  - {spec: {parallelism: -1}}
  - {spec: {parallelism: 200000}}
  - {spec: {completions: -1}}
  - {spec: {completions: 2}}
  - {spec: {activeDeadlineSeconds: 0}}
  - {spec: {activeDeadlineSeconds: -1}}
  - {spec: {backoffLimit: -1}}
  - {spec: {ttlSecondsAfterFinished: -1}}
  - {spec: {backoffLimitPerIndex: 1}}
  - {spec: {maxFailedIndexes: 1}}
  - {spec: {successPolicy: {rules: [{succeededCount: 1}]}}}
  - {spec: {managedBy: team.example/queue}}
  - {spec: {managedBy: queue}}
  - {spec: {managedBy: ""}}
  - {spec: {managedBy: team.example/bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb}}
  - {spec: {completionMode: Indexed}}
  - {spec: {completionMode: Indexed, parallelism: 2, completions: null}}
  - {spec: {completionMode: ""}}
  - {spec: {podReplacementPolicy: Failed}}
  - {spec: {podReplacementPolicy: Other}}
  - {spec: {template: {spec: {restartPolicy: null}}}}
  - {spec: {template: {spec: {restartPolicy: Always}}}}
  - {spec: {template: {spec: {restartPolicy: OnFailure}}}}
  - {spec: {template: {spec: {nodeSelector: {a: b}}}}}
  - {spec: {manualSelector: true}}
  - {spec: {manualSelector: true, selector: {}}}
  - {spec: {manualSelector: true, selector: {matchLabels: {a: b}}}}
  - {spec: {selector: {}}}
  - {spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}}}}
  - {spec: {selector: {matchExpressions: [{key: a, operator: DoesNotExist}]}}}
  - {spec: {selector: {matchExpressions: [{key: a, operator: DoesNotExist}]}, template: {metadata: {labels: {a: b}}}}}
  - {spec: {template: {metadata: {labels: {job-name: other}}}}}
  - {spec: {template: {metadata: {labels: {batch.kubernetes.io/controller-uid: other}}}}}
  - {spec: {podFailurePolicy: {}, podReplacementPolicy: null}}
  - {spec: {podFailurePolicy: {}, podReplacementPolicy: TerminatingOrFailed}}
  - {spec: {podFailurePolicy: {}, template: {spec: {restartPolicy: OnFailure}}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onPodConditions: []}]}}}
  - {spec: {podFailurePolicy: {rules: [{onPodConditions: [{type: A}]}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onPodConditions: [{type: A}]}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: FailIndex, onPodConditions: [{type: A}]}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onPodConditions: [{type: A B}]}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onPodConditions: [{type: A, status: "true"}]}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onPodConditions: [], onExitCodes: &codes {operator: In, values: [1]}}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onPodConditions: [{type: A}], onExitCodes: *codes}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onExitCodes: {<<: *codes, containerName: c}}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onExitCodes: {<<: *codes, containerName: ""}}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onExitCodes: {values: [1]}}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onExitCodes: {operator: In, values: []}}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onExitCodes: {operator: In, values: [0]}}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onExitCodes: {operator: NotIn, values: [-1, 0]}}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onExitCodes: {operator: In, values: [2, 1]}}]}}}
  - {spec: {podFailurePolicy: {rules: [{action: Count, onExitCodes: {operator: In, values: [1, 1]}}]}}}
- object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb}
    spec: {<<: *job, completionMode: Indexed, completions: 5, parallelism: 5}
  changes:
  - {spec: {completions: 10, parallelism: 10}}
  - {spec: {completions: 11, parallelism: 11}}
  - {spec: {completions: 0, parallelism: 0}}
  - {spec: {completions: 6}}
  - {spec: {completions: null}}
  - {metadata: {name: a.b}}
  - {metadata: {name: null, generateName: bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb}}
  - {spec: {parallelism: 100000}}
  - {spec: {parallelism: 100001}}
  - {spec: {backoffLimitPerIndex: -1}}
  - {spec: {backoffLimitPerIndex: 1, maxFailedIndexes: 5}}
  - {spec: {backoffLimitPerIndex: 1, maxFailedIndexes: 6}}
  - {spec: {backoffLimitPerIndex: 1, maxFailedIndexes: -1}}
  - {spec: {maxFailedIndexes: 1}}
  - {metadata: {name: a}, spec: {completions: 100000, backoffLimitPerIndex: 1}}
  - {metadata: {name: a}, spec: {completions: 100001, backoffLimitPerIndex: 1}}
  - {metadata: {name: a}, spec: {completions: 100001, backoffLimitPerIndex: 1, maxFailedIndexes: 10000, parallelism: 10000}}
  - {metadata: {name: a}, spec: {completions: 100001, backoffLimitPerIndex: 1, maxFailedIndexes: 10001}}
  - {metadata: {name: a}, spec: {completions: 100001, backoffLimitPerIndex: 1, maxFailedIndexes: 1, parallelism: 10001}}
  - {spec: {successPolicy: {rules: []}}}
  - {spec: {successPolicy: {rules: [{}]}}}
  - {spec: {successPolicy: {rules: [{succeededCount: 0}]}}}
  - {spec: {successPolicy: {rules: [{succeededCount: 6}]}}}
  - {spec: {successPolicy: {rules: [{succeededIndexes: ""}]}}}
  - {spec: {successPolicy: {rules: [{succeededIndexes: "", succeededCount: 1}]}}}
  - {spec: {successPolicy: {rules: [{succeededIndexes: "0,+2-000000000004", succeededCount: 4}]}}}
  - {spec: {successPolicy: {rules: [{succeededIndexes: "0,2-4", succeededCount: 5}]}}}
  - {spec: {successPolicy: {rules: [{succeededIndexes: "5"}]}}}
  - {spec: {successPolicy: {rules: [{succeededIndexes: "1-1"}]}}}
  - {spec: {successPolicy: {rules: [{succeededIndexes: "0-2,2"}]}}}
  - {spec: {successPolicy: {rules: [{succeededIndexes: "0-1-2"}]}}}
  - {spec: {successPolicy: {rules: [{succeededIndexes: "0, 1"}]}}}
- object:
    apiVersion: batch/v1
    kind: Job
    spec: {<<: *job, suspend: true}
  changes:
  - {spec: {template: {spec: {nodeSelector: {a: b}, tolerations: [{operator: Exists}], schedulingGates: [{name: a}]}}}}
  - {spec: {suspend: false, template: {metadata: {labels: {a: b}, annotations: {a: b}}}}}
  - {spec: {template: {metadata: {labels: {job-name: null}}}}}
  - {spec: {template: {metadata: {name: a}}}}
  - {spec: {template: {spec: {affinity: {}}}}}
  - {spec: {template: {spec: {affinity: {nodeAffinity: {}}}}}}
  - {spec: {template: {spec: {affinity: {podAffinity: {}}}}}}
  - {spec: {template: {spec: {containers: [{<<: *container, resources: {limits: {cpu: 1}}}]}}}}
- object:
    apiVersion: batch/v1
    kind: CronJob
    spec: {schedule: 0 3 * * *, jobTemplate: {spec: *job}}
  changes:
  - {metadata: {name: cccccccccccccccccccccccccccccccccccccccccccccccccccc}}
  - {metadata: {name: cccccccccccccccccccccccccccccccccccccccccccccccccccca}}
  - {metadata: {name: null, generateName: cccccccccccccccccccccccccccccccccccccccccccccccccccc}}
  - {spec: {schedule: ""}}
  - {spec: {schedule: "@every 1h"}}
  - {spec: {schedule: 0 0 3 * * *}}
  - {spec: {schedule: TZ=UTC 0 3 * * *}}
  - {spec: {schedule: CRON_TZ=UTC 0 3 * * *, timeZone: UTC}}
  - {spec: {timeZone: UTC}}
  - {spec: {timeZone: Etc/GMT+1}}
  - {spec: {timeZone: ""}}
  - {spec: {timeZone: Local}}
  - {spec: {timeZone: europe/oslo}}
  - {spec: {timeZone: Europe/../UTC}}
  - {spec: {startingDeadlineSeconds: -1}}
  - {spec: {concurrencyPolicy: allow}}
  - {spec: {successfulJobsHistoryLimit: 0, failedJobsHistoryLimit: 0}}
  - {spec: {successfulJobsHistoryLimit: -1}}
  - {spec: {failedJobsHistoryLimit: -1}}
  - {spec: {jobTemplate: {metadata: {labels: {a: not a value}}}}}
  - {spec: {jobTemplate: {spec: {selector: {}}}}}
  - {spec: {jobTemplate: {spec: {manualSelector: true}}}}
  - {spec: {jobTemplate: {spec: {manualSelector: false}}}}
  - {spec: {jobTemplate: {spec: {completionMode: Indexed}}}}
  - {spec: {jobTemplate: {spec: {completionMode: Indexed, completions: 2}}}}
  - {spec: {jobTemplate: {spec: {podFailurePolicy: {rules: [{action: Count, onPodConditions: [{type: A}]}]}}}}}

- object:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    spec: &autoscaler {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: a}}
  changes:
  - {spec: {minReplicas: 0}}
  - {spec: {minReplicas: 4}}
  - {spec: {scaleTargetRef: {apiVersion: null}}}
  - {spec: {scaleTargetRef: {apiVersion: v1, kind: ReplicationController}}}
  - {spec: {scaleTargetRef: {name: a/b}}}
  - {spec: {behavior: {scaleUp: {}, scaleDown: {stabilizationWindowSeconds: 3600}}}}
  - {spec: {behavior: {scaleUp: {policies: []}}}}
  - {spec: {behavior: {scaleUp: {policies: [{type: Pods, value: 1, periodSeconds: 1801}]}}}}
  - {spec: {metrics: [{type: Object, object: {<<: &metric {metric: {name: a}, target: {type: Value, value: 1}}, describedObject: {kind: Service, name: a}}}]}}
  - {spec: {metrics: [{type: Object, object: {<<: *metric, describedObject: {apiVersion: a/b/c, kind: Service, name: a}}}]}}
  - {spec: {metrics: [{type: External, external: *metric}]}}
  - {spec: {metrics: [{type: Pods, pods: *metric}]}}
  - {spec: {metrics: [{type: Pods, external: *metric}]}}

- object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    spec: {defaultBackend: &backend {service: {name: a, port: {number: 80}}}}
  changes:
  - {spec: {defaultBackend: null}}
  - {spec: {defaultBackend: null, rules: []}}
  - {spec: {defaultBackend: null, rules: [{}]}}
  - {spec: {defaultBackend: {service: null}}}
  - {spec: {defaultBackend: {service: {name: 1a}}}}
  - {spec: {defaultBackend: {service: {name: ""}}}}
  - {spec: {defaultBackend: {service: {port: null}}}}
  - {spec: {defaultBackend: {service: {port: {number: 0}}}}}
  - {spec: {defaultBackend: {service: {port: {number: 65536}}}}}
  - {spec: {defaultBackend: {service: {port: {name: http}}}}}
  - {spec: {defaultBackend: {service: {port: {name: http, number: 0}}}}}
  - {spec: {defaultBackend: {service: {port: {name: "80", number: null}}}}}
  - {spec: {defaultBackend: {resource: {kind: A, name: a}}}}
  - {spec: {defaultBackend: {service: null, resource: {kind: A, name: a}}}}
  - {spec: {defaultBackend: {service: null, resource: {apiGroup: "", kind: A, name: a}}}}
  - {spec: {defaultBackend: {service: null, resource: {kind: A, name: ".."}}}}
  - {spec: {defaultBackend: {service: null, resource: {name: a}}}}
  - {spec: {ingressClassName: ""}}
  - {spec: {ingressClassName: a}, metadata: {annotations: {kubernetes.io/ingress.class: a}}}
  - {spec: {ingressClassName: a}, metadata: {annotations: {kubernetes.io/ingress.class: ""}}}
  - {spec: {tls: [{}, {secretName: ""}, {hosts: ["*.a.example", 192.0.2.1]}]}}
  - {spec: {tls: [{hosts: [""]}]}}
  - {spec: {tls: [{hosts: ["*"]}]}}
  - {spec: {tls: [{secretName: A}]}}
  - {spec: {rules: [{host: ""}, {host: "*.example"}]}}
  - {spec: {rules: [{host: "a.*.example"}]}}
  - {spec: {rules: [{host: 192.0.002.1}]}}
  - {spec: {rules: [{host: a.example., http: null}]}}
  - {spec: {rules: [{http: {paths: []}}]}}
  - {spec: {rules: [{http: {paths: [{path: /, backend: *backend}]}}]}}
  - {spec: {rules: [{http: {paths: [{path: /, pathType: Prefix}]}}]}}
  - {spec: {rules: [{http: {paths: [{pathType: Exact, backend: *backend}]}}]}}
  - {spec: {rules: [{http: {paths: [{pathType: ImplementationSpecific, backend: *backend}]}}]}}
  - {spec: {rules: [{http: {paths: [{path: a, pathType: ImplementationSpecific, backend: *backend}]}}]}}
  - {spec: {rules: [{http: {paths: [{path: /a//.., pathType: ImplementationSpecific, backend: *backend}]}}]}}
  - {spec: {rules: [{http: {paths: [{path: /a/.b/..., pathType: Prefix, backend: *backend}]}}]}}
  - {spec: {rules: [{http: {paths: [{path: /a/., pathType: Prefix, backend: *backend}]}}]}}
  - {spec: {rules: [{http: {paths: [{path: /a%2Fb, pathType: Exact, backend: *backend}]}}]}}
- object:
    apiVersion: networking.k8s.io/v1
    kind: IngressClass
    spec: {controller: team.example/ingress}
  changes:
  - {spec: null}
  - {spec: {controller: ingress}}
  - {spec: {controller: team.example/other}}
  - {spec: {controller: team.example/aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaacccccccccccccccccccccccccccccccccccccccccccccccccccc}}
  - {spec: {parameters: {kind: A}}}
  - {spec: {parameters: {kind: A, name: a}}}
  - {spec: {parameters: {kind: A/B, name: a}}}
  - {spec: {parameters: {apiGroup: "", kind: A, name: a}}}
  - {spec: {parameters: {kind: A, name: a, scope: ""}}}
  - {spec: {parameters: {kind: A, name: a, namespace: a}}}
  - {spec: {parameters: {kind: A, name: a, namespace: ""}}}
  - {spec: {parameters: {kind: A, name: a, scope: Namespace}}}
  - {spec: {parameters: {kind: A, name: a, scope: Namespace, namespace: a}}}
  - {spec: {parameters: {kind: A, name: a, scope: Namespace, namespace: a.b}}}
- object: {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, spec: {}}
  changes:
  - {spec: {podSelector: {matchLabels: {a: not a value}}}}
  - {spec: {policyTypes: [Ingress, Ingress]}}
  - {spec: {policyTypes: [Ingress, Egress, Ingress]}}
  - {spec: {policyTypes: [""]}}
  - {spec: {egress: [{ports: [{}, {port: 1, endPort: 1}, {port: dns, protocol: UDP}]}]}}
  - {spec: {egress: [{ports: [{port: 0}]}]}}
  - {spec: {egress: [{ports: [{port: ""}]}]}}
  - {spec: {egress: [{ports: [{protocol: ""}]}]}}
  - {spec: {egress: [{ports: [{endPort: 1}]}]}}
  - {spec: {egress: [{ports: [{port: dns, endPort: 1}]}]}}
  - {spec: {egress: [{ports: [{port: 2, endPort: 1}]}]}}
  - {spec: {egress: [{ports: [{port: 2, endPort: 65536}]}]}}
  - {spec: {ingress: [{from: [{}]}]}}
  - {spec: {ingress: [{from: [{podSelector: {}, namespaceSelector: {}}]}]}}
  - {spec: {ingress: [{from: [{podSelector: {}, ipBlock: {cidr: 192.0.2.0/24}}]}]}}
  - {spec: {ingress: [{from: [{ipBlock: {}}]}]}}
  - {spec: {ingress: [{from: [{ipBlock: {cidr: 192.0.2.1}}]}]}}
  - {spec: {ingress: [{from: [{ipBlock: {cidr: 192.0.002.9/24, except: [192.0.2.9/25]}}]}]}}
  - {spec: {ingress: [{from: [{ipBlock: {cidr: 192.0.2.0/24, except: [192.0.2.0/24]}}]}]}}
  - {spec: {ingress: [{from: [{ipBlock: {cidr: 192.0.2.0/24, except: [198.51.100.0/25]}}]}]}}
  - {spec: {ingress: [{from: [{ipBlock: {cidr: 192.0.2.0/24, except: [""]}}]}]}}
  - {spec: {ingress: [{from: [{ipBlock: {cidr: "::/0", except: [192.0.2.0/24]}}]}]}}
  - {spec: {ingress: [{from: [{ipBlock: {cidr: "::/0", except: ["2001:db8::/32"]}}]}]}}
  - {spec: {ingress: [{from: [{ipBlock: {cidr: 0.0.0.0/0, except: ["::ffff:192.0.2.0/120"]}}]}]}}
