apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: xdatabases.platform.shop.example}
spec:
  group: platform.shop.example
  scope: Cluster
  names:
    kind: XDatabase
    plural: xdatabases
    categories: [composite]
  versions:
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: instances.sql.shop.example}
spec:
  group: sql.shop.example
  scope: Cluster
  names:
    kind: Instance
    plural: instances
    categories: [crossplane, managed]
  versions:
  - name: v1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
