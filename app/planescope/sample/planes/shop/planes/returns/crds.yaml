# A proposal that moves every field to the root, with no webhook to convert it.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: serviceimports.multicluster.x-k8s.io}
spec:
  group: multicluster.x-k8s.io
  scope: Namespaced
  names:
    kind: ServiceImport
    plural: serviceimports
    singular: serviceimport
    shortNames: [svcim, svcimport]
  versions:
  - name: v1alpha1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: A service that other clusters of the set export, as it is offered in this one.
        properties:
          spec:
            type: object
            required: [type, ports]
            properties:
              type:
                type: string
                description: ClusterSetIP gives the service one virtual address. Headless resolves to its endpoints.
                enum: [ClusterSetIP, Headless]
              ports:
                type: array
                description: The ports of all exporting clusters together.
                x-kubernetes-list-type: atomic
                items:
                  type: object
                  required: [port]
                  properties:
                    name: {type: string, description: Tells the ports apart when there are several.}
                    port: {type: integer, format: int32, description: The number that clients connect to.}
                    protocol: {type: string, description: 'TCP, UDP or SCTP.', default: TCP}
                    appProtocol: {type: string, description: What is spoken on the port.}
              ips:
                type: array
                description: The virtual addresses, one for each IP family.
                maxItems: 2
                items: {type: string}
              sessionAffinity: {type: string, description: ClientIP keeps a client on one endpoint. None does not.}
              sessionAffinityConfig:
                type: object
                properties:
                  clientIP:
                    type: object
                    properties:
                      timeoutSeconds: {type: integer, format: int32, description: How long a client stays on its endpoint.}
          status:
            type: object
            properties:
              clusters:
                type: array
                description: The clusters that export the service.
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [cluster]
                items:
                  type: object
                  required: [cluster]
                  properties:
                    cluster: {type: string}
  - name: v1alpha2
    served: true
    storage: false
    schema:
      openAPIV3Schema:
        type: object
        description: A service that other clusters of the set export, as it is offered in this one.
        properties:
          type:
            type: string
            description: ClusterSetIP gives the service one virtual address. Headless resolves to its endpoints.
            enum: [ClusterSetIP, Headless]
          ports:
            type: array
            description: The ports of all exporting clusters together.
            x-kubernetes-list-type: atomic
            items:
              type: object
              required: [port]
              properties:
                name: {type: string, description: Tells the ports apart when there are several.}
                port: {type: integer, format: int32, description: The number that clients connect to.}
                protocol: {type: string, description: 'TCP, UDP or SCTP.', default: TCP}
                appProtocol: {type: string, description: What is spoken on the port.}
          ips:
            type: array
            description: The virtual addresses, one for each IP family.
            maxItems: 2
            items: {type: string}
          sessionAffinity: {type: string, description: ClientIP keeps a client on one endpoint. None does not.}
          sessionAffinityConfig:
            type: object
            properties:
              clientIP:
                type: object
                properties:
                  timeoutSeconds: {type: integer, format: int32, description: How long a client stays on its endpoint.}
          clusters:
            type: array
            description: The clusters that export the service.
            x-kubernetes-list-type: map
            x-kubernetes-list-map-keys: [cluster]
            items:
              type: object
              required: [cluster]
              properties:
                cluster: {type: string, minLength: 1, maxLength: 253}
        required: [type, ports]
status:
  storedVersions: [v1alpha1]
