apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: apiresourceschemas.apis.kcp.io}
spec:
  group: apis.kcp.io
  scope: Cluster
  names: {kind: APIResourceSchema, plural: apiresourceschemas, singular: apiresourceschema}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: One revision of an exported kind's definition.
        properties:
          spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
