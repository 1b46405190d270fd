package planescope.validation.cel;

import dev.cel.common.CelErrorCode;
import dev.cel.common.CelValidationException;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableAst;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelRuntime;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planescope.support.Words;

/**
 * A compiled rule or message. It is not type-checked here: {@link TypeCheck} does that for a
 * definition.
 */
public final class Expression {
  private static final int MAX_KEPT = 5000;
  private static final Map<String, Expression> COMPILED = new ConcurrentHashMap<>();

  private final CelRuntime.@Nullable Program program;
  private final String whyUnsupported;
  private final boolean usesOldSelf;

  private Expression(
      CelRuntime.@Nullable Program program, String whyUnsupported, boolean usesOldSelf) {
    this.program = program;
    this.whyUnsupported = whyUnsupported;
    this.usesOldSelf = usesOldSelf;
  }

  public static Expression of(String source) {
    if (COMPILED.size() > MAX_KEPT) {
      COMPILED.clear();
    }
    return COMPILED.computeIfAbsent(source, Expression::compile);
  }

  private static Expression compile(String source) {
    try {
      var ast = Dialect.PARSER.parse(source).getAst();
      boolean usesOldSelf =
          CelNavigableAst.fromAst(ast)
              .getRoot()
              .allNodes()
              .anyMatch(
                  node ->
                      node.getKind() == CelExpr.ExprKind.Kind.IDENT
                          && node.expr().ident().name().equals("oldSelf"));
      try {
        return new Expression(Dialect.RUNTIME.createProgram(ast), "", usesOldSelf);
      } catch (CelEvaluationException e) {
        return new Expression(null, reason(e), usesOldSelf);
      }
    } catch (CelValidationException e) {
      return new Expression(null, e.getErrors().getFirst().getMessage(), false);
    }
  }

  public boolean usesOldSelf() {
    return usesOldSelf;
  }

  /** For an expression that stands alone. */
  public Evaluation evaluate(Scope scope) {
    return evaluate(scope, Budget.forOneObject());
  }

  public Evaluation evaluate(Variables scope, Budget budget) {
    var result = ScopedValue.where(Budget.CURRENT, budget).call(() -> tryEachZero(scope));
    return budget.hasStopped() ? new Evaluation.TooCostly() : result;
  }

  private Evaluation tryEachZero(Variables scope) {
    if (program == null) {
      return new Evaluation.Unsupported(whyUnsupported);
    }
    Evaluation result;
    EmptySum guess;
    var zeros = EmptySum.ZEROS.iterator();
    do {
      guess = new EmptySum(zeros.next());
      var compiled = program;
      result = ScopedValue.where(EmptySum.CURRENT, guess).call(() -> run(compiled, scope));
    } while (guess.wasUsed() && result instanceof Evaluation.Unsupported && zeros.hasNext());
    return result;
  }

  private static Evaluation run(CelRuntime.Program program, Variables scope) {
    var variables = new HashMap<String, Optional<Object>>();
    try {
      return new Evaluation.Value(
          program.trace(
              name -> variables.computeIfAbsent(name, scope::variable), (_, _) -> Budget.check()));
    } catch (CelEvaluationException e) {
      var code = e.getErrorCode();
      if (code == CelErrorCode.ITERATION_BUDGET_EXCEEDED) {
        return new Evaluation.TooCostly();
      }
      // A rule that passed the server's type check finds its overloads and its names there.
      boolean ourGap =
          code == CelErrorCode.AMBIGUOUS_OVERLOAD
              || code == CelErrorCode.TYPE_NOT_FOUND
              || (code == CelErrorCode.OVERLOAD_NOT_FOUND
                  && (EmptySum.CURRENT.get().wasUsed() || !scope.hasDynamicValues()))
              || reason(e).startsWith("No such attribute");
      ourGap |=
          causes(e)
              .anyMatch(
                  cause ->
                      cause instanceof ClassCastException
                          || cause instanceof NullPointerException
                          || cause instanceof UnsupportedOperationException);
      return ourGap ? new Evaluation.Unsupported(reason(e)) : new Evaluation.Failed(reason(e));
    }
  }

  private static Stream<Throwable> causes(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause);
  }

  private static String reason(CelEvaluationException failure) {
    var messages = causes(failure).map(Throwable::getMessage).filter(Objects::nonNull).toList();
    // For a key that a map lacks, the library gives the bare key.
    if (failure.getErrorCode() == CelErrorCode.ATTRIBUTE_NOT_FOUND
        && !messages.getLast().contains(" ")) {
      return Words.shorten("there is no key \"" + messages.getLast() + "\"", 200);
    }
    return Words.shorten(
        messages
            .getLast()
            .replaceFirst("^evaluation error( at \\S+)?: ", "")
            .replaceFirst("\\.? Overload candidates.*|\\.$", ""),
        200);
  }
}
