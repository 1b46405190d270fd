package planescope.overview;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import planescope.health.Readiness;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.support.Words;

/**
 * One cause, under the object that a person would look for.
 *
 * @param alike how many more objects of the same owner have this fault
 * @param affected other objects that fail because of it, such as a Service in front of it
 */
public record Attention(
    PlanePath plane,
    Kind kind,
    ObjectName name,
    Readiness readiness,
    int alike,
    List<String> affected) {
  public static final Comparator<Attention> WORST_FIRST =
      Comparator.comparing((Attention each) -> each.readiness().health().level())
          .reversed()
          .thenComparingInt(each -> each.plane().steps().size())
          .thenComparing(each -> each.plane().toString())
          .thenComparing(each -> each.kind().name())
          .thenComparing(each -> each.name().toString());

  public Place place() {
    return Place.of(plane, kind.id(), name);
  }

  public String why() {
    return Words.oneLine(
            readiness.why()
                + (alike == 0
                    ? ""
                    : " "
                        + kind.preferred().count(alike)
                        + " of the same owner "
                        + (alike == 1 ? "has" : "have")
                        + " this fault too.")
                + (affected.isEmpty() ? "" : " This also breaks " + Words.all(affected) + "."))
        .strip();
  }

  public String describe() {
    return kind.name() + " " + name + ": " + readiness.health().word() + ". " + why();
  }

  /** Gives another object's fault as the reason. */
  Attention explainedBy(String kindName, ObjectName other, Readiness fault) {
    var level = Collections.max(List.of(readiness.health().level(), fault.health().level()));
    return new Attention(
        plane,
        kind,
        name,
        new Readiness(
                new Health(level, readiness.health().word()),
                kindName
                    + " "
                    + other.name()
                    + ": "
                    + (fault.why().isEmpty() ? fault.health().word() + "." : fault.why()))
            .startedAt(readiness.since()),
        alike,
        affected);
  }
}
