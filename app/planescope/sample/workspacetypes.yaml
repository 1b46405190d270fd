apiVersion: tenancy.kcp.io/v1alpha1
kind: WorkspaceType
metadata:
  name: root
  creationTimestamp: '2026-01-12T09:00:00Z'
spec:
  defaultChildWorkspaceType:
    name: organization
    path: root
  limitAllowedParents:
    none: true
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: WorkspaceType
metadata:
  name: universal
  creationTimestamp: '2026-01-12T09:00:00Z'
spec:
  defaultChildWorkspaceType:
    name: universal
    path: root
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: WorkspaceType
metadata:
  name: organization
  creationTimestamp: '2026-01-12T09:00:00Z'
spec:
  extend:
    with:
    - name: universal
      path: root
  defaultChildWorkspaceType:
    name: team
    path: root
  limitAllowedChildren:
    types:
    - name: team
      path: root
    - name: edge-site
      path: root
  limitAllowedParents:
    types:
    - name: root
      path: root
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: WorkspaceType
metadata:
  name: team
  creationTimestamp: '2026-01-12T09:00:00Z'
spec:
  initializer: true
  extend:
    with:
    - name: universal
      path: root
  limitAllowedParents:
    types:
    - name: root
      path: root
    - name: organization
      path: root
  defaultAPIBindings:
  - path: root:platform
    export: databases
---
apiVersion: tenancy.kcp.io/v1alpha1
kind: WorkspaceType
metadata:
  name: edge-site
  creationTimestamp: '2026-01-12T09:00:00Z'
spec:
  limitAllowedChildren:
    none: true
  mount:
    apiVersion: mounts.shop.example/v1
    kind: EdgeCluster
