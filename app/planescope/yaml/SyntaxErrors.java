package planescope.yaml;

/** Restates the parser's complaints as what a person should fix, at the place to fix it. */
final class SyntaxErrors {
  private SyntaxErrors() {}

  static YamlException explain(
      String text, String context, int contextOffset, String problem, int problemOffset) {
    if (problem.contains("(TAB)") || text.startsWith("\t", problemOffset)) {
      return new YamlException("YAML is indented with spaces, not tabs.", problemOffset);
    } else if (text.contains(":\u00A0")) {
      return new YamlException(
          "A no-break space follows this colon. Type a plain space instead.",
          text.indexOf(":\u00A0"));
    } else if (text.startsWith("```", problemOffset)) {
      return new YamlException("This is a Markdown fence, not YAML. Remove it.", problemOffset);
    } else if (problem.contains("could not find expected ':'")) {
      return new YamlException("This key needs a colon and a space after it.", contextOffset);
    } else if (problem.contains("mapping values are not allowed")) {
      return new YamlException(
          "A colon is not expected here. Check this line's indentation and the line above, or quote the text.",
          problemOffset);
    } else if (context.contains("quoted scalar") && problem.contains("unexpected")) {
      return new YamlException("This quote is never closed.", contextOffset);
    } else if (context.contains("double-quoted") && problem.contains("escape")) {
      return new YamlException(
          "This backslash escape is not valid. Double it, or use single quotes.", problemOffset);
    } else if (context.contains("parsing a flow") && problem.contains("<stream end>")) {
      return new YamlException(
          "A bracket or brace is never closed.",
          Math.min(contextOffset, text.stripTrailing().length() - 1));
    } else if (context.contains("parsing a flow")) {
      return new YamlException(
          "Expected a comma, a value, or a closing bracket or brace here.", problemOffset);
    } else if (context.contains("parsing a block")
        || problem.contains("sequence entries are not allowed")) {
      return new YamlException(
          "This does not line up with what is above it. Check the indentation.", problemOffset);
    } else if (problem.contains("cannot start any token")) {
      return new YamlException("Text that starts with this character needs quotes.", problemOffset);
    } else if (context.contains("scanning an alias") || context.contains("scanning an anchor")) {
      return new YamlException("Text that starts with * or & needs quotes.", contextOffset);
    }
    return new YamlException(
        "This is not valid YAML" + (context.isEmpty() ? "" : " (" + context + ")") + ".",
        problemOffset);
  }
}
