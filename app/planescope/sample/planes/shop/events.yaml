apiVersion: v1
kind: Event
metadata:
  name: edge-us.1
  namespace: default
  creationTimestamp: "2026-12-18T03:12:00Z"
involvedObject:
  kind: Workspace
  name: edge-us
type: Warning
reason: MountNotReady
message: The agent in Newark has stopped reporting.
count: 41
lastTimestamp: "2026-12-18T03:12:00Z"
