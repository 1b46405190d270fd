package planescope.cli;

import java.io.PrintWriter;
import planescope.plane.source.LoginListener;

/** Passes on what a credential plugin prints, such as a device code. */
record TerminalLogin(PrintWriter err) implements LoginListener, LoginListener.Progress {
  @Override
  public Progress started(String context, String command, Runnable cancel) {
    return this;
  }

  @Override
  public void output(String text) {
    err.print(text);
    err.flush();
  }

  @Override
  public void finished() {
    // Nothing was drawn.
  }
}
