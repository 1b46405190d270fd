package planescope.validation.cel;

import com.google.common.collect.ImmutableList;
import com.google.re2j.PatternSyntaxException;
import dev.cel.checker.CelChecker;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelValidationException;
import dev.cel.common.CelVarDecl;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypeProvider;
import dev.cel.common.types.CelTypes;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.schema.Bundled;
import planescope.schema.Schema;
import planescope.support.Words;
import planescope.validation.syntax.Patterns;
import planescope.validation.syntax.Times;

/**
 * What a server asks of an expression before it stores it: that it compiles, and what it may cost.
 */
public final class TypeCheck {
  /** {@code fault} is a sentence, and {@code cost} the server's estimate for one evaluation. */
  public record Result(Optional<String> fault, double cost) {}

  @SuppressWarnings("Immutable") // It learns a type before the checker can ask for it.
  private record Types(Map<String, CelType> byName) implements CelTypeProvider {
    @Override
    public ImmutableList<CelType> types() {
      return ImmutableList.copyOf(byName.values());
    }

    @Override
    public Optional<CelType> findType(String name) {
      return Optional.ofNullable(byName.get(name));
    }
  }

  private final Shape self;
  private final CelChecker checker;

  /** For the rules of one node of a definition's schema, on a server of version 1.{@code minor}. */
  public TypeCheck(Schema schema, boolean isRoot, boolean optionalOldSelf, int minor) {
    this.self = new Shape(schema, "self", isRoot || schema.isEmbeddedResource());
    var types = new Types(new HashMap<>());
    var type = self.type(types.byName());
    this.checker =
        Declarations.forServer(minor)
            .toCheckerBuilder()
            .setTypeProvider(types)
            .addVarDeclarations(
                CelVarDecl.newVarDeclaration("self", type),
                CelVarDecl.newVarDeclaration(
                    "oldSelf", optionalOldSelf ? OptionalType.create(type) : type))
            .build();
  }

  public Result ofRule(String source) {
    return self.isVisible()
        ? check(checker, source, SimpleType.BOOL, self)
        : new Result(Optional.of("A rule needs a schema with a type."), 0);
  }

  public Result ofMessage(String source) {
    return check(checker, source, SimpleType.STRING, self);
  }

  /** How many such values fit into one request. */
  public double mostCopies() {
    return Math.floor((double) Shape.MAX_REQUEST_BYTES / (self.leastBytes() + 1));
  }

  /** Why the server would refuse a webhook's match condition. */
  public static Optional<String> ofMatchCondition(String source) {
    var request =
        new Shape(
            Schema.of(Bundled.read(TypeCheck.class, "admission-request.yaml")), "request", false);
    var types = new Types(new HashMap<>());
    var checker =
        Declarations.forServer(Integer.MAX_VALUE).toCheckerBuilder().setTypeProvider(types);
    Map.of(
            "object",
            SimpleType.DYN,
            "oldObject",
            SimpleType.DYN,
            "namespaceObject",
            SimpleType.DYN,
            "request",
            request.type(types.byName()),
            "authorizer",
            Declarations.typeOf("Authorizer"),
            "authorizer.requestResource",
            Declarations.typeOf("Check"))
        .forEach(
            (name, type) -> checker.addVarDeclarations(CelVarDecl.newVarDeclaration(name, type)));
    return check(checker.build(), source, SimpleType.BOOL, request).fault();
  }

  private static Result check(CelChecker checker, String source, CelType wanted, Shape self) {
    try {
      var ast = checker.check(Dialect.PARSER.parse(source).getAst()).getAst();
      var fault =
          ast.getResultType().equals(wanted)
              ? faultInLiterals(ast, ast.getExpr(), false)
              : Optional.of(
                  "it gives "
                      + CelTypes.format(ast.getResultType())
                      + ", and must give "
                      + wanted.name());
      return new Result(
          fault.map(TypeCheck::sentence),
          fault.isPresent() ? 0 : new CostEstimate(ast, self).total());
    } catch (CelValidationException e) {
      return new Result(
          Optional.of(
              sentence(
                  e.getErrors()
                      .getFirst()
                      .getMessage()
                      .replaceFirst(" \\((in container|candidates:).*", ""))),
          0);
    }
  }

  private static String sentence(String why) {
    return "The expression does not compile: " + Words.shorten(Words.oneLine(why), 200) + ".";
  }

  /** The list that format takes may hold values of several types. */
  private static Optional<String> faultInLiterals(
      CelAbstractSyntaxTree ast, CelExpr expr, boolean mayMix) {
    boolean isFormat = expr.callOrDefault().function().equals("format");
    var fault =
        switch (expr.getKind()) {
          case LIST ->
              mayMix || !expr.list().optionalIndices().isEmpty()
                  ? Optional.<String>empty()
                  : mixOf(ast, expr.list().elements().stream());
          case MAP ->
              mayMix
                  ? Optional.<String>empty()
                  : mixOf(ast, expr.map().entries().stream().map(CelExpr.CelMap.Entry::key))
                      .or(
                          () ->
                              mixOf(
                                  ast,
                                  expr.map().entries().stream()
                                      .filter(entry -> !entry.optionalEntry())
                                      .map(CelExpr.CelMap.Entry::value)));
          case CALL -> faultInArgument(expr.call());
          default -> Optional.<String>empty();
        };
    return fault.or(
        () ->
            CelNavigableExpr.fromExpr(expr)
                .children()
                .flatMap(child -> faultInLiterals(ast, child.expr(), mayMix || isFormat).stream())
                .findFirst());
  }

  private static Optional<String> mixOf(CelAbstractSyntaxTree ast, Stream<CelExpr> values) {
    var types =
        values.map(value -> CelTypes.format(ast.getTypeOrThrow(value.id()))).distinct().toList();
    return Optional.of("a list or a map in it mixes " + Words.all(types))
        .filter(_ -> types.size() > 1);
  }

  private static Optional<String> faultInArgument(CelExpr.CelCall call) {
    int position = call.function().equals("matches") && call.target().isEmpty() ? 1 : 0;
    if (call.args().size() <= position
        || call.args().get(position).constantOrDefault().getKind()
            != CelConstant.Kind.STRING_VALUE) {
      return Optional.empty();
    }
    var text = call.args().get(position).constant().stringValue();
    boolean isSound =
        switch (call.function()) {
          case "duration" -> text.length() < 1000 && Times.goDuration(text).isPresent();
          case "timestamp" -> Times.timestamp(text).isPresent();
          case "matches", "find", "findAll" -> isPattern(text);
          default -> true;
        };
    return Optional.of(call.function() + " can't take " + Json.brief(Json.string(text)))
        .filter(_ -> !isSound);
  }

  private static boolean isPattern(String text) {
    try {
      Patterns.compile(text);
      return true;
    } catch (PatternSyntaxException _) {
      return false;
    }
  }
}
