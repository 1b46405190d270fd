apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: workspacetypes.tenancy.kcp.io}
spec:
  group: tenancy.kcp.io
  scope: Cluster
  names: {kind: WorkspaceType, plural: workspacetypes, singular: workspacetype}
  versions:
  - name: v1alpha1
    served: true
    storage: true
    subresources:
      status: {}
    schema:
      openAPIV3Schema:
        type: object
        description: How workspaces of one sort are set up, and where they may stand.
        properties:
          spec:
            type: object
            properties:
              initializer: {type: boolean, description: New workspaces wait for a controller.}
              extend:
                type: object
                properties:
                  with:
                    type: array
                    description: The types that this one builds on.
                    items:
                      type: object
                      required: [name]
                      properties:
                        name: {type: string, description: The type's name.}
                        path: {type: string, description: The workspace that holds the type.}
              defaultChildWorkspaceType:
                type: object
                required: [name]
                properties:
                  name: {type: string, description: The type's name.}
                  path: {type: string, description: The workspace that holds the type.}
              limitAllowedChildren:
                type: object
                description: Limits the types of the workspaces below.
                properties:
                  none: {type: boolean, description: Allows none at all.}
                  types:
                    type: array
                    items:
                      type: object
                      required: [name]
                      properties:
                        name: {type: string, description: The type's name.}
                        path: {type: string, description: The workspace that holds the type.}
              limitAllowedParents:
                type: object
                description: Limits the types of the workspace above.
                properties:
                  none: {type: boolean, description: Allows none at all.}
                  types:
                    type: array
                    items:
                      type: object
                      required: [name]
                      properties:
                        name: {type: string, description: The type's name.}
                        path: {type: string, description: The workspace that holds the type.}
              defaultAPIBindings:
                type: array
                description: Bound in each new workspace.
                items:
                  type: object
                  required: [export]
                  properties:
                    path: {type: string}
                    export: {type: string}
              mount:
                type: object
                description: 'A proposal, never merged: the kind that workspaces of this type mount.'
                required: [apiVersion, kind]
                properties:
                  apiVersion: {type: string}
                  kind: {type: string}
          status: {type: object, x-kubernetes-preserve-unknown-fields: true}
