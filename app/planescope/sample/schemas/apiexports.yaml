apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: apiexports.apis.kcp.io}
spec:
  group: apis.kcp.io
  scope: Cluster
  names: {kind: APIExport, plural: apiexports, singular: apiexport}
  versions:
  - name: v1alpha2
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        type: object
        description: Offers kinds to other workspaces.
        properties:
          spec:
            type: object
            properties:
              resources:
                type: array
                items:
                  type: object
                  required: [name, group, schema]
                  properties:
                    name: {type: string, description: The plural.}
                    group: {type: string}
                    schema: {type: string, description: The name of an APIResourceSchema in this workspace.}
                    storage: {type: object, x-kubernetes-preserve-unknown-fields: true}
              permissionClaims:
                type: array
                description: What the provider asks to do in each consumer's workspace.
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [group, resource]
                items:
                  type: object
                  required: [resource, verbs]
                  properties:
                    group: {type: string, description: Empty for the core group., default: ''}
                    resource: {type: string, description: The plural.}
                    identityHash: {type: string, description: Tells apart exports of the same kind.}
                    verbs:
                      type: array
                      description: Verbs, or * for all.
                      minItems: 1
                      items: {type: string}
                    defaultSelector:
                      type: object
                      description: Which objects.
                      properties:
                        matchAll: {type: boolean, description: All of them.}
                        matchLabels:
                          type: object
                          additionalProperties: {type: string}
                        matchExpressions:
                          type: array
                          items: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status: {type: object, x-kubernetes-preserve-unknown-fields: true}
