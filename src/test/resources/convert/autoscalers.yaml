apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: bare}
spec:
  scaleTargetRef: {kind: Deployment, name: web}
  maxReplicas: 5 # stays
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata:
  name: rich
  annotations:
    a: b
    autoscaling.alpha.kubernetes.io/metrics: '[{"type":"Resource","resource":{"name":"memory","targetAverageValue":"1Gi"}},{"type":"Pods","pods":{"metricName":"qps","targetAverageValue":"1k","selector":{"matchLabels":{"a":"b"}}}},{"type":"Object","object":{"target":{"kind":"Ingress","name":"x","apiVersion":"networking.k8s.io/v1"},"metricName":"rps","targetValue":"10"}},{"type":"Object","object":{"target":{"kind":"Ingress","name":"x"},"metricName":"rps","targetValue":"0","averageValue":"3"}},{"type":"External","external":{"metricName":"q","metricSelector":{"matchLabels":{"q":"w"}},"targetAverageValue":"30"}},{"type":"External","external":{"metricName":"q","targetValue":"30"}},{"type":"ContainerResource","containerResource":{"name":"cpu","container":"app","targetAverageUtilization":50}}]'
    autoscaling.alpha.kubernetes.io/behavior: '{"ScaleUp":{"StabilizationWindowSeconds":0,"SelectPolicy":"Max","Policies":[{"Type":"Pods","Value":4,"PeriodSeconds":15}],"Tolerance":null},"ScaleDown":{"StabilizationWindowSeconds":null,"SelectPolicy":"Max","Policies":[{"Type":"Percent","Value":100,"PeriodSeconds":15}]}}'
    autoscaling.alpha.kubernetes.io/conditions: '[{"type":"AbleToScale","status":"True","lastTransitionTime":"2020-01-01T00:00:00Z","reason":"R","message":"m"}]'
    autoscaling.alpha.kubernetes.io/current-metrics: '[{"type":"Resource","resource":{"name":"cpu","currentAverageUtilization":3,"currentAverageValue":"3m"}},{"type":"Object","object":{"target":{"kind":"Ingress","name":"x"},"metricName":"rps","currentValue":"10"}},{"type":"External","external":{"metricName":"q","currentValue":"0","currentAverageValue":"2"}}]'
spec: {scaleTargetRef: {kind: Deployment, name: web}, minReplicas: 2, maxReplicas: 5, targetCPUUtilizationPercentage: 60}
status: {currentReplicas: 2, desiredReplicas: 2, currentCPUUtilizationPercentage: 3}
---
apiVersion: autoscaling/v2beta1
kind: HorizontalPodAutoscaler
metadata: {name: b1}
spec: {scaleTargetRef: {kind: Deployment, name: web}, maxReplicas: 5, metrics: [{type: Resource, resource: {name: cpu, targetAverageUtilization: 40}}]}
---
apiVersion: autoscaling/v1
kind: HorizontalPodAutoscaler
metadata: {name: st}
spec: {scaleTargetRef: {kind: Deployment, name: web}, maxReplicas: 5}
status: {currentReplicas: 1, desiredReplicas: 2, currentCPUUtilizationPercentage: 3}
---
apiVersion: autoscaling/v2beta2
kind: HorizontalPodAutoscaler
metadata: {name: b2}
spec: {scaleTargetRef: {kind: Deployment, name: web}, maxReplicas: 5}
