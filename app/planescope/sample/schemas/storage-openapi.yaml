# A built-in kind has no CRD, so its schema is in the form that a server publishes.
openapi: 3.0.0
components:
  schemas:
    io.k8s.api.storage.v1.CSIDriver:
      type: object
      description: Tells Kubernetes how to treat the volumes of one storage driver.
      x-kubernetes-group-version-kind: [{group: storage.k8s.io, version: v1, kind: CSIDriver}]
      properties:
        spec:
          type: object
          properties:
            attachRequired: {type: boolean, description: Whether a volume must be attached to a node before it is mounted.}
            podInfoOnMount: {type: boolean, description: Whether the driver is told which pod a mount is for.}
            requiresRepublish: {type: boolean, description: "Whether mounts are repeated, which is how a driver gets fresh tokens."}
            seLinuxMount: {type: boolean, description: Whether the driver can mount with an SELinux context.}
            storageCapacity: {type: boolean, description: Whether scheduling looks at the capacity that the driver reports.}
            fsGroupPolicy: {type: string, description: When a volume's files are handed to the pod's group.}
            volumeLifecycleModes:
              type: array
              description: "Whether the driver offers persistent volumes, inline ones, or both."
              x-kubernetes-list-type: set
              items: {type: string}
            tokenRequests:
              type: array
              description: The service-account tokens of the pod that the driver gets with each mount.
              x-kubernetes-list-type: atomic
              items:
                type: object
                required: [audience]
                properties:
                  audience: {type: string, description: Who the token is meant for.}
                  expirationSeconds: {type: integer, format: int64, description: How long the token lasts.}
