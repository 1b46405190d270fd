package planescope.terminal;

/** A place between two cells of a {@link Screen}. */
public record Position(long line, int column) implements Comparable<Position> {
  @Override
  public int compareTo(Position other) {
    return line == other.line
        ? Integer.compare(column, other.column)
        : Long.compare(line, other.line);
  }
}
