package planescope.audit;

import java.util.Locale;

/** The forms of a report. */
public enum ReportFormat {
  HTML,
  CSV,
  JSON,
  TEXT,
  SARIF,
  JUNIT;

  String title() {
    return switch (this) {
      case TEXT -> "Text";
      case JUNIT -> "JUnit";
      default -> name();
    };
  }

  String extension() {
    return switch (this) {
      case TEXT -> "txt";
      case JUNIT -> "xml";
      default -> name().toLowerCase(Locale.ROOT);
    };
  }

  public String render(Report report, FailOn failOn) {
    return switch (this) {
      case HTML -> HtmlReport.of(report);
      case CSV -> CsvReport.of(report);
      case JSON -> JsonReport.of(report);
      case TEXT -> TextReport.of(report);
      case SARIF -> PipelineReports.sarif(report);
      case JUNIT -> PipelineReports.junit(report, finding -> failOn.counts(finding, report));
    };
  }
}
