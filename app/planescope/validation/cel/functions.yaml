# The signatures of Kubernetes' CEL functions, for the type check. The evaluator has its own bindings.
# They are listed under the first server version that takes them in a new expression.
# A signature is "ARGUMENTS -> RESULT". With a leading dot, its first argument is the receiver.
"0":
  charAt: [.string int -> string]
  indexOf: &index [.string string -> int, .string string int -> int, .list(T) T -> int]
  lastIndexOf: *index
  lowerAscii: &same [.string -> string]
  upperAscii: *same
  trim: *same
  replace: [.string string string -> string, .string string string int -> string]
  split: [.string string -> list(string), .string string int -> list(string)]
  substring: [.string int -> string, .string int int -> string]
  join: [.list(string) -> string, .list(string) string -> string]
  format: [.string list(dyn) -> string]
  strings.quote: [string -> string]
  find: [.string string -> string]
  findAll: [.string string -> list(string), .string string int -> list(string)]

  isSorted: [.list(int) -> bool, .list(uint) -> bool, .list(double) -> bool, .list(bool) -> bool,
    .list(duration) -> bool, .list(timestamp) -> bool, .list(string) -> bool, .list(bytes) -> bool]
  sum: [.list(int) -> int, .list(uint) -> uint, .list(double) -> double, .list(duration) -> duration]
  min: &extreme [.list(int) -> int, .list(uint) -> uint, .list(double) -> double, .list(bool) -> bool,
    .list(duration) -> duration, .list(timestamp) -> timestamp, .list(string) -> string, .list(bytes) -> bytes]
  max: *extreme
  sets.contains: &sets [list(T) list(T) -> bool]
  sets.equivalent: *sets
  sets.intersects: *sets

  url: [string -> URL]
  isURL: &test [string -> bool]
  getScheme: &part [.URL -> string]
  getHost: *part
  getHostname: *part
  getPort: *part
  getEscapedPath: *part
  getQuery: [.URL -> map(list(string))]

  quantity: [string -> Quantity]
  isQuantity: *test
  sign: [Quantity -> int, .Quantity -> int]
  isInteger: [.Quantity -> bool]
  asInteger: [.Quantity -> int]
  asApproximateFloat: [.Quantity -> double]
  add: &sum [.Quantity Quantity -> Quantity, .Quantity int -> Quantity]
  sub: *sum
  compareTo: [.Quantity Quantity -> int, .Semver Semver -> int]
  isLessThan: &order [.Quantity Quantity -> bool, .Semver Semver -> bool]
  isGreaterThan: *order
  string: [IP -> string, CIDR -> string]

  path: [.Authorizer string -> Check]
  group: [.Authorizer string -> Check]
  serviceAccount: [.Authorizer string string -> Authorizer]
  resource: &narrow [.Check string -> Check]
  subresource: *narrow
  namespace: *narrow
  name: *narrow
  fieldSelector: *narrow
  labelSelector: *narrow
  check: [.Check string -> Decision]
  allowed: [.Decision -> bool]
  errored: [.Decision -> bool]
  reason: [.Decision -> string]
  error: [.Decision -> string]
"31":
  ip: [string -> IP, .CIDR -> IP]
  isIP: *test
  ip.isCanonical: *test
  family: [.IP -> int]
  isUnspecified: &class [.IP -> bool]
  isLoopback: *class
  isLinkLocalMulticast: *class
  isLinkLocalUnicast: *class
  isGlobalUnicast: *class
  cidr: [string -> CIDR]
  isCIDR: *test
  containsIP: [.CIDR IP -> bool, .CIDR string -> bool]
  containsCIDR: [.CIDR CIDR -> bool, .CIDR string -> bool]
  masked: [.CIDR -> CIDR]
  prefixLength: [.CIDR -> int]
"32":
  format.named: [string -> optional(Format)]
  format.dns1123Label: &format [-> Format]
  format.dns1123Subdomain: *format
  format.dns1035Label: *format
  format.dns1123LabelPrefix: *format
  format.dns1123SubdomainPrefix: *format
  format.dns1035LabelPrefix: *format
  format.qualifiedName: *format
  format.labelValue: *format
  format.uri: *format
  format.uuid: *format
  format.byte: *format
  format.date: *format
  format.datetime: *format
  validate: [.Format string -> optional(list(string))]
"34":
  semver: [string -> Semver, string bool -> Semver]
  isSemver: [string -> bool, string bool -> bool]
  major: &number [.Semver -> int]
  minor: *number
  patch: *number
"35":
  slice: [.list(T) int int -> list(T)]
  flatten: [.list(dyn) -> list(dyn), .list(dyn) int -> list(dyn)]
  distinct: &reordered [.list(T) -> list(T)]
  reverse: *reordered
  sort: *reordered
  lists.range: [int -> list(int)]
