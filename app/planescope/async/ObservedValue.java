package planescope.async;

import java.util.ArrayList;
import java.util.List;

/** A value on one thread, whose listeners hear when it comes to differ. */
public final class ObservedValue<T> implements Observed<T> {
  private final List<Runnable> listeners = new ArrayList<>();
  private T value;

  public ObservedValue(T value) {
    this.value = value;
  }

  @Override
  public T get() {
    return value;
  }

  public void set(T next) {
    if (!next.equals(value)) {
      value = next;
      List.copyOf(listeners).forEach(Runnable::run);
    }
  }

  @Override
  public Runnable onChange(Runnable listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }
}
