type: object
properties:
  apiVersion: {type: string, description: The API group and version that this object is written in.}
  kind: {type: string, description: What sort of object this is.}
  metadata:
    type: object
    description: The object's name, labels and other things that all kinds have.
    properties:
      name: {type: string, description: Unique among the objects of this kind in the namespace. It can't be changed.}
      namespace: {type: string, description: The namespace that holds the object. It can't be changed.}
      generateName: {type: string, description: "If there is no name, the server makes one from this and five random characters."}
      labels:
        type: object
        description: Short keys and values that selectors can match.
        additionalProperties: {type: string}
      annotations:
        type: object
        description: Notes for tools and people, up to 256 KiB in all.
        additionalProperties: {type: string}
      finalizers:
        type: array
        description: Deletion waits until controllers have removed all of these.
        x-kubernetes-list-type: set
        items: {type: string}
      ownerReferences:
        type: array
        description: When all of these owners are gone, this object is deleted too.
        x-kubernetes-list-type: map
        x-kubernetes-list-map-keys: [uid]
        items:
          type: object
          required: [apiVersion, kind, name, uid]
          properties:
            apiVersion: {type: string, description: The owner's API version.}
            kind: {type: string, description: The owner's kind.}
            name: {type: string, description: The owner's name.}
            uid: {type: string, description: The owner's UID.}
            controller: {type: boolean, description: Whether this owner manages the object. At most one does.}
            blockOwnerDeletion: {type: boolean, description: Whether a foreground deletion of the owner waits for this object.}
      uid: {type: string, readOnly: true, description: Tells this object from any other that has had its name.}
      resourceVersion: {type: string, readOnly: true, description: Changes with every write. An update must be made against the newest.}
      generation: {type: integer, format: int64, readOnly: true, description: Counts the changes to what the object asks for.}
      creationTimestamp: {type: string, format: date-time, readOnly: true, description: When the object was created.}
      deletionTimestamp: {type: string, format: date-time, readOnly: true, description: When its deletion was asked for.}
      deletionGracePeriodSeconds: {type: integer, format: int64, readOnly: true, description: How long it has to shut down.}
      selfLink: {type: string, readOnly: true, description: No longer used.}
      managedFields:
        type: array
        readOnly: true
        description: Which tool manages which field.
        items:
          type: object
          properties:
            manager: {type: string}
            operation: {type: string}
            apiVersion: {type: string}
            time: {type: string, format: date-time}
            fieldsType: {type: string}
            fieldsV1: {}
            subresource: {type: string}
