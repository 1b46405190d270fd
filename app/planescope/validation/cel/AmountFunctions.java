package planescope.validation.cel;

import java.util.Optional;
import planescope.validation.syntax.Quantity;
import planescope.validation.syntax.Semver;

/** Kubernetes' quantity and semver libraries. */
final class AmountFunctions {
  private AmountFunctions() {}

  static void define(Functions functions) {
    functions.addParser("quantity", "isQuantity", "a quantity", Quantity::parse);
    defineComparisons(functions, Quantity.class);
    functions.add("sign", Quantity.class, quantity -> (long) quantity.value().signum());
    functions.add("isInteger", Quantity.class, Quantity::isInteger);
    functions.add(
        "asInteger",
        Quantity.class,
        quantity ->
            Optional.of(quantity)
                .filter(Quantity::isInteger)
                .orElseThrow(() -> Functions.error("the quantity is not an integer"))
                .value()
                .longValue());
    functions.add(
        "asApproximateFloat",
        Quantity.class,
        quantity ->
            quantity.value().unscaledValue().doubleValue()
                * Double.parseDouble("1e" + -quantity.value().scale()));
    functions.add("add", Quantity.class, Quantity.class, Quantity::plus);
    functions.add(
        "add", Quantity.class, Long.class, (quantity, whole) -> quantity.plus(Quantity.of(whole)));
    functions.add(
        "sub", Quantity.class, Quantity.class, (quantity, other) -> quantity.plus(other.negated()));
    functions.add(
        "sub",
        Quantity.class,
        Long.class,
        (quantity, whole) -> quantity.plus(Quantity.of(whole).negated()));

    functions.addParser(
        "semver", "isSemver", "a semantic version", text -> Semver.parse(text, false));
    functions.add(
        "semver",
        String.class,
        Boolean.class,
        (text, normalize) ->
            Semver.parse(text, normalize)
                .orElseThrow(() -> Functions.error("\"" + text + "\" is not a semantic version")));
    functions.add(
        "isSemver",
        String.class,
        Boolean.class,
        (text, normalize) -> Semver.parse(text, normalize).isPresent());
    defineComparisons(functions, Semver.class);
    functions.add("major", Semver.class, version -> version.numbers().get(0).longValue());
    functions.add("minor", Semver.class, version -> version.numbers().get(1).longValue());
    functions.add("patch", Semver.class, version -> version.numbers().get(2).longValue());
  }

  private static <T extends Comparable<T>> void defineComparisons(
      Functions functions, Class<T> type) {
    functions.add("compareTo", type, type, (a, b) -> (long) Integer.signum(a.compareTo(b)));
    functions.add("isLessThan", type, type, (a, b) -> a.compareTo(b) < 0);
    functions.add("isGreaterThan", type, type, (a, b) -> a.compareTo(b) > 0);
  }
}
