package planescope.table;

/** Rows that are being read and followed. Closing it ends its watches. */
public interface Table extends AutoCloseable {
  void arrange(Arrangement wanted);

  @Override
  void close();
}
