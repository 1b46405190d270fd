version: 1
group: demo.test
kind: Thing
from: v1
to: v2
fields:
- {from: spec.a, to: spec.b}
- {from: spec.b, to: spec.a, basis: chosen}
- {from: spec.gone, to: null}
- from: spec.rules[].wait
  to: spec.checks[].period
  transform: duration-to-seconds
