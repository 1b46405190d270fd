# The variable "request" of a webhook's match condition.
type: object
properties:
  kind: &kind
    type: object
    properties: {group: &text {type: string}, version: *text, kind: *text}
  resource: &resource
    type: object
    properties: {group: *text, version: *text, resource: *text}
  subResource: *text
  requestKind: *kind
  requestResource: *resource
  requestSubResource: *text
  name: *text
  namespace: *text
  operation: *text
  userInfo:
    type: object
    properties:
      username: *text
      uid: *text
      groups: &texts {type: array, items: *text}
      extra: {type: object, additionalProperties: *texts}
  dryRun: {type: boolean}
  options: {x-kubernetes-int-or-string: true}
