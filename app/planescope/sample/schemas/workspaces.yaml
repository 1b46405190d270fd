apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: workspaces.tenancy.kcp.io
spec:
  group: tenancy.kcp.io
  scope: Cluster
  names: {kind: Workspace, plural: workspaces, singular: workspace, shortNames: [ws]}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources: {status: {}}
    additionalPrinterColumns:
    - {name: Type, type: string, jsonPath: .spec.type.name}
    - {name: Region, type: string, jsonPath: .metadata.labels.region}
    - {name: Phase, type: string, jsonPath: .status.phase}
    - {name: URL, type: string, jsonPath: .spec.URL}
    - {name: Age, type: date, jsonPath: .metadata.creationTimestamp}
    schema:
      openAPIV3Schema:
        type: object
        description: A child API root, either with storage of its own or mounted from elsewhere.
        properties:
          spec:
            type: object
            properties:
              type:
                type: object
                description: The WorkspaceType that sets this workspace up. A mount has none.
                required: [name]
                x-kubernetes-validations:
                - {rule: self == oldSelf, message: a workspace keeps the type that it was made with}
                properties:
                  name: {type: string, pattern: "^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$", description: The type's name.}
                  path: {type: string, description: The workspace that holds the type.}
              mount:
                type: object
                description: Makes this workspace a door to another API server.
                properties:
                  name: {type: string, description: "A proposal, never merged: the mount object's name, whose kind the type gives."}
                  namespace: {type: string, description: "In that proposal, the mount object's namespace."}
                  ref:
                    type: object
                    description: The object whose status gives the target's URL and phase.
                    required: [apiVersion, kind, name]
                    x-kubernetes-validations:
                    - {rule: self == oldSelf, message: a mount can't be pointed at another object}
                    properties:
                      apiVersion: {type: string, minLength: 1, description: The mount object's API version.}
                      kind: {type: string, minLength: 1, description: The mount object's kind.}
                      name: {type: string, minLength: 1, description: The mount object's name.}
                      namespace: {type: string, description: "The mount object's namespace, if it has one."}
              cluster: {type: string, description: The logical cluster's name. kcp sets it.}
              URL: {type: string, description: Where the workspace is served. kcp sets it.}
          status:
            type: object
            properties:
              phase:
                type: string
                enum: [Scheduling, Initializing, Ready, Unavailable, Terminating, Deleting]
              initializers: {type: array, items: {type: string}}
              conditions:
                type: array
                items:
                  type: object
                  required: [type, status]
                  properties:
                    type: {type: string}
                    status: {type: string}
                    severity: {type: string}
                    reason: {type: string}
                    message: {type: string}
                    lastTransitionTime: {type: string, format: date-time}
