# Reviewed each quarter.
version: 1
waivers:
- rule: mount-broken # until the move
  plane: "prod/warehouses"
  name: "dover"
  reason: The site closes in March.
  owner: platform-team
  expires: 2031-03-31
- rule: unread
  plane: "prod/labs/*"
  kind: widgets.demo.test
  namespace: "team-?"
  reason: The auditor has no role there yet.
  owner: security
  expires: 2031-01-15
