apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: apibindings.apis.kcp.io}
spec:
  group: apis.kcp.io
  scope: Cluster
  names: {kind: APIBinding, plural: apibindings, singular: apibinding}
  versions:
  - name: v1alpha2
    served: true
    storage: true
    subresources:
      status: {}
    additionalPrinterColumns:
    - {name: Export, type: string, jsonPath: .spec.reference.export.name}
    - {name: Phase, type: string, jsonPath: .status.phase}
    - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
    schema:
      openAPIV3Schema:
        type: object
        description: Makes an export's kinds available in this workspace.
        required: [spec]
        properties:
          spec:
            type: object
            required: [reference]
            properties:
              reference:
                type: object
                x-kubernetes-validations:
                - {rule: self == oldSelf, message: a binding stays with its export}
                properties:
                  export:
                    type: object
                    required: [name]
                    properties:
                      name: {type: string, description: The export's name.}
                      path: {type: string, description: Its workspace. Empty for this one.}
              permissionClaims:
                type: array
                description: The answers to the export's claims.
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [group, resource]
                items:
                  type: object
                  required: [resource, verbs, selector, state]
                  properties:
                    group: {type: string, description: Empty for the core group., default: ''}
                    resource: {type: string, description: The plural.}
                    identityHash: {type: string, description: Tells apart exports of the same kind.}
                    verbs:
                      type: array
                      description: Verbs, or * for all.
                      minItems: 1
                      items: {type: string}
                    selector:
                      type: object
                      description: Which objects.
                      x-kubernetes-validations:
                      - {rule: self == oldSelf, message: a claim's selector can't be changed}
                      properties:
                        matchAll: {type: boolean, description: All of them.}
                        matchLabels:
                          type: object
                          additionalProperties: {type: string}
                        matchExpressions:
                          type: array
                          items: {type: object, x-kubernetes-preserve-unknown-fields: true}
                    state:
                      type: string
                      enum: [Accepted, Rejected]
          status: {type: object, x-kubernetes-preserve-unknown-fields: true}
