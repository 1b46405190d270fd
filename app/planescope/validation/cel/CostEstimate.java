package planescope.validation.cel;

import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The most that an expression can cost, in the server's units. dev.cel has no such estimate. */
final class CostEstimate {
  /** The size of what nothing limits. It is finite, so that zero times it is zero. */
  private static final double UNKNOWN = 0x1p64;

  private static final Set<CelKind> SCALARS =
      EnumSet.of(
          CelKind.BOOL,
          CelKind.INT,
          CelKind.UINT,
          CelKind.DOUBLE,
          CelKind.DURATION,
          CelKind.TIMESTAMP);

  /**
   * An expression's cost, and what is known of its value.
   *
   * @param shape its place in the schema, if it is a plain path from self
   * @param itemSize that of the items of a list that the expression builds
   */
  private record Estimate(double cost, double size, Optional<Shape> shape, double itemSize) {
    static Estimate of(double cost, double size) {
      return new Estimate(cost, size, Optional.empty(), UNKNOWN);
    }

    static Estimate at(double cost, Optional<Shape> shape, double otherwise) {
      return new Estimate(cost, shape.map(Shape::size).orElse(otherwise), shape, UNKNOWN);
    }

    Estimate costing(double other) {
      return new Estimate(other, size, shape, itemSize);
    }
  }

  private final CelAbstractSyntaxTree ast;
  private final Shape self;

  CostEstimate(CelAbstractSyntaxTree ast, Shape self) {
    this.ast = ast;
    this.self = self;
  }

  double total() {
    return estimate(ast.getExpr(), Map.of()).cost();
  }

  /** The server takes a part of a value that has no place in the schema for self. */
  private Estimate partOf(Estimate whole, Function<Shape, Optional<Shape>> step) {
    return Estimate.at(
        0, whole.shape().isEmpty() ? Optional.of(self) : whole.shape().flatMap(step), UNKNOWN);
  }

  private CelType typeOf(CelExpr expr) {
    return ast.getType(expr.id()).orElse(SimpleType.DYN);
  }

  private Estimate estimate(CelExpr expr, Map<String, Estimate> variables) {
    var found =
        switch (expr.getKind()) {
          case CONSTANT -> Estimate.of(0, sizeOf(expr.constant()));
          // The server takes any other name, even that of a type, for self.
          case IDENT ->
              variables
                  .getOrDefault(expr.ident().name(), Estimate.at(0, Optional.of(self), UNKNOWN))
                  .costing(1);
          case SELECT -> select(expr.select(), variables);
          case LIST -> literal(10, expr.list().elements(), List.of(), variables);
          case MAP ->
              literal(
                  30,
                  expr.map().entries().stream().map(CelExpr.CelMap.Entry::value).toList(),
                  expr.map().entries().stream().map(CelExpr.CelMap.Entry::key).toList(),
                  variables);
          case COMPREHENSION -> loop(expr.comprehension(), variables);
          case CALL -> call(expr, variables);
          default -> Estimate.of(0, UNKNOWN);
        };
    var type =
        typeOf(expr) instanceof OptionalType optional
            ? optional.parameters().getFirst()
            : typeOf(expr);
    return found.size() >= UNKNOWN && SCALARS.contains(type.kind())
        ? Estimate.of(found.cost(), 1)
        : found;
  }

  private static double sizeOf(CelConstant constant) {
    return switch (constant.getKind()) {
      case STRING_VALUE ->
          constant.stringValue().codePointCount(0, constant.stringValue().length());
      case BYTES_VALUE -> constant.bytesValue().size();
      default -> 1;
    };
  }

  private Estimate select(CelExpr.CelSelect select, Map<String, Estimate> variables) {
    var operand = estimate(select.operand(), variables);
    var kind = typeOf(select.operand()).kind();
    return select.testOnly()
        ? Estimate.of(operand.cost(), 1)
        : partOf(operand, shape -> shape.field(select.field()))
            .costing(operand.cost() + (kind == CelKind.MAP || kind == CelKind.STRUCT ? 1 : 0));
  }

  private Estimate literal(
      double base, List<CelExpr> values, List<CelExpr> keys, Map<String, Estimate> variables) {
    var items = values.stream().map(value -> estimate(value, variables)).toList();
    double cost =
        base
            + items.stream().mapToDouble(Estimate::cost).sum()
            + keys.stream().mapToDouble(key -> estimate(key, variables).cost()).sum();
    return new Estimate(
        cost,
        values.size(),
        Optional.empty(),
        items.stream().mapToDouble(Estimate::size).max().orElse(0));
  }

  private Estimate loop(CelExpr.CelComprehension loop, Map<String, Estimate> variables) {
    var range = estimate(loop.iterRange(), variables);
    var start = estimate(loop.accuInit(), variables);
    boolean isList = typeOf(loop.iterRange()).kind() == CelKind.LIST;
    // To the server, the keys of a map in the schema have no length.
    var key = Estimate.of(0, isList ? 1 : range.shape().isPresent() ? 0 : self.size());
    var item = partOf(range, Shape::element);
    var inner = new HashMap<>(variables);
    inner.put(loop.accuVar(), start);
    inner.put(loop.iterVar(), isList && loop.iterVar2().isEmpty() ? item : key);
    inner.put(loop.iterVar2(), item);
    var step = estimate(loop.loopStep(), inner);
    double cost =
        range.cost()
            + start.cost()
            + estimate(loop.result(), inner).cost()
            + range.size() * (step.cost() + estimate(loop.loopCondition(), inner).cost());
    return new Estimate(
        cost,
        loop.accuInit().getKind() == CelExpr.ExprKind.Kind.CONSTANT ? 1 : range.size(),
        Optional.empty(),
        step.itemSize());
  }

  private Estimate call(CelExpr expr, Map<String, Estimate> variables) {
    var call = expr.call();
    var operands = Stream.concat(call.target().stream(), call.args().stream()).toList();
    var args = operands.stream().map(operand -> estimate(operand, variables)).toList();
    if (call.function().equals("_?_:_")) {
      var either = args.subList(1, 3);
      return new Estimate(
          args.getFirst().cost() + Math.max(either.getFirst().cost(), either.getLast().cost()),
          Math.max(either.getFirst().size(), either.getLast().size()),
          Optional.empty(),
          Math.max(either.getFirst().itemSize(), either.getLast().itemSize()));
    }
    var own = args.isEmpty() ? Estimate.of(1, UNKNOWN) : function(call, operands, args);
    return own.costing(own.cost() + args.stream().mapToDouble(Estimate::cost).sum());
  }

  /** The cost of reading a text of this length. */
  private static double scan(double size) {
    return Math.ceil(size * 0.1);
  }

  /** The function's own cost, without that of its arguments. The receiver is the first of those. */
  private Estimate function(CelExpr.CelCall call, List<CelExpr> operands, List<Estimate> args) {
    var first = args.getFirst();
    var last = args.getLast();
    var kind = typeOf(operands.getFirst()).kind();
    boolean isText =
        Stream.of(kind, typeOf(operands.getLast()).kind())
            .allMatch(
                each -> each == CelKind.STRING || each == CelKind.BYTES || each == CelKind.DYN);
    double search =
        scan(first.size() + 1) * Math.ceil(args.get(Math.min(1, args.size() - 1)).size() * 0.25);
    return switch (call.function()) {
      case "_||_", "_&&_" -> Estimate.of(0, 1);
      case "dyn" -> first.costing(1);
      case "_[_]" ->
          first.itemSize() < UNKNOWN
              ? Estimate.of(1, first.itemSize())
              : partOf(first, Shape::element).costing(1);
      case "_+_" ->
          new Estimate(
              isText ? scan(first.size() + last.size()) : 1,
              isText || kind == CelKind.LIST ? first.size() + last.size() : UNKNOWN,
              Optional.empty(),
              Math.max(first.itemSize(), last.itemSize()));
      case "_==_", "_!=_" ->
          Estimate.of(
              kind == CelKind.OPAQUE
                      && !(typeOf(operands.getFirst()) instanceof OptionalType)
                      && call.function().equals("_==_")
                  ? 1
                  : scan(Math.min(first.size(), last.size())),
              1);
      case "_<_", "_<=_", "_>_", "_>=_" ->
          Estimate.of(isText ? scan(Math.min(first.size(), last.size())) : 1, 1);
      case "@in" ->
          Estimate.of(typeOf(operands.getLast()).kind() == CelKind.MAP ? 1 : last.size(), 1);
      case "startsWith", "endsWith" -> Estimate.of(scan(last.size()), 1);
      case "contains" -> Estimate.of(scan(first.size()) * scan(last.size()), 1);
      case "matches" -> Estimate.of(call.target().isPresent() ? search : 1, 1);
      case "find", "findAll" -> Estimate.of(search, first.size());
      case "isSorted", "sum", "min", "max", "indexOf", "lastIndexOf" ->
          Estimate.of(
              kind == CelKind.LIST
                  ? first.size()
                      * (1 + (holdsText(operands.getFirst()) ? scan(storedItemSize(first)) : 0))
                  : scan(first.size()),
              UNKNOWN);
      case "url", "lowerAscii", "upperAscii", "substring", "trim" ->
          Estimate.of(scan(first.size()), first.size());
      case "strings.quote" -> Estimate.of(scan(first.size()), 2 * first.size() + 2);
      case "bytes" ->
          isText && kind != CelKind.BYTES
              ? Estimate.of(scan(first.size()), 4 * first.size())
              : Estimate.of(1, UNKNOWN);
      case "string" ->
          kind == CelKind.BYTES || kind == CelKind.DYN
              ? Estimate.of(scan(first.size()), first.size())
              : Estimate.of(1, UNKNOWN);
      case "replace" ->
          Estimate.of(
              scan(2 * first.size()),
              replacedSize(first.size(), operands.get(1), args.get(2).size()));
      case "split" ->
          Estimate.of(
              scan(2 * first.size()),
              operands.getLast().constantOrDefault().getKind() == CelConstant.Kind.INT64_VALUE
                  ? Math.abs(operands.getLast().constant().int64Value())
                  : first.size());
      case "join" -> {
        double size =
            first.size() * storedItemSize(first)
                + (args.size() > 1 ? Math.max(0, first.size() - 1) * last.size() : 0);
        yield Estimate.of(scan(size), size);
      }
      case "ip" -> Estimate.of(call.target().isPresent() ? 1 : scan(first.size()), UNKNOWN);
      case "format", "cidr", "isIP", "isCIDR", "quantity", "isQuantity", "semver", "isSemver" ->
          Estimate.of(scan(first.size()), UNKNOWN);
      case "ip.isCanonical" -> Estimate.of(scan(2 * first.size()), 1);
      case "containsIP", "containsCIDR" ->
          Estimate.of(
              (call.function().equals("containsIP") ? 4 : 7)
                  + (typeOf(operands.getLast()).kind() == CelKind.OPAQUE ? 0 : scan(last.size())),
              1);
      case "validate" -> Estimate.of(32 * scan(last.size()), UNKNOWN);
      case "sets.contains", "sets.intersects" -> Estimate.of(1 + first.size() * last.size(), 1);
      case "sets.equivalent" -> Estimate.of(1 + 2 * first.size() * last.size(), 1);
      case "distinct", "sort" -> Estimate.of(11 + 2 * first.size() * first.size(), first.size());
      case "slice", "reverse", "flatten" -> Estimate.of(11 + first.size(), first.size());
      case "lists.range" ->
          Estimate.of(
              11,
              operands.getFirst().constantOrDefault().getKind() == CelConstant.Kind.INT64_VALUE
                  ? Math.abs(operands.getFirst().constant().int64Value())
                  : UNKNOWN);
      default -> Estimate.of(1, UNKNOWN);
    };
  }

  private boolean holdsText(CelExpr list) {
    var kind = typeOf(list).parameters().getFirst().kind();
    return kind == CelKind.STRING || kind == CelKind.BYTES;
  }

  /** Kubernetes' own functions know the size of a list's items only from the schema. */
  private static double storedItemSize(Estimate list) {
    return list.shape().flatMap(Shape::element).map(Shape::size).orElse(UNKNOWN);
  }

  private static double replacedSize(double size, CelExpr old, double replacement) {
    double least = old.getKind() == CelExpr.ExprKind.Kind.CONSTANT ? sizeOf(old.constant()) : 0;
    return least == 0
        ? (size + 1) * replacement + size
        : replacement <= least ? size : Math.ceil(size / least) * replacement;
  }
}
