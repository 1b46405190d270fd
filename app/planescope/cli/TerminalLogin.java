package planescope.cli;

import java.io.IOException;
import planescope.plane.PlaneException;
import planescope.plane.source.LoginListener;

/**
 * Passes on what a credential plugin prints, such as a device code, and lets it read from the
 * terminal.
 */
record TerminalLogin(Host host) implements LoginListener, LoginListener.Progress {
  @Override
  public Progress started(String context, String command, Runnable cancel) {
    return this;
  }

  @Override
  public void output(String text) {
    host.err().print(text);
    host.err().flush();
  }

  /**
   * Java tells of a terminal only if standard output is one too, and a report is often sent to a
   * file.
   */
  @Override
  public Input input() {
    if (!host.in().equals(System.in)) {
      return Input.NONE;
    }
    try {
      boolean isTerminal =
          host.isOnTerminal()
              || (!host.osName().startsWith("Windows")
                  && new ProcessBuilder("/bin/sh", "-c", "test -t 0")
                          .redirectInput(ProcessBuilder.Redirect.INHERIT)
                          .start()
                          .waitFor()
                      == 0);
      return isTerminal ? Input.TERMINAL : Input.NONE;
    } catch (IOException _) {
      return Input.NONE;
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
  }

  @Override
  public void finished() {
    // Nothing was drawn.
  }
}
