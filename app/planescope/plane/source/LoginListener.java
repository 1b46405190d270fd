package planescope.plane.source;

import java.util.function.Consumer;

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

  /** Where a plugin's standard input can come from. */
  enum Input {
    NONE,
    /** The process's own. */
    TERMINAL,
    /** The lines that are given to {@link Progress#takeAnswers}'s consumer. */
    ANSWERS
  }

  /** May block. */
  default Input input() {
    return Input.NONE;
  }

  /** One run of a plugin. Its methods are called on any thread. */
  interface Progress {
    /** More of the plugin's standard error. */
    void output(String text);

    /** The plugin may ask questions. {@code answer} sends it one line, and does not block. */
    default void takeAnswers(Consumer<String> answer) {}

    void finished();
  }

  Progress started(String context, String command, Runnable cancel);
}
