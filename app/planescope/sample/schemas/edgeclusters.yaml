apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: edgeclusters.mounts.shop.example
spec:
  group: mounts.shop.example
  scope: Cluster
  names: {kind: EdgeCluster, plural: edgeclusters, singular: edgecluster, shortNames: [edge]}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    additionalPrinterColumns:
    - {name: Site, type: string, jsonPath: .spec.site}
    - {name: Phase, type: string, jsonPath: .status.phase}
    - {name: URL, type: string, jsonPath: .status.URL}
    - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
    schema:
      openAPIV3Schema:
        type: object
        description: A cluster in a warehouse, which a Workspace can mount.
        required: [spec]
        properties:
          spec:
            type: object
            required: [site]
            properties:
              site: {type: string, description: Where the cluster stands.}
              heartbeatSeconds: {type: integer, minimum: 5, maximum: 600, default: 30, description: How often the agent reports.}
          status:
            type: object
            properties:
              phase: {type: string, enum: [Initializing, Connecting, Ready, Unknown]}
              URL: {type: string}
              conditions:
                type: array
                items: {type: object, x-kubernetes-preserve-unknown-fields: true}
