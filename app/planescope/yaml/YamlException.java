package planescope.yaml;

import static java.util.Objects.requireNonNull;

/** Text that can't be read. The message quotes no value, since the text may hold credentials. */
public final class YamlException extends Exception {
  private final int offset;

  YamlException(String message, int offset) {
    super(message);
    this.offset = offset;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  public int offset() {
    return offset;
  }

  /** The message, led by its place in {@code text}. */
  public String describeIn(String text) {
    var position = new Lines(text).at(offset);
    return "line " + position.line() + ", column " + position.column() + ": " + getMessage();
  }
}
