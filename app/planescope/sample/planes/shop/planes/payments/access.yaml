apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: config-reader, creationTimestamp: "2026-03-02T09:00:00Z"}
rules:
- {apiGroups: [""], resources: [configmaps], verbs: [get, list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: config-readers, creationTimestamp: "2026-03-02T09:00:00Z"}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: config-reader}
subjects:
- {apiGroup: rbac.authorization.k8s.io, kind: Group, name: payments-team}
- {apiGroup: rbac.authorization.k8s.io, kind: User, name: contractor}
- {kind: ServiceAccount, name: deployer, namespace: checkout}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: enter, creationTimestamp: "2026-03-02T09:00:00Z"}
rules:
- {nonResourceURLs: [/], verbs: [access]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: front-door, creationTimestamp: "2026-03-02T09:00:00Z"}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: enter}
subjects:
- {apiGroup: rbac.authorization.k8s.io, kind: Group, name: payments-team}
