package planescope.validation.cel;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import planescope.model.Json;
import planescope.schema.Schema;
import planescope.testing.Values;

/** Each of these rules takes minutes or hours if nothing stops it. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BudgetTest {
  private static final Scope LARGE = large();

  private static Scope large() {
    var self =
        Json.object()
            .put("text", "a".repeat(4_000_000))
            .put("part", "a".repeat(2_000_000) + "b")
            .put("digits", "1".repeat(3_000_000));
    var up = self.putArray("up");
    var down = self.putArray("down");
    var keyed = self.putArray("keyed");
    for (long i = 1; i <= 90_000; i++) {
      up.add(i);
      down.add(-i);
      keyed.addObject().put("id", i);
    }
    var schema =
        """
        type: object
        properties:
          text: {type: string}
          part: {type: string}
          digits: {type: string}
          up: {type: array, items: {type: integer}}
          down: {type: array, items: {type: integer}}
          keyed:
            type: array
            x-kubernetes-list-type: set
            items: {type: object, properties: {id: {type: integer}}}
        """;
    return new Scope(Schema.of(Values.yaml(schema)), false, self, Optional.empty(), false);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "self.up.all(a, self.up.reverse().sort().size() > 0)",
        "self.up.all(a, self.up.reverse().sort().size() > 0) || true",
        "self.up.distinct().size() > 0",
        "sets.contains(self.up, self.up)",
        "sets.equivalent(self.up, self.up)",
        "!sets.intersects(self.up, self.down)",
        "self.keyed == self.keyed",
        "!self.text.contains(self.part)",
        "self.text.indexOf(self.part) < 0",
        "self.text.lastIndexOf(self.part) < 0",
        "self.text.split(self.part).size() > 0",
        "self.text.replace(self.part, '') != ''",
        "self.text.replace('a', self.text) != ''",
        "!self.text.matches('(a?){1000}[bc]')",
        "self.text.findAll('(a?){1000}[bc]').size() == 0",
        "isQuantity(self.digits)",
        "duration(self.digits) > duration('1s')",
        "double(self.digits + 'x') > 0.0"
      })
  void aRuleIsStoppedWhileItRuns(String rule) {
    var expression = Expression.of(rule);

    assertThat(expression.evaluate(LARGE, new Budget(Duration.ofMillis(300))))
        .isEqualTo(new Evaluation.TooCostly());
  }
}
