package planescope.audit;

import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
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
  private record Keyed(int rule, String plane, String resource, String name, Finding finding) {
    static final Comparator<Keyed> ORDER =
        Comparator.comparingInt(Keyed::rule)
            .thenComparing(Keyed::plane)
            .thenComparing(Keyed::resource)
            .thenComparing(Keyed::name);
  }

  /** By rule, plane, kind and name. The keys are made once, since there may be 100,000 findings. */
  static List<Finding> sorted(Collection<Finding> findings) {
    var rules = Rules.ids();
    var planes = new IdentityHashMap<PlanePath, String>();
    return findings.stream()
        .map(
            each ->
                new Keyed(
                    rules.indexOf(each.rule.id()),
                    planes.computeIfAbsent(each.plane, PlanePath::toString),
                    each.resource,
                    each.name.toString(),
                    each))
        .sorted(Keyed.ORDER)
        .map(Keyed::finding)
        .toList();
  }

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
