apiVersion: extensions/v1beta1
kind: Ingress
metadata: {name: shop}
spec:
  backend:
    serviceName: fallback # stays
    servicePort: http
  rules:
  - host: shop.example
    http:
      paths:
      - backend: {serviceName: web, servicePort: 80}
      - path: /static
        pathType: Prefix
        backend:
          resource: {apiGroup: storage.example, kind: Bucket, name: assets}
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: api
  annotations: {kubernetes.io/ingress.class: edge}
spec:
  tls: [{hosts: [api.example]}]
  rules:
  - http:
      paths:
      - path: /
        backend:
          serviceName: api
          servicePort: "8443"
