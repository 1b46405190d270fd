# APILifecycle is a proposal for kcp that was never merged.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: apilifecycles.apis.kcp.io
spec:
  group: apis.kcp.io
  scope: Cluster
  names: {kind: APILifecycle, plural: apilifecycles, singular: apilifecycle}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    additionalPrinterColumns:
    - {name: Export, type: string, jsonPath: .spec.reference}
    - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
    schema:
      openAPIV3Schema:
        type: object
        description: A proposal, never merged into kcp, for calling a hook when a workspace binds an export.
        required: [spec]
        properties:
          spec:
            type: object
            required: [reference, hooks]
            properties:
              reference:
                type: string
                description: The name of the APIExport, in this workspace, whose bindings call the hook.
                x-kubernetes-validations:
                - {rule: self == oldSelf, message: a lifecycle stays with its export}
              permissionClaims:
                type: array
                description: What the hook means to write in each consumer.
                items:
                  type: object
                  required: [resource]
                  properties:
                    group: {type: string}
                    resource: {type: string}
                    identityHash: {type: string}
                    all: {type: boolean}
              hooks:
                type: object
                description: What to call, and when.
                properties:
                  bind:
                    type: object
                    description: Called whenever a binding to the export is added or changed.
                    required: [url]
                    properties:
                      url: {type: string, format: uri, description: Gets a POST and answers with objects to create in the consumer.}
          status:
            type: object
            x-kubernetes-preserve-unknown-fields: true
