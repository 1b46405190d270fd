apiVersion: v1
kind: Event
metadata:
  name: gift-cards.1
  namespace: checkout
  creationTimestamp: "2026-12-18T03:14:00Z"
involvedObject:
  kind: ServiceImport
  name: gift-cards
  namespace: checkout
type: Warning
reason: NoExports
message: The last export, from edge-us, has expired.
count: 12
lastTimestamp: "2026-12-18T03:14:00Z"
