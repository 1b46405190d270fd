apiVersion: apis.kcp.io/v1alpha1
kind: APILifecycle
metadata:
  name: databases-setup
  creationTimestamp: "2026-04-14T09:10:00Z"
spec:
  reference: databases
  hooks:
    bind:
      url: https://hooks.shop.example/databases/bind
  permissionClaims:
  - resource: secrets
    all: true
  - resource: serviceaccounts
    all: true
