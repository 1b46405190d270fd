package planescope.validation.cel;

/** Text whose searches keep to the {@link Budget}. They can take its length times the pattern's. */
record TimedText(String text) implements CharSequence {
  private static final int CHARACTERS_BETWEEN_CHECKS = 64;

  /** As {@link String#indexOf(String, int)}. */
  int indexOf(String part, int from) {
    for (int at = from; at <= text.length() - part.length(); at++) {
      if (hasAt(part, at)) {
        return at;
      }
    }
    return -1;
  }

  /** As {@link String#lastIndexOf(String, int)}. */
  int lastIndexOf(String part, int from) {
    for (int at = Math.min(from, text.length() - part.length()); at >= 0; at--) {
      if (hasAt(part, at)) {
        return at;
      }
    }
    return -1;
  }

  private boolean hasAt(String part, int index) {
    pass(index);
    return text.startsWith(part, index);
  }

  private static void pass(int index) {
    if (index % CHARACTERS_BETWEEN_CHECKS == 0) {
      Budget.check();
    }
  }

  @Override
  public char charAt(int index) {
    pass(index);
    return text.charAt(index);
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.substring(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
