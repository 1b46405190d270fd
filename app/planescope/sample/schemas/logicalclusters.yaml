apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: logicalclusters.core.kcp.io}
spec:
  group: core.kcp.io
  scope: Cluster
  names: {kind: LogicalCluster, plural: logicalclusters, singular: logicalcluster}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    additionalPrinterColumns:
    - {name: Phase, type: string, jsonPath: .status.phase}
    - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
    schema:
      openAPIV3Schema:
        type: object
        description: A workspace, seen from inside.
        properties:
          spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
          status: {type: object, x-kubernetes-preserve-unknown-fields: true}
