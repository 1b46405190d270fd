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
    String waiver) {}
