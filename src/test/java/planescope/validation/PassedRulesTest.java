package planescope.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import planescope.model.Resource;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.testing.Kinds;
import planescope.testing.Values;

class PassedRulesTest {
  private static final KindSchema RANGES =
      Definition.of(
              Values.resource(
                  Kinds.crd("demo.test", "Range", "v1")
                      .replace(
                          "type: object,",
                          """
    type: object, properties: {low: {type: integer, x-kubernetes-validations: [{rule: self > 0}]},
    high: {type: integer, x-kubernetes-validations: [{rule: self >= oldSelf}]}},""")))
          .orElseThrow()
          .schema("v1")
          .orElseThrow();

  private final PassedRules passed = new PassedRules();

  private static Resource range(int low, int high) {
    return Values.resource(
        "{apiVersion: demo.test/v1, kind: Range, metadata: {name: a, namespace: b}, low: %d, high: %d}"
            .formatted(low, high));
  }

  private List<String> faultsOf(Resource object, Resource stored) {
    return passed.during(() -> Validator.check(RANGES, object, Optional.of(stored))).stream()
        .map(problem -> problem.path().toString())
        .toList();
  }

  /** An interrupted thread evaluates no rule, and warns at the first one that it comes to. */
  private List<String> firstEvaluatedIn(Resource object, Resource stored) {
    Thread.currentThread().interrupt();
    try {
      return faultsOf(object, stored);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void onlyTheRulesOfAChangedValueAreEvaluatedAgain() {
    assertThat(faultsOf(range(1, 5), range(1, 5))).isEmpty();
    assertThat(firstEvaluatedIn(range(1, 5), range(1, 5))).isEmpty();
    assertThat(firstEvaluatedIn(range(1, 6), range(1, 5))).containsExactly("high");
  }

  @Test
  void aFaultIsFoundEachTime() {
    assertThat(faultsOf(range(0, 5), range(1, 5))).containsExactly("low");
    assertThat(faultsOf(range(0, 5), range(1, 5))).containsExactly("low");
  }

  @Test
  void aChangeOfTheStoredValueCountsAsAChange() {
    assertThat(faultsOf(range(1, 5), range(1, 5))).isEmpty();
    assertThat(faultsOf(range(1, 5), range(1, 6))).containsExactly("high");
  }
}
