# For CelLibrariesTest: each expression or format is tried on each input, here and on a server.
formats:
  formats: [bsonobjectid, uri, email, hostname, ipv4, ipv6, cidr, mac, uuid, uuid3, uuid4, uuid5, isbn, isbn10, isbn13, creditcard, ssn, hexcolor, rgbcolor, byte, password, date, duration, date-time, datetime, k8s-short-name, k8s-long-name, made-up]
  inputs: ["", " ", a, a-b, ab-c, a.b, a.bc, -a.bc, a_b.cd, ex.test., EX.TEST, "é.test", "a.b1", 507f1f77bcf86cd799439011, /path, //x, "*", "http://a.test/%zz", "http://a b/", "mailto:x", "x:", "1:2", "a@b", "a@b.test", "A B <a@b.test>", "<a@b>", "a..b@c", "\"a b\"@c", "a@b (note)", "a b@c", "a@",
    192.0.2.1, 192.000.2.01, "192.0.2", 256.0.0.1, "::", "::1", "2001:db8::1", "2001:0db8:00000::1", "::ffff:192.0.2.1", "::ffff:192.0.2.01", "fe80::1%eth0", "1:2:3:4:5:6:7::", "1:2:3:4:5:6:7:8::", ":::", 192.0.2.0/24, 192.0.2.01/024, 192.0.2.0/33, "2001:db8::/129", "::/0",
    "00:00:5e:00:53:01", 00-00-5e-00-53-01, 0000.5e00.5301, "00005e005301", "00:00-5e:00:53:01", "02:00:5e:10:00:00:00:01", a8098c1a-f86e-11da-bd1a-00112444be1e, A8098C1AF86E41DABD1A00112444BE1E, bcd02e22-68f0-3046-a512-327cca9def8f, 886313e1-3b8a-5372-9b90-0c9aee199e5d, 886313e1-3b8a-5372-1b90-0c9aee199e5d,
    "0321751043", "0321751044", 978-0321751041, "978 0321751042", 080442957X, 4111-1111-1111-1111, "4111111111111112", 111-11-1111, "111111111", "#fff", 1f6feb, "#ffff", "rgb(0, 255,3)", "rgb(256,0,0)", "rgb(01,0,0)", aGk=, aGk, a+/=, a-_=, "====", "aGk=\n",
    "2031-03-04", "2031-02-29", "2031-3-4", "0000-01-01", 1h30m, -1.5s, "0", "5", 3 days, "about 2 weeks ago", 1y, P1D, 1H, .s, "2031-03-04T05:06:07Z", "2031-03-04t05:06:07.123z", "2031-03-04T05:06:07", "2031-03-04T24:00:00Z", "2031-03-04T23:59:60Z", "2031-03-04T05:06:07+99:99", "2031-03-04T05:06:07,1Z", "2031-03-04 05:06:07Z"]
names:
  expressions:
  - format.dns1123Label().validate(self).hasValue()
  - format.dns1123Subdomain().validate(self).hasValue()
  - format.dns1035Label().validate(self).hasValue()
  - format.dns1123LabelPrefix().validate(self).hasValue()
  - format.dns1123SubdomainPrefix().validate(self).hasValue()
  - format.dns1035LabelPrefix().validate(self).hasValue()
  - format.qualifiedName().validate(self).hasValue()
  - format.labelValue().validate(self).hasValue()
  - format.uri().validate(self).hasValue()
  - format.uuid().validate(self).hasValue()
  - format.byte().validate(self).hasValue()
  - format.date().validate(self).hasValue()
  - format.datetime().validate(self).hasValue()
  - format.named(self).hasValue()
  - format.named('labelValue').value().validate(self).orValue([]).size()
  inputs: ["", a, A, 1a, a-, "-", a.-, A-, a.b, a..b, a_b, a.test/B_c, /a, a/, a/b/c, A.test/b, "a\n", uuid, aGk=, "2031-03-04", "2031-03-04T05:06:07Z"]
quantities:
  expressions:
  - isQuantity(self)
  - quantity(self).isInteger()
  - quantity(self).asInteger()
  - sign(quantity(self))
  - quantity(self).asApproximateFloat() > 1.25
  - quantity(self).compareTo(quantity('1Ki'))
  - quantity(self).isGreaterThan(quantity('1'))
  - quantity(self).isLessThan(quantity('1n'))
  - quantity(self) == quantity('1000m')
  - quantity(self).add(1).isInteger()
  - quantity(self).add(quantity('500m')).sub(1).compareTo(quantity('0'))
  - quantity(self).sub(quantity(self)).isInteger()
  inputs: ["", "0", "1", "+1", "-1", "1.0", "1.", ".5", ".", "+", 1000m, 1500m, 1.5k, 1k, 1K, 1Ki, 1.5Gi, 1ki, 100Ti, 1Pi, 8Ei, 1E, 10E, "1e3", "1E-3", 1e, "1e+30", 0.1n, 1u, Ki, m, Ei, " 1", 1 Mi, "007", "0x1", "9223372036854775807", "999999999999999999", 1.1.M]
versions:
  expressions:
  - isSemver(self)
  - isSemver(self, true)
  - semver(self).major() * 100 + semver(self).minor() * 10 + semver(self).patch()
  - semver(self, true).compareTo(semver('1.2.3-rc.2'))
  - semver(self).isGreaterThan(semver('1.2.3'))
  - semver(self).isLessThan(semver('1.2.3-rc.2.x'))
  - semver(self, true) == semver('1.2.3')
  inputs: ["", "1", "1.2", 1.2.3, v1.2.3, 01.02.03, 1.2.3.4, 1.2.3-rc.2, 1.2.3-rc.10, 1.2.3-rc.02, 1.2.3-1, 1.2.3-rc, 1.2.3-a-b+c-d, 1.2.3+x, 1.2.3+, 1.2.3-, 1.2-rc, 1.2.0-rc, 1.2.00-rc, 1..3, v, 2.0.0, 1.2.3-a..b]
urls:
  expressions:
  - isURL(self)
  - url(self).getScheme()
  - url(self).getHost()
  - url(self).getHostname()
  - url(self).getPort()
  - url(self).getEscapedPath()
  - url(self).getQuery().size()
  - url(self).getQuery()['k'][0]
  - url(self).getQuery()['k'].size()
  inputs: ["", a.test, /a b, //a.test/x, ///x, "https://a.test/", "HTTPS://A.test:80", "https://a.test:", "https://a.test:x", "https://u:p@a.test/x", "https://u p@a.test", "https://[::1]:8/", "https://[::1", "https://[a.test]/", "https://[fe80::1%25e]/", "https://a_b/é?k=1&k=a+b&j", "https://a/%2F%41?k=%zz&k=2;3", "https://a/%zz", "https://a/x#y", "https://a#y", "https://a/x#%z", "https://a?k=1", "https://%41/", "https://é/", "https://", "https:", "file:///x", "mailto:a@b?k=1", "://a", "1http://a", "https://a/\t", "https://a/{x}", "https://a:1:2/", "*"]
networks:
  expressions:
  - isIP(self)
  - string(ip(self))
  - ip.isCanonical(self)
  - ip(self).family()
  - ip(self).isUnspecified()
  - ip(self).isLoopback()
  - ip(self).isLinkLocalMulticast()
  - ip(self).isLinkLocalUnicast()
  - ip(self).isGlobalUnicast()
  - ip(self) == ip('2001:db8::1')
  - isCIDR(self)
  - string(cidr(self).masked())
  - string(cidr(self).ip())
  - cidr(self).prefixLength()
  - cidr(self) == cidr(self).masked()
  - cidr('192.0.2.0/25').containsIP(self)
  - cidr('::/0').containsIP(ip(self))
  - cidr('192.0.2.0/24').containsCIDR(self)
  - cidr(self).containsCIDR(cidr('2001:db8::/48'))
  inputs: ["", 0.0.0.0, 127.0.0.2, 169.254.1.1, 224.0.0.1, 224.0.1.1, 255.255.255.255, 192.0.2.127, 192.0.2.128, 192.0.2.01, "::", "::1", "2001:DB8::1", "2001:db8:0:0:1:0:0:1", "2001:db8:0:1:1:1:1:1", "1::", "0:1::", "ff12::1", "ff05::1", "fe80::1", "fe80::1%e", "::ffff:192.0.2.1", "::192.0.2.1", 192.0.2.7/24, 192.0.2.0/23, 192.0.2.0/024, 192.0.2.0/33, 0.0.0.0/0, "2001:db8::/32", "2001:db8::1/128", "::ffff:192.0.2.0/120"]
strings:
  expressions:
  - self.size()
  - self.charAt(1)
  - self.indexOf('a') * 100 + self.lastIndexOf('a')
  - self.indexOf('')  * 100 + self.lastIndexOf('')
  - self.indexOf('a', 2)
  - self.indexOf('', 2)
  - self.lastIndexOf('a', 2)
  - self.lastIndexOf('', 2)
  - self.lowerAscii() + self.upperAscii()
  - self.replace('a', 'xy') + self.replace('a', '', 1) + self.replace('a', 'z', 0)
  - self.replace('', '-')
  - self.split(',').size() * 100 + self.split('').size()
  - self.split(',', 2).size() * 100 + self.split('', 2).size() * 10 + self.split(',', 0).size()
  - self.split(',')[1]
  - self.substring(1)
  - self.substring(1, 3)
  - self.trim()
  - strings.quote(self)
  - self.find('[a-z]+') + self.find('\\d*')
  - self.findAll('a*').size() * 100 + self.findAll('.', 2).size() * 10 + self.findAll('.', 0).size()
  - self.matches('^\\w+$') || matches(self, '(?i)É')
  - self.startsWith('a') || self.endsWith(' ') || self.contains('😀')
  - bytes(self).size()
  - int(self)
  - uint(self)
  - string(double(self))
  - bool(self)
  - string(duration(self))
  - duration(self).getMinutes()
  - duration(self).getMilliseconds()
  - timestamp(self).getMilliseconds() + timestamp(self).getMilliseconds('Europe/Paris')
  - string(timestamp(self) + duration('1h'))
  - timestamp(self).getDayOfWeek() * 1000 + timestamp(self).getHours('Europe/Paris')
  - "'%d %x %.2f %s'.format([self.size(), self.size(), 1.5, true])"
  - optional.ofNonZeroValue(self).optMap(s, s.size()).orValue(-1)
  - "{'a': 1}[?self].or(optional.of(2)).value()"
  - "[?optional.ofNonZeroValue(self)].size()"
  - self in ['a', '1']
  inputs: ["", a, aa, "a,b,,a", " aB ", "😀a😀a", É, "a\"\\b", "1", "+1", "-1", "1.5", "1e21", "1e6", "0x10p0", "-0X.8P1", "0x10", "0.00001", "9223372036854775808", "true", T, 90m, 1.5s, 1d, "2031-03-04T05:06:07Z", "2031-03-04T05:06:07.120Z"]
printing:
  expressions:
  - "[self, 'b']"
  - "{self: 1, 'a': 2}"
  - "[[double(self)]]"
  - "[bytes(self)]"
  - "[duration(self)]"
  - "[timestamp(self)]"
  - double(self)
  - duration(self)
  - "'%.2f %f %.0f'.format([double(self), double(self), double(self)])"
  - "'%d %o %b %x %X 100%%'.format([int(self), int(self), int(self), int(self), self])"
  inputs: ["", "a\"$1é", "1234.565", "2.5", "0.125", "1.005", "-0.001", "-1234567", "255", 1.5s, "2031-03-04T05:06:07.120Z"]
fractions:
  schema: {type: array, maxItems: 5, items: {type: number}}
  expressions:
  - self.sum() + 1.0 < 5.0
  - self.map(v, uint(v)).sum() + 1u
  inputs: [[], [1.5, 3]]
durations:
  schema: {type: array, maxItems: 5, items: {type: string, maxLength: 9, format: duration}}
  expressions:
  - self.sum() < duration('1h')
  - self.sum() == duration('0s')
  - duration('0s') != self.sum()
  - self.filter(v, false).sum().getSeconds()
  - "[duration('1s')].filter(x, false).sum() == duration('0s')"
  inputs: [[], [40m, 30m]]
lists:
  schema: {type: array, maxItems: 5, items: {type: integer}}
  expressions:
  - self.isSorted()
  - self.sum()
  - self.min() * 10 + self.max()
  - self.indexOf(2) * 10 + self.lastIndexOf(2)
  - sets.contains(self, [1, 2])
  - sets.equivalent(self, [2, 1, 1])
  - sets.intersects(self, [3])
  - self.all(i, v, v > i)
  - self.exists(i, v, v == i)
  - self.existsOne(i, v, v == 2)
  - self.exists_one(v, v == 2)
  - self.transformList(i, v, i > 0, i * v).sum()
  - self.transformMap(i, v, v * 2)[0]
  - "self.transformMapEntry(i, v, {v: i}).size()"
  - self.map(v, v > 1, v * 2).filter(v, v < 6) == [4]
  - self.map(v, double(v)).sum() < 2.5
  - self + [1] == [1] + self
  - self[?3].orValue(-1)
  - self.first().orValue(0) + self.last().orValue(0)
  - self[0] / (self[0] - 1) + self[0] % 2
  - self.all(v, 1 / (v - 1) > 5)
  - self.size() < 2.5 && 1u < self.size()
  - 2 in self
  inputs: [[], [1], [1, 2], [2, 1, 2], [3, 2, 1, 0], [9223372036854775807, 1]]
objects:
  schema:
    type: object
    properties:
      namespace: {type: string, maxLength: 9}
      a-b.c/d__e: {type: integer}
      maybe: {type: integer, nullable: true}
      ratio: {type: number}
      port: {x-kubernetes-int-or-string: true}
      at: {type: string, format: date-time}
      day: {type: string, format: date}
      wait: {type: string, format: duration}
      blob: {type: string, format: byte}
      labels: {type: object, maxProperties: 4, additionalProperties: {type: integer}}
      sets: {type: array, maxItems: 2, items: {type: array, maxItems: 4, x-kubernetes-list-type: set, items: {type: integer}}}
      keyed:
        type: array
        maxItems: 2
        items:
          type: array
          maxItems: 3
          x-kubernetes-list-type: map
          x-kubernetes-list-map-keys: [k]
          items: {type: object, required: [k], properties: {k: {type: integer}, v: {type: integer}}}
  expressions:
  - self.__namespace__
  - self.namespace
  - self.a__dash__b__dot__c__slash__d__underscores__e
  - has(self.maybe)
  - self.?maybe.orValue(7)
  - self.?labels.?x.hasValue()
  - optional.ofNonZeroValue(self).hasValue()
  - optional.ofNonZeroValue(self.labels).hasValue()
  - optional.ofNonZeroValue(self.sets).hasValue()
  - optional.ofNonZeroValue(self.sets[0]).hasValue()
  - optional.ofNonZeroValue(self.wait).hasValue()
  - optional.ofNonZeroValue(self.at).hasValue()
  - optional.ofNonZeroValue(self.blob).hasValue()
  - optional.ofNonZeroValue(self.ratio).hasValue()
  - optional.ofNonZeroValue(self.sets.filter(s, false)).hasValue()
  - self.ratio * 2.0 == 4.0
  - "type(self.port) == string ? self.port.size() : self.port + 1"
  - self.port > 1
  - self.port == 80
  - self.at - self.day > self.wait
  - self.blob.size()
  - "'x' in self.labels && self.labels.all(k, v, v > k.size()) && has(self.labels.x)"
  - self.sets[0] == self.sets[1]
  - self.sets[0] == [2, 1]
  - "[2, 1] == self.sets[0]"
  - (self.sets[0] + self.sets[1]).size()
  - self.keyed[0] == self.keyed[1]
  - self.keyed[0][0] in self.keyed[1]
  - (self.keyed[0] + self.keyed[1]).size()
  - sets.contains(self.keyed[0], self.keyed[1])
  - self.keyed[0].map(e, e.?v.orValue(0)).sum()
  inputs:
  - {}
  - {labels: {}, sets: [], wait: 0s, at: "0001-01-01T00:00:00Z", ratio: 0}
  - {sets: [[]], at: "1970-01-01T00:00:00Z"}
  - {namespace: a, a-b.c/d__e: 3, maybe: null, ratio: 2, port: 80, at: "2031-03-04T05:06:07+02:00", day: "2031-03-04", wait: 3 hours, blob: aGk=, labels: {x: 2}, sets: [[1, 2], [2, 1]], keyed: [[{k: 1, v: 1}, {k: 2}], [{k: 2}, {k: 1, v: 1}]]}
  - {maybe: 1, ratio: 1.5, port: 80%, at: "2031-03-04T05:06:07Z", day: "2031-03-04", wait: 1d, blob: a+8=, labels: {z: 0}, sets: [[1, 2], [2, 3]], keyed: [[{k: 1, v: 1}], [{k: 1, v: 2}]]}
