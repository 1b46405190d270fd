package planescope.validation.cel;

import dev.cel.common.values.CelByteString;
import dev.cel.common.values.NullValue;
import dev.cel.parser.CelMacro;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** optional.ofNonZeroValue. To the server, an object's own lists and maps are never zero. */
final class ZeroValues {
  /** These two stand for an empty field, and are told from a rule's own values by identity. */
  static final List<Object> STORED_LIST = Collections.unmodifiableList(new ArrayList<>());

  static final Map<String, Object> STORED_MAP = Collections.unmodifiableMap(new HashMap<>());

  static final String NAME = "@ofNonZeroValue";
  private static final Instant GO_ZERO_TIME = Instant.parse("0001-01-01T00:00:00Z");

  /** dev.cel's function can't be left out of its library, so calls are sent to another name. */
  static final CelMacro REDIRECT =
      CelMacro.newReceiverMacro(
          "ofNonZeroValue",
          1,
          (factory, _, args) -> Optional.of(factory.newGlobalCall(NAME, args)));

  private ZeroValues() {}

  static void define(Functions functions) {
    functions.add(
        NAME, Object.class, value -> isZero(value) ? Optional.empty() : Optional.of(value));
  }

  @SuppressWarnings("ReferenceEquality")
  private static boolean isZero(Object value) {
    return switch (value) {
      case UnorderedList _ -> false;
      case List<?> list -> list.isEmpty() && list != STORED_LIST;
      case Map<?, ?> map -> map.isEmpty() && map != STORED_MAP;
      case String text -> text.isEmpty();
      case CelByteString bytes -> bytes.isEmpty();
      case Number number -> number.doubleValue() == 0;
      case Boolean truth -> !truth;
      case Duration duration -> duration.isZero();
      case Instant time -> time.equals(GO_ZERO_TIME);
      default -> value instanceof NullValue;
    };
  }
}
