package planescope.validation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.schema.BundledSchemas;
import planescope.schema.KindSchema;
import planescope.testing.Admin;
import planescope.testing.Servers;
import planescope.testing.Values;

/**
 * Rules in a definition: whether they compile, and what they are estimated to cost, against a real
 * server.
 */
class DefinitionRulesTest {
  private static final String FIELDS =
      """
      'n': {type: integer}, x: {type: number}, flag: {type: boolean}, free: {type: string}, word: {type: string, maxLength: 1000}, mode: {type: string, enum: [fast, slow]},
      either: {x-kubernetes-int-or-string: true}, when: {type: string, format: date-time}, wait: {type: string, format: duration}, blob: {type: string, format: byte, maxLength: 900},
      any: {x-kubernetes-preserve-unknown-fields: true}, a-b: {type: integer}, namespace: {type: string, maxLength: 9},
      numbers: {type: array, items: {type: integer}}, texts: {type: array, items: {type: string}}, words: {type: array, maxItems: 100, items: {type: string, maxLength: 200}},
      tags: {type: object, maxProperties: 50, additionalProperties: {type: string, maxLength: 300}},
      ports: {type: array, items: {type: object, required: [name], properties: {name: {type: string, maxLength: 15}, port: {type: integer}}}}""";

  private static final String RULES =
      """
      self.n > 0
      self.n
      self.n >
      self.m > 0
      self.n == 'a'
      self.n < self.x
      self.n == self.x
      self.n + self.x > 0
      self.any == 1
      has(self.any)
      self.a__dash__b > 0 && self.__namespace__ != '' && self.namespace != 'a'
      self.either == 1 || self.either == 'a'
      self.either
      type(self.either) == string ? self.either.matches('^a+$') : self.either > 0
      self.when + self.wait < timestamp('2030-01-01T00:00:00Z')
      self.wait < duration('1 day')
      self.when < timestamp('tomorrow')
      self.word.matches('(')
      self.word.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')
      matches(self.free, '^a$')
      self.free.matches('^[a-z]([-a-z0-9]*[a-z0-9])?([.][a-z]([-a-z0-9]*[a-z0-9])?)*$')
      self.n in [1, 'a']
      self.mode in ['fast', 'slow']
      self.word in self.words || self.word in self.tags
      self.word.length() > 0
      self.word.startswith('a')
      self.word.startsWith(self.mode) && self.free.endsWith('a')
      self.free.contains(self.word)
      self.free.contains('abc')
      self.numbers.all(a, a > 0)
      self.numbers.all(a, self.numbers.exists_one(b, a == b))
      self.numbers.isSorted() && self.numbers.sum() > self.numbers.max()
      self.words.sum() > 0
      self.words.indexOf('a') >= 0 && self.word.indexOf('a') > 0
      self.texts.all(a, a.startsWith('x'))
      self.texts.all(a, a.contains('x'))
      self.words.all(a, self.words.exists_one(b, a == b))
      self.words.map(a, a.lowerAscii()).all(a, a != '')
      self.words.filter(a, a != '').all(a, a.size() > 1)
      self.words.filter(a, a != '').all(a, a.contains('b'))
      self.tags.all(k, k.matches('^[a-z]+$') && self.tags[k].contains('a'))
      self.tags.all(k, v, v.matches('^a'))
      self.tags.a == 'b'
      self.words.all(i, v, i > 0 || v == 'a')
      self.ports.all(p, p.name != 'a' && (!has(p.port) || p.port > 0))
      self.ports.all(p, p.nmae != 'a')
      self.ports[0].name + '/' + self.word != self.mode
      self.word.split(',').all(a, a.size() > 0)
      self.word.split(',', 2)[0].contains('a')
      self.words.join('/').contains('a')
      self.word.replace('a', 'bc').trim().substring(1).contains('x')
      self.word.find('[a-z]+') == 'a' && self.word.findAll('a').size() > 1
      string(self.n) + 'a' != ''
      string(self.blob).size() > bytes(self.word).size()
      '%s %d'.format([self.word, self.n]) != ''
      self.?word.orValue('a') == 'a' && self.?n.hasValue()
      optional.ofNonZeroValue(self.n).hasValue()
      isURL(self.word) && url(self.word).getScheme() == 'https'
      isQuantity(self.word) && quantity(self.word).isGreaterThan(quantity('1Gi')) && sign(quantity(self.word)) > 0
      quantity(self.word) > quantity('1')
      isIP(self.word) && cidr('192.0.2.0/24').containsIP(self.word) && ip(self.word).family() == 4
      semver(self.word).major() > 1
      !format.dns1123Label().validate(self.word).hasValue()
      sets.contains(self.words, ['a']) && sets.equivalent(self.words, self.words)
      sets.intersects(self.numbers, self.numbers)
      self.words.distinct().size() == self.words.size()
      self.words.sort() == self.words.reverse().slice(0, 1)
      math.greatest(self.n, 1) > 0
      cel.bind(a, self.n, a > 0)
      self.words.sortBy(a, a).size() > 0
      ['abc', self.word].all(a, a.contains('b')) && [self.word][0].contains('a')
      self.ports.filter(p, p.port > 0).all(p, p.name.contains('a'))
      self.ports.map(p, p.name)[0].contains('a')
      {'a': self.word}.all(k, k.contains('a'))
      self.word.split('/')[0].matches('^a') && self.?tags.orValue({}).all(k, k != 'a')
      self == oldSelf
      self.n >= oldSelf.n
      self.flag ? self.n : 'a'
      self.flag ? true : self.free == self.word
      object.spec.n > 0
      """;

  private final Admin admin = Servers.forValidation().admin();
  private final KindSchema crds =
      BundledSchemas.find(
              ApiVersion.parse("apiextensions.k8s.io/v1"), "CustomResourceDefinition", "")
          .orElseThrow();

  /** In a long list, every rule costs too much, and the server then says by which factor. */
  @ParameterizedTest
  @ValueSource(ints = {1, 3000, 1_000_000})
  void eachRuleGetsTheServersVerdictAndItsCost(int copies) {
    var disagreements = new ArrayList<String>();
    for (var rule : RULES.lines().toList()) {
      var crd =
          Values.resource(
              """
          {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: sums.cost.test}, spec: {group: cost.test, scope: Cluster, names: {plural: sums, kind: Sum},
           versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, maxProperties: %d,
             additionalProperties: {type: object, properties: {%s}, x-kubernetes-validations: [{rule: %s}]}}}}}}]}}"""
                  .formatted(copies, FIELDS, Json.string(rule)));
      var reply =
          admin.send(
              "POST",
              "/apis/apiextensions.k8s.io/v1/customresourcedefinitions?dryRun=All",
              crd.json().toString());
      var said = reply.status() < 300 ? "" : Json.text(Json.parse(reply.body()), "message");
      var own =
          Validator.check(crds, crd, Optional.empty()).stream()
              .filter(Problem::isError)
              .map(Problem::message)
              .collect(joining(" "));
      if (said.isEmpty() != own.isEmpty()
          || Math.abs(
                  factorIn(said, "rule cost exceeds budget by factor of ")
                      - factorIn(own, "to cost "))
              > 0.11) {
        disagreements.add(
            "%n%s; server: %s; we: %s".formatted(rule, said.replaceFirst(".*?\\.rule: ", ""), own));
      }
    }
    disagreements.forEach(System.out::print);
    assertThat(disagreements.size()).as("disagreements, which are printed above").isZero();
  }

  private static double factorIn(String message, String lead) {
    return Pattern.compile(lead + "(?:more than )?([\\d.]+)")
        .matcher(message)
        .results()
        .mapToDouble(found -> Double.parseDouble(found.group(1)))
        .findFirst()
        .orElse(0);
  }
}
