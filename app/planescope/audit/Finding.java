package planescope.audit;

import java.util.Comparator;
import planescope.model.ObjectName;
import planescope.nav.Place;

/** What one rule found wrong with one object. */
public record Finding(
    Rule rule, Place.Table place, String apiVersion, String kind, String message) {
  static final Comparator<Finding> ORDER =
      Comparator.<Finding>comparingInt(finding -> Rules.ALL.indexOf(finding.rule))
          .thenComparing(finding -> finding.place.plane().toString())
          .thenComparing(finding -> finding.place.kind())
          .thenComparing(finding -> finding.name().toString());

  public ObjectName name() {
    return place.object().orElse(new ObjectName("", ""));
  }

  public String subject() {
    return kind + " " + name();
  }
}
