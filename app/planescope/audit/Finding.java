package planescope.audit;

import java.util.Comparator;
import planescope.settings.Place;

/** What one rule found wrong with one object. */
public record Finding(Rule rule, Place place, String apiVersion, String kind, String message) {
  static final Comparator<Finding> ORDER =
      Comparator.<Finding>comparingInt(finding -> Rules.ALL.indexOf(finding.rule))
          .thenComparing(finding -> finding.place.plane().toString())
          .thenComparing(finding -> finding.place.kind())
          .thenComparing(finding -> finding.place.object().toString());

  public String subject() {
    return kind + " " + place.object();
  }
}
