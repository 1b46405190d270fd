package planescope.audit;

import java.util.Comparator;
import java.util.Optional;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;

/**
 * What one rule found wrong with one object, or with a waiver.
 *
 * @param resource the kind as kubectl names it, such as deployments.apps; empty for a waiver
 */
public record Finding(
    Rule rule,
    PlanePath plane,
    String apiVersion,
    String kind,
    String resource,
    ObjectName name,
    String message,
    Optional<Place> place) {
  static final Comparator<Finding> ORDER =
      Comparator.<Finding>comparingInt(
              finding -> AuditScope.EVERYTHING.rules().indexOf(finding.rule))
          .thenComparing(finding -> finding.plane.toString())
          .thenComparing(Finding::resource)
          .thenComparing(finding -> finding.name.toString());

  static Finding of(Rule rule, PlaneObject subject, String message) {
    var place = Place.of(subject);
    return new Finding(
        rule,
        place.plane(),
        subject.object().text("apiVersion"),
        subject.object().kind(),
        subject.kind().id().toString(),
        place.object().orElse(new ObjectName("", "")),
        message,
        Optional.of(place));
  }

  public String subject() {
    return kind + " " + name;
  }
}
