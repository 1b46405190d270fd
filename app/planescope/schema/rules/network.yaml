# Services, Ingresses and NetworkPolicies. kinds.yaml explains the form.
types:
  ServiceSpec:
    type: {x-default: ClusterIP}
    sessionAffinity: {x-default: None}
    clusterIP: {x-locked: "Immutable once it is set, unless the type changes to or from ExternalName."}
    clusterIPs: {maxItems: 2, x-locked: "The first address is immutable, unless the type changes to or from ExternalName."}
    externalIPs[0]: external-ip
    ipFamilies: {x-unique-by: []}
    ipFamilies[0]: {enum: [IPv4, IPv6]}
    healthCheckNodePort: {minimum: 1, maximum: 65535, x-locked: Immutable while the Service needs it.}
    loadBalancerClass: {x-form: qualified, x-locked: Immutable while the type is LoadBalancer.}
    loadBalancerSourceRanges[0]: padded-cidr
    ports: {x-unique-by: [port, protocol]}
    selector: {x-keys: qualified}
    selector[*]: label-value
    trafficDistribution: {enum: [PreferClose, PreferSameZone, PreferSameNode]}
  ServicePort:
    name: label
    appProtocol: qualified
    port: {minimum: 1, maximum: 65535}
    targetPort: port
  ClientIPConfig:
    timeoutSeconds: {minimum: 1, maximum: 86400, x-default: 10800}

  IngressSpec:
    "": {x-any-of: [rules, defaultBackend]}
    ingressClassName: subdomain
  IngressRule:
    host: ingress-host
  IngressTLS:
    hosts[0]: wildcard-host
    secretName: subdomain
  IngressBackend:
    "": {x-one-of: [service, resource]}
    resource.apiGroup: subdomain
    resource.kind: path-segment
    resource.name: path-segment
  IngressServiceBackend:
    name: dns-1035-label
  ServiceBackendPort:
    "": {x-one-of: [number, name]}
    name: port-name
    number: {minimum: 1, maximum: 65535}
  IngressClass:
    "": {required: [spec]}
  IngressClassSpec:
    "": {required: [controller]}
    controller: {x-form: domain-and-path, maxLength: 250, x-immutable: true}
  IngressClassParametersReference:
    apiGroup: subdomain
    kind: path-segment
    name: path-segment
    namespace: label
    scope: {enum: [Cluster, Namespace], x-default: Cluster}

  NetworkPolicySpec:
    "": {required: []}
    policyTypes: {maxItems: 2}
  NetworkPolicyPort:
    port: port
    endPort: {minimum: 1, maximum: 65535}
    protocol: {x-default: TCP}
  NetworkPolicyPeer:
    "": {x-any-of: [podSelector, namespaceSelector, ipBlock]}
  IPBlock:
    cidr: cidr
    except[0]: cidr

before:
  "1.34":
    ServiceSpec: {trafficDistribution: {enum: [PreferClose]}}
