# Every structural keyword and every way to attach a rule, for the differential test.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: gizmos.differential.test
spec:
  group: differential.test
  scope: Namespaced
  names: {kind: Gizmo, plural: gizmos}
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        required: [spec]
        x-kubernetes-validations:
        - {rule: "!self.metadata.name.startsWith('root-')", message: the name is reserved}
        properties:
          status:
            type: object
            properties:
              phase: {type: string, enum: [Idle, Busy]}
          spec:
            type: object
            x-kubernetes-validations:
            - {rule: "self.?least.orValue(0) <= self.?most.orValue(50)", fieldPath: .least, messageExpression: "'least is above %d'.format([self.?most.orValue(50)])"}
            - {rule: "!has(oldSelf.serial) || has(self.serial)", message: serial can't be removed}
            properties:
              least: {type: integer, minimum: 0, maximum: 20}
              most: {type: integer, minimum: 1, exclusiveMinimum: true, multipleOf: 2}
              share: {type: number, minimum: 0.5, maximum: 7.5, exclusiveMaximum: true}
              tenth: {type: number, multipleOf: 0.1}
              small: {type: integer, format: int32}
              enabled: {type: boolean, default: true}
              mode: {type: string, enum: [Fast, Safe], default: Safe}
              note: {type: string, nullable: true, minLength: 1, maxLength: 3}
              choice: {type: string, nullable: true, enum: [Fast, null]}
              code: {type: string, pattern: '^\pL+\d?$'}
              since: {type: string, format: date-time}
              port: {x-kubernetes-int-or-string: true, maximum: 9, pattern: "^[a-z]"}
              serial:
                type: string
                maxLength: 30
                x-kubernetes-validations: [{rule: self == oldSelf}]
              level:
                type: integer
                x-kubernetes-validations: [{rule: "self >= oldSelf.orValue(1)", optionalOldSelf: true}]
              target:
                type: object
                properties: {host: {type: string}, path: {type: string}}
                oneOf: [{required: [host]}, {required: [path]}]
              odd: {type: integer, allOf: [{maximum: 50}], anyOf: [{maximum: 2}, {minimum: 6}], not: {enum: [8]}}
              limits:
                type: object
                maxProperties: 2
                additionalProperties:
                  type: integer
                  default: 1
                  x-kubernetes-validations: [{rule: self < 9}, {rule: self >= oldSelf}]
              tags: {type: array, minItems: 1, maxItems: 3, x-kubernetes-list-type: set, items: {type: string, maxLength: 5}}
              steps:
                type: array
                maxItems: 4
                items:
                  type: object
                  required: [run]
                  x-kubernetes-validations: [{rule: "self.run != 'Fast'"}]
                  properties: {run: {type: string, maxLength: 30}, tries: {type: integer, default: 3, maximum: 8}}
              routes:
                type: array
                maxItems: 4
                x-kubernetes-list-type: map
                x-kubernetes-list-map-keys: [id, zone]
                items:
                  type: object
                  required: [id]
                  properties:
                    id: {type: integer, maximum: 8}
                    zone: {type: string, default: a, maxLength: 5}
                    weight: {type: integer, minimum: 1, x-kubernetes-validations: [{rule: self == oldSelf}, {rule: self != 7}]}
              extra:
                type: object
                x-kubernetes-preserve-unknown-fields: true
                properties:
                  strict: {type: object, properties: {count: {type: integer, maximum: 8}}}
              anything: {x-kubernetes-preserve-unknown-fields: true}
              template: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
