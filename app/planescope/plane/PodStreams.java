package planescope.plane;

import java.io.OutputStream;
import java.nio.channels.ByteChannel;
import java.util.List;
import planescope.model.ObjectName;

/** Two-way connections into Pods. They can change anything, so a read-only plane refuses them. */
public interface PodStreams {
  /** A command that runs in a container, on a terminal. Its methods block. */
  interface Exec extends AutoCloseable {
    void write(byte[] input);

    void resize(int columns, int rows);

    /** Returns the exit code once all output is written, or throws if the command was cut off. */
    int awaitExit();

    @Override
    void close();
  }

  /** Returns once the server has accepted the connection. */
  Exec exec(ObjectName pod, String container, List<String> command, OutputStream output);

  /** Joins a local connection to a Pod's port until either side ends it, and then closes it. */
  void forward(ObjectName pod, int port, ByteChannel local);
}
