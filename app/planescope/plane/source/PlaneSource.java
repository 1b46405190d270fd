package planescope.plane.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import planescope.plane.Origin;
import planescope.plane.Plane;
import planescope.plane.Route;
import tools.jackson.databind.JsonNode;

/** Where the top-level planes come from: a kubeconfig, a folder or the sample. */
public interface PlaneSource extends AutoCloseable {
  /** A top-level plane that can be opened. */
  record Root(String name, Origin origin) {}

  /**
   * What the source holds now.
   *
   * @param current the root that kubectl would use; may be empty
   * @param problems files that could not be read
   */
  record Contents(List<Root> roots, String current, List<String> problems) {}

  /**
   * What another program needs to connect as a root does. It holds no credentials.
   *
   * @param cluster the kubeconfig's settings for the server
   * @param user the kubeconfig's name for the user
   */
  record Access(List<Path> files, JsonNode cluster, String user) {}

  /** Empty for stored data, and for a context that is broken. */
  default Optional<Access> access(String root) {
    return Optional.empty();
  }

  /** Empty for stored data. */
  default Optional<EnteredPlanes> entered() {
    return Optional.empty();
  }

  /** The context whose settings apply to a root: its own, or that from which it was entered. */
  default String contextOf(String root) {
    return entered()
        .flatMap(planes -> planes.hostOf(root))
        .map(host -> contextOf(host.root()))
        .orElse(root);
  }

  /** Stored data makes none. */
  default RequestLog requests() {
    return new RequestLog();
  }

  /** Which roots the user has made read-only. */
  interface Restrictions {
    /** Answers from memory. */
    boolean isReadOnly(String root);

    /** Takes up what another window has changed. It runs before each write, and may block. */
    default void refresh() {}
  }

  /** Makes some roots read-only besides. They are asked anew for each request. */
  default void restrict(Restrictions restrictions) {}

  /** The listener is called, on any thread, with a root that has been opened and its new route. */
  default void onReroute(BiConsumer<String, Route> listener) {}

  /**
   * The listener hears, on any thread, of each warning that a server sends with a read, and of long
   * waits. It hears of each once.
   */
  default void onNotice(Consumer<String> listener) {}

  /** Tells this source from others in the settings. */
  String key();

  /** Answers from memory. */
  Contents contents();

  /** Dials nothing. The same plane is returned until the root comes to mean another server. */
  Plane open(String root);

  /** The listener is called, on any thread, after the source changed on disk. */
  void onChange(Runnable listener);

  /** Sets who follows the credential plugins that run from now on. */
  void onLogin(LoginListener listener);

  @Override
  void close();
}
