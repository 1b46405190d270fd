package planescope.plane.source;

/** Follows credential plugins, so that a device code can be shown and a wait cancelled. */
public interface LoginListener {
  LoginListener SILENT =
      (_, _, _) ->
          new Progress() {
            @Override
            public void output(String text) {}

            @Override
            public void finished() {}
          };

  /** One run of a plugin. Its methods are called on any thread. */
  interface Progress {
    /** More of the plugin's standard error. */
    void output(String text);

    void finished();
  }

  Progress started(String context, String command, Runnable cancel);
}
