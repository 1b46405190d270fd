apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: apiexportendpointslices.apis.kcp.io}
spec:
  group: apis.kcp.io
  scope: Cluster
  names: {kind: APIExportEndpointSlice, plural: apiexportendpointslices, singular: apiexportendpointslice}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        type: object
        description: Lists where each shard serves the objects of an export to its provider.
        properties:
          spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status: {type: object, x-kubernetes-preserve-unknown-fields: true}
