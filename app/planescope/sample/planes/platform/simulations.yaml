apiVersion: spaces.upbound.io/v1alpha1
kind: Simulation
metadata: {name: bigger-disks, namespace: production, creationTimestamp: '2026-12-18T13:00:00Z'}
spec: {controlPlaneName: databases, desiredState: Complete}
status:
  changes:
  - change: Update
    objectRef: {apiVersion: sql.shop.example/v1, kind: Instance, name: orders-primary}
  - change: Update
    objectRef: {apiVersion: sql.shop.example/v1, kind: Instance, name: orders-replica}
  conditions:
  - {type: AcceptingChanges, status: "False", reason: SimulationComplete, lastTransitionTime: '2026-12-18T13:30:00Z'}
