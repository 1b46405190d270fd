apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: partitions.topology.kcp.io}
spec:
  group: topology.kcp.io
  scope: Cluster
  names: {kind: Partition, plural: partitions, singular: partition}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        type: object
        description: A set of shards, chosen by their labels.
        properties:
          spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status: {type: object, x-kubernetes-preserve-unknown-fields: true}
