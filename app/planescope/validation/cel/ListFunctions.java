package planescope.validation.cel;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.exceptions.CelIterationLimitExceededException;
import dev.cel.common.values.CelByteString;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Kubernetes' list library. */
final class ListFunctions {
  private ListFunctions() {}

  static void define(Functions functions) {
    Map.<String, Function<List<?>, Object>>of(
            "isSorted",
                list ->
                    IntStream.range(1, list.size())
                        .allMatch(i -> compare(list.get(i - 1), list.get(i)) <= 0),
            "sum",
                list ->
                    list.stream()
                        .map(Object.class::cast)
                        .reduce(ListFunctions::add)
                        .orElseGet(() -> EmptySum.CURRENT.get().use()),
            "min",
                list ->
                    list.stream()
                        .min(ListFunctions::compare)
                        .orElseThrow(() -> Functions.error("min of an empty list")),
            "max",
                list ->
                    list.stream()
                        .max(ListFunctions::compare)
                        .orElseThrow(() -> Functions.error("max of an empty list")))
        .forEach(
            (name, body) ->
                functions.add(
                    name, List.of(List.class), args -> body.apply((List<?>) args.getFirst())));
    functions.add(
        "indexOf", List.of(List.class, Object.class), args -> positions(args).min().orElse(-1));
    functions.add(
        "lastIndexOf", List.of(List.class, Object.class), args -> positions(args).max().orElse(-1));
    functions.add("lists.range", Long.class, ListFunctions::range);
    // dev.cel has these too, but its own can't be stopped, and they take quadratic time.
    functions.add("distinct", List.of(List.class), args -> distinct((List<?>) args.getFirst()));
    Map.<String, BiPredicate<List<?>, List<?>>>of(
            "sets.contains", ListFunctions::containsAll,
            "sets.equivalent", (a, b) -> containsAll(a, b) && containsAll(b, a),
            "sets.intersects", (a, b) -> a.stream().anyMatch(item -> contains(b, item)))
        .forEach(
            (name, test) ->
                functions.add(
                    name,
                    List.of(List.class, List.class),
                    args -> test.test((List<?>) args.getFirst(), (List<?>) args.getLast())));
  }

  private static List<Object> distinct(List<?> list) {
    var kept = new ArrayList<Object>();
    for (var item : list) {
      if (!contains(kept, item)) {
        kept.add(item);
      }
    }
    return kept;
  }

  private static boolean containsAll(List<?> list, List<?> items) {
    return items.stream().allMatch(item -> contains(list, item));
  }

  private static boolean contains(List<?> list, Object item) {
    for (var other : list) {
      if (CelValues.areEqual(item, other)) {
        return true;
      }
    }
    return false;
  }

  private static LongStream positions(List<Object> listAndItem) {
    var list = (List<?>) listAndItem.getFirst();
    return IntStream.range(0, list.size())
        .filter(i -> CelValues.areEqual(list.get(i), listAndItem.getLast()))
        .asLongStream();
  }

  private static Object range(long end) {
    if (end > Dialect.MAX_ITERATIONS) {
      throw new CelIterationLimitExceededException(Dialect.MAX_ITERATIONS);
    }
    return LongStream.range(0, end).boxed().toList();
  }

  private static int compare(Object left, Object right) {
    return switch (left) {
      case Long a when right instanceof Long b -> a.compareTo(b);
      case UnsignedLong a when right instanceof UnsignedLong b -> a.compareTo(b);
      case Number a when right instanceof Number b ->
          Double.compare(a.doubleValue(), b.doubleValue());
      case String a when right instanceof String b ->
          Arrays.compareUnsigned(a.getBytes(UTF_8), b.getBytes(UTF_8));
      case CelByteString a when right instanceof CelByteString b ->
          Arrays.compareUnsigned(a.toByteArray(), b.toByteArray());
      case Boolean a when right instanceof Boolean b -> a.compareTo(b);
      case Duration a when right instanceof Duration b -> a.compareTo(b);
      case Instant a when right instanceof Instant b -> a.compareTo(b);
      default -> throw Functions.error("the items can't be put in order");
    };
  }

  private static Object add(Object left, Object right) {
    return switch (left) {
      case Long a when right instanceof Long b -> Math.addExact(a, b);
      case UnsignedLong a when right instanceof UnsignedLong b -> a.plus(b);
      case Double a when right instanceof Double b -> a + b;
      case Duration a when right instanceof Duration b -> a.plus(b);
      default -> throw Functions.error("the items can't be added up");
    };
  }
}
