package planescope.validation.cel;

import static java.util.Objects.requireNonNull;

import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.runtime.CelFunctionBinding;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/** Collects functions, each with its overloads. A method's receiver is its first argument. */
final class Functions {
  private final Map<String, List<CelFunctionBinding>> overloads = new LinkedHashMap<>();

  /** Fails the rule, as an error value does on the server. */
  static RuntimeException error(String why) {
    return new CelInvalidArgumentException(why);
  }

  Functions with(Consumer<Functions> library) {
    library.accept(this);
    return this;
  }

  <A> void add(String name, Class<A> a, Function<A, Object> body) {
    add(name, List.of(a), args -> body.apply(a.cast(args.getFirst())));
  }

  <A, B> void add(String name, Class<A> a, Class<B> b, BiFunction<A, B, Object> body) {
    add(name, List.of(a, b), args -> body.apply(a.cast(args.getFirst()), b.cast(args.getLast())));
  }

  @SuppressWarnings("Immutable") // Every body is a pure function.
  void add(String name, List<Class<?>> types, Function<List<Object>, Object> body) {
    var known = overloads.computeIfAbsent(name, _ -> new ArrayList<>());
    var id = "kubernetes_" + name + "_" + known.size();
    // dev.cel's dispatcher fails on a binding of one or two arguments that is made the general way.
    known.add(
        switch (types.size()) {
          case 1 -> CelFunctionBinding.from(id, types.getFirst(), a -> body.apply(List.of(a)));
          case 2 ->
              CelFunctionBinding.from(
                  id, types.getFirst(), types.getLast(), (a, b) -> body.apply(List.of(a, b)));
          default -> CelFunctionBinding.from(id, types, args -> body.apply(Arrays.asList(args)));
        });
  }

  /** Adds a constructor such as ip(text) and its test such as isIP(text). */
  <T> Function<String, T> addParser(
      String name, String testName, String noun, Function<String, Optional<T>> parser) {
    Function<String, T> parse =
        text ->
            parser
                .apply(Budget.checkDigits(text))
                .orElseThrow(() -> error("\"" + text + "\" is not " + noun));
    add(name, String.class, text -> requireNonNull(parse.apply(text)));
    add(testName, String.class, text -> parser.apply(Budget.checkDigits(text)).isPresent());
    return parse;
  }

  List<CelFunctionBinding> bindings() {
    return overloads.entrySet().stream()
        .flatMap(
            function ->
                CelFunctionBinding.fromOverloads(function.getKey(), function.getValue()).stream())
        .toList();
  }
}
