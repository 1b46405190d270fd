package planescope.validation.cel;

import dev.cel.common.CelOptions;
import dev.cel.extensions.CelExtensions;
import dev.cel.extensions.CelListsExtensions;
import dev.cel.extensions.CelStringExtensions;
import dev.cel.parser.CelParser;
import dev.cel.parser.CelParserFactory;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelRuntime;
import dev.cel.runtime.CelRuntimeFactory;
import dev.cel.runtime.CelStandardFunctions;
import dev.cel.runtime.CelStandardFunctions.StandardFunction;
import dev.cel.runtime.standard.AddOperator.AddOverload;
import dev.cel.runtime.standard.DoubleFunction.DoubleOverload;
import dev.cel.runtime.standard.StringFunction.StringOverload;
import java.util.EnumSet;
import java.util.Set;

/** CEL as Kubernetes 1.34 sets it up for validation rules. */
final class Dialect {
  /** The server allows a rule a million cost units, and an ordinary iteration takes 3 to 10. */
  static final int MAX_ITERATIONS = 100_000;

  static final CelOptions OPTIONS =
      CelOptions.current()
          .enableHeterogeneousNumericComparisons(true)
          .enableOptionalSyntax(true)
          .enableReservedIds(false)
          .comprehensionMaxIterations(MAX_ITERATIONS)
          .build();

  private static final CelListsExtensions LISTS =
      CelExtensions.lists(
          EnumSet.complementOf(
              EnumSet.of(CelListsExtensions.Function.RANGE, CelListsExtensions.Function.DISTINCT)));

  /**
   * These differ from the server's or can't be stopped, so {@link CoreFunctions} and {@link
   * TextFunctions} have their own.
   */
  private static final Set<Object> REPLACED =
      Set.of(
          StandardFunction.EQUALS,
          StandardFunction.NOT_EQUALS,
          StandardFunction.MATCHES,
          StandardFunction.CONTAINS,
          StandardFunction.DURATION,
          StandardFunction.GET_MILLISECONDS,
          StandardFunction.BOOL,
          DoubleOverload.STRING_TO_DOUBLE,
          DoubleOverload.DOUBLE_TO_DOUBLE,
          AddOverload.ADD_LIST,
          AddOverload.ADD_STRING,
          StringOverload.DOUBLE_TO_STRING,
          StringOverload.DURATION_TO_STRING,
          StringOverload.TIMESTAMP_TO_STRING);

  /** Two libraries can't share a function's name, and the list libraries need most of these. */
  private static final EnumSet<CelStringExtensions.Function> REPLACED_TEXT_FUNCTIONS =
      EnumSet.of(
          CelStringExtensions.Function.FORMAT,
          CelStringExtensions.Function.SPLIT,
          CelStringExtensions.Function.REPLACE,
          CelStringExtensions.Function.INDEX_OF,
          CelStringExtensions.Function.LAST_INDEX_OF,
          CelStringExtensions.Function.REVERSE);

  static final CelParser PARSER =
      CelParserFactory.standardCelParserBuilder()
          .setOptions(OPTIONS)
          .setStandardMacros(CelStandardMacro.values())
          .addMacros(ZeroValues.REDIRECT)
          .addLibraries(CelExtensions.optional(), CelExtensions.comprehensions(), LISTS)
          .build();

  static final CelRuntime RUNTIME =
      CelRuntimeFactory.plannerRuntimeBuilder()
          .setOptions(OPTIONS)
          .setStandardFunctions(
              CelStandardFunctions.newBuilder()
                  .filterFunctions(
                      (function, overload) ->
                          !REPLACED.contains(function) && !REPLACED.contains(overload))
                  .build())
          .addLibraries(
              CelExtensions.optional(),
              CelExtensions.comprehensions(),
              LISTS,
              CelExtensions.strings(EnumSet.complementOf(REPLACED_TEXT_FUNCTIONS)))
          .addFunctionBindings(
              new Functions()
                  .with(CoreFunctions::define)
                  .with(ListFunctions::define)
                  .with(TextFunctions::define)
                  .with(Formatting::define)
                  .with(ZeroValues::define)
                  .with(NetworkFunctions::define)
                  .with(AmountFunctions::define)
                  .bindings())
          .build();

  private Dialect() {}
}
