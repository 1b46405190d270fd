apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: controlplanes.spaces.upbound.io
spec:
  group: spaces.upbound.io
  scope: Namespaced
  names: {kind: ControlPlane, plural: controlplanes, singular: controlplane, shortNames: [ctp, ctps]}
  versions:
  - name: v1beta1
    served: true
    storage: true
    subresources: {status: {}}
    additionalPrinterColumns:
    - {name: Crossplane, type: string, jsonPath: .spec.crossplane.version}
    - {name: Ready, type: string, jsonPath: '.status.conditions[?(@.type=="Ready")].status'}
    - {name: Message, type: string, jsonPath: .status.message}
    - {name: Class, type: string, jsonPath: .spec.class, priority: 1}
    - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
    schema:
      openAPIV3Schema:
        type: object
        description: A hosted API server with Crossplane running against it.
        required: [spec]
        properties:
          spec:
            type: object
            properties:
              class: {type: string, description: How much capacity the control plane gets.}
              restore:
                type: object
                description: The backup that the control plane started from.
                properties:
                  source:
                    type: object
                    required: [kind, name]
                    properties:
                      kind: {type: string, enum: [Backup, BackupSchedule]}
                      name: {type: string}
                    x-kubernetes-validations:
                    - {rule: self == oldSelf, message: the source can't be changed}
              crossplane:
                type: object
                description: Which Crossplane runs here, and whether it runs.
                x-kubernetes-validations:
                - rule: has(self.version) || self.?autoUpgrade.?channel.orValue("") != "None"
                  message: without automatic upgrades, a version must be given
                properties:
                  version:
                    type: string
                    description: The Crossplane release, such as 2.1.3.
                    x-kubernetes-validations:
                    - {rule: '!self.startsWith("v")', message: leave out the leading v}
                  state:
                    type: string
                    description: While Paused, neither Crossplane nor any provider runs, so nothing is reconciled.
                    enum: [Running, Paused]
                    default: Running
                  autoUpgrade:
                    type: object
                    default: {}
                    properties:
                      channel:
                        type: string
                        description: How eagerly new releases are taken.
                        enum: [None, Patch, Stable, Rapid]
                        default: Stable
          status:
            type: object
            properties:
              message: {type: string}
              conditions:
                type: array
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [type]
                items:
                  type: object
                  required: [type, status]
                  properties:
                    type: {type: string}
                    status: {type: string}
                    reason: {type: string}
                    message: {type: string}
                    lastTransitionTime: {type: string, format: date-time}
