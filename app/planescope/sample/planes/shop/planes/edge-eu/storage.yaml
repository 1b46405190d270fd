apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  name: secrets.csi.shop.example
  creationTimestamp: "2026-03-10T09:30:00Z"
spec:
  attachRequired: false
  podInfoOnMount: true
  requiresRepublish: true
  storageCapacity: false
  fsGroupPolicy: File
  volumeLifecycleModes:
  - Ephemeral
  tokenRequests:
  - audience: vault.shop.example
    expirationSeconds: 3600
