apiVersion: v1
kind: ConfigMap
metadata:
  name: checkout-flags
  namespace: checkout
  creationTimestamp: "2026-03-01T08:00:00Z"
data:
  express: "on"
  countries: |
    DE
    NL
    NO
  retries: "3"
---
apiVersion: v1
kind: Secret
metadata:
  name: gateway
  namespace: checkout
  creationTimestamp: "2026-02-05T12:10:00Z"
type: Opaque
data:
  # Decodes to "sample-only".
  api-key: c2FtcGxlLW9ubHk=
