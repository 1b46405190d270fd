package planescope.versions;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import planescope.edit.Edit;
import planescope.model.FieldPath;
import planescope.model.Health;
import planescope.model.HiddenValue;
import planescope.model.Json;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Inspector;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.plane.PlaneObject;
import planescope.secret.SecretMask;
import planescope.support.Words;
import planescope.versions.map.Mapping;

/** Shows the values that an object's version hides, and offers to carry them over. */
public final class HiddenValuesInspector implements Inspector {
  /** An overview is read every few seconds, and the answer takes the whole CRD. */
  private static final Duration MAX_AGE = Duration.ofMinutes(1);

  private record Answer(
      PlaneObject subject,
      Map<Corrections.Key, Mapping> corrected,
      Instant time,
      HiddenValue.Findings findings) {}

  private final Corrections corrections;
  private volatile @Nullable Answer last;

  public HiddenValuesInspector(Corrections corrections) {
    this.corrections = corrections;
  }

  @Override
  public List<Panel> inspect(PlaneObject subject, Consumer<List<Panel>> early) {
    var values = findingsOf(subject).values();
    if (values.isEmpty()) {
      return List.of();
    }
    var object = subject.object();
    var version = object.apiVersion().version();
    var rows = new ArrayList<List<Cell>>();
    for (var hidden : values) {
      rows.add(
          List.of(
              Cell.of(hidden.name()),
              Cell.of(Json.brief(SecretMask.hide(hidden).value())),
              Cell.of(
                  hidden
                      .destination()
                      .map(FieldPath::toString)
                      .orElse(hidden.isOfStatus() ? "Only a migration moves a status" : "None"))));
    }
    var carried = HiddenValue.carriedInto(object, values);
    var carry =
        new Intent.Change(
            subject.plane(), new Edit.Update(subject.type(), object, carried, Map.of()));
    var migrate =
        new PanelButton(
            "Migrate all…",
            new Intent.Open(Place.of(subject.plane()).showingMigrationOf(subject.type().id())));
    return List.of(
        Panel.of(
                "Hidden values",
                Block.Note.warning(
                    "This object is still stored in an earlier version, with values that "
                        + version
                        + " does not show. The next write by any client drops them."),
                new Block.Grid(List.of("Stored field", "Value", "Field in " + version), rows))
            .flagged(Optional.of(Health.warning(Words.count(values.size(), "hidden value"))))
            .offering(
                carried.equals(object)
                    ? List.of(migrate)
                    : List.of(new PanelButton("Carry over…", carry), migrate)));
  }

  private HiddenValue.Findings findingsOf(PlaneObject subject) {
    var known = last;
    var corrected = corrections.all();
    if (known == null
        || !known.subject().equals(subject)
        || !known.corrected().equals(corrected)
        || known.time().plus(MAX_AGE).isBefore(Instant.now())) {
      var findings =
          subject
              .catalog()
              .find(subject.type().id())
              .filter(kind -> kind.versions().size() > 1)
              .flatMap(kind -> HiddenValues.of(subject.catalog(), kind))
              .map(finder -> finder.following(corrections).in(subject.object()))
              .orElse(HiddenValue.Findings.NONE);
      known = new Answer(subject, corrected, Instant.now(), findings);
      last = known;
    }
    return known.findings();
  }
}
