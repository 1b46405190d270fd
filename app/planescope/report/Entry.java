package planescope.report;

import planescope.model.Problem;

/**
 * One finding, as the formats for CI systems take it.
 *
 * @param subject the object, in words
 * @param file empty where the finding is about no file
 * @param waiver why it does not count; empty if it does
 */
public record Entry(
    String rule,
    Problem.Severity severity,
    String subject,
    String message,
    String file,
    int line,
    int column,
    String waiver,
    Standing standing) {
  /** Whether a baseline has it. */
  public enum Standing {
    UNKNOWN,
    NEW,
    UNCHANGED
  }

  public static Entry of(String rule, Problem.Severity severity, String subject, String message) {
    return new Entry(rule, severity, subject, message, "", 0, 0, "", Standing.UNKNOWN);
  }

  public Entry at(String inFile, int atLine, int atColumn) {
    return new Entry(rule, severity, subject, message, inFile, atLine, atColumn, waiver, standing);
  }

  public Entry waived(String why) {
    return new Entry(rule, severity, subject, message, file, line, column, why, standing);
  }

  public Entry standing(Standing known) {
    return new Entry(rule, severity, subject, message, file, line, column, waiver, known);
  }
}
