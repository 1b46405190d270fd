package planescope.testing;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicBoolean;
import planescope.plane.Plane;

/** Makes a plane fail as a bug or a broken installation would, with an Error. */
public final class FaultyPlane {
  private FaultyPlane() {}

  /** The first call of {@code method} throws a {@link LinkageError}. */
  public static Plane failingOnce(Plane plane, String method) {
    var failed = new AtomicBoolean();
    return (Plane)
        Proxy.newProxyInstance(
            Plane.class.getClassLoader(),
            new Class<?>[] {Plane.class},
            (_, called, args) -> {
              if (called.getName().equals(method) && !failed.getAndSet(true)) {
                throw new LinkageError();
              }
              try {
                return called.invoke(plane, args);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }
}
