package planescope.audit;

/** Which findings fail an audit. */
public enum FailOn {
  ERROR,
  WARNING,
  NEVER;

  boolean counts(Finding finding, Report report) {
    return report.isNew(finding)
        && switch (finding.rule().severity()) {
          case ERROR -> this != NEVER;
          case WARNING -> this == WARNING;
          case INFO -> false;
        };
  }

  /** A baseline does not excuse what is unread; only a waiver does. */
  public boolean fails(Report report) {
    return (this != NEVER && !report.coverage().unread().isEmpty())
        || report.findings().stream().anyMatch(finding -> counts(finding, report));
  }
}
