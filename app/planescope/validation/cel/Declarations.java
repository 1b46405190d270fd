package planescope.validation.cel;

import dev.cel.checker.CelChecker;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.OpaqueType;
import dev.cel.common.types.OptionalType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.TypeParamType;
import dev.cel.compiler.CelCompilerFactory;
import dev.cel.extensions.CelExtensions;
import dev.cel.extensions.CelListsExtensions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import planescope.model.Json;
import planescope.schema.Bundled;
import tools.jackson.databind.JsonNode;

/** The functions that the type check knows, from functions.yaml. */
final class Declarations {
  private static final JsonNode SIGNATURES = Bundled.read(Declarations.class, "functions.yaml");
  private static final Map<Integer, CelChecker> BY_MINOR = new ConcurrentHashMap<>();

  private Declarations() {}

  /** It has no variables yet. */
  static CelChecker forServer(int minor) {
    return BY_MINOR.computeIfAbsent(minor, Declarations::build);
  }

  private static CelChecker build(int minor) {
    var checker =
        CelCompilerFactory.standardCelCheckerBuilder()
            .setOptions(Dialect.OPTIONS)
            .addLibraries(CelExtensions.optional(), CelExtensions.comprehensions())
            .addFunctionDeclarations(declare(ZeroValues.NAME, List.of("T -> optional(T)")));
    if (minor >= 35) {
      checker.addLibraries(CelExtensions.lists(CelListsExtensions.Function.SORT_BY));
    }
    for (var release : SIGNATURES.properties()) {
      if (Integer.parseInt(release.getKey()) <= minor) {
        release
            .getValue()
            .properties()
            .forEach(
                function ->
                    checker.addFunctionDeclarations(
                        declare(function.getKey(), Json.texts(function.getValue()))));
      }
    }
    return checker.build();
  }

  private static CelFunctionDecl declare(String name, List<String> signatures) {
    var overloads = new ArrayList<CelOverloadDecl>();
    for (var signature : signatures) {
      var types =
          Arrays.stream(signature.replace(".", "").split(" ", -1))
              .filter(word -> !word.equals("->"))
              .map(Declarations::typeOf)
              .toList();
      overloads.add(
          CelOverloadDecl.newBuilder()
              .setOverloadId(name + " " + signature)
              .setIsInstanceFunction(signature.startsWith("."))
              .addParameterTypes(types.subList(0, types.size() - 1))
              .setResultType(types.getLast())
              .build());
    }
    return CelFunctionDecl.newFunctionDeclaration(name, overloads);
  }

  static CelType typeOf(String name) {
    int open = name.indexOf('(');
    if (open > 0) {
      var inner = typeOf(name.substring(open + 1, name.length() - 1));
      return name.startsWith("list")
          ? ListType.create(inner)
          : name.startsWith("map")
              ? MapType.create(SimpleType.STRING, inner)
              : OptionalType.create(inner);
    }
    return switch (name) {
      case "string" -> SimpleType.STRING;
      case "int" -> SimpleType.INT;
      case "uint" -> SimpleType.UINT;
      case "double" -> SimpleType.DOUBLE;
      case "bool" -> SimpleType.BOOL;
      case "bytes" -> SimpleType.BYTES;
      case "duration" -> SimpleType.DURATION;
      case "timestamp" -> SimpleType.TIMESTAMP;
      case "dyn" -> SimpleType.DYN;
      case "T" -> TypeParamType.create(name);
      default -> OpaqueType.create(name);
    };
  }
}
