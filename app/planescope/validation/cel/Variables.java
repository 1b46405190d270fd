package planescope.validation.cel;

import java.util.Optional;

/** What the names in an expression stand for. */
public sealed interface Variables permits Scope, PolicyScope {
  Optional<Object> variable(String name);

  /**
   * Whether a value's type is known only at run time, so that the server too can find no overload.
   */
  boolean hasDynamicValues();
}
