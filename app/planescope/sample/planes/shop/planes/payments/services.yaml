apiVersion: v1
kind: Service
metadata: {name: checkout, namespace: checkout, creationTimestamp: '2026-12-10T10:00:00Z'}
spec:
  type: ClusterIP
  selector: {app: checkout}
  ports:
  - {name: https, port: 8443, protocol: TCP}
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceExport
metadata: {name: checkout, namespace: checkout, creationTimestamp: '2026-12-10T10:05:00Z'}
status:
  conditions:
  - {type: Valid, status: "True", reason: Valid, lastTransitionTime: '2026-12-10T10:05:00Z'}
  - {type: Conflict, status: "True", reason: PortConflict, message: Port https is 443 in edge-eu and 8443 here.,
    lastTransitionTime: '2026-12-10T10:05:00Z'}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: checkout-edge-eu
  namespace: checkout
  creationTimestamp: '2026-03-11T10:06:00Z'
  labels: {multicluster.kubernetes.io/service-name: checkout, multicluster.kubernetes.io/source-cluster: edge-eu}
addressType: IPv4
endpoints:
- addresses: [198.51.100.11]
  conditions: {ready: true}
- addresses: [198.51.100.12]
  conditions: {ready: true}
- addresses: [198.51.100.13]
  conditions: {ready: true}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: checkout-edge-us
  namespace: checkout
  creationTimestamp: '2026-04-02T10:06:00Z'
  labels: {multicluster.kubernetes.io/service-name: checkout, multicluster.kubernetes.io/source-cluster: edge-us}
addressType: IPv4
endpoints:
- addresses: [203.0.113.21]
  conditions: {ready: true}
- addresses: [203.0.113.22]
  conditions: {ready: false}
