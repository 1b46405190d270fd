package planescope.async;

import java.util.function.Consumer;

/** The reading side of an {@link ObservedValue}. */
public interface Observed<T> {
  T get();

  /** The result removes the listener. */
  Runnable onChange(Runnable listener);

  /** Also calls the listener now. The result removes it. */
  default Runnable subscribe(Consumer<T> listener) {
    listener.accept(get());
    return onChange(() -> listener.accept(get()));
  }
}
