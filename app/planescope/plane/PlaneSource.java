package planescope.plane;

import java.util.List;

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
