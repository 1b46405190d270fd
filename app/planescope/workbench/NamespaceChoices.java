package planescope.workbench;

import java.util.List;
import java.util.Optional;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.settings.SettingsFile;

/** The namespaces that each plane's tables start in. Use it from one thread. */
public final class NamespaceChoices {
  private final SettingsFile settings;
  private final String source;

  /** The command line's namespace holds for this run only, until the user chooses another. */
  private Optional<Place> start;

  public NamespaceChoices(SettingsFile settings, String source, Optional<Place> start) {
    this.settings = settings;
    this.source = source;
    this.start = start.filter(place -> !place.namespace().isEmpty());
  }

  /** As a place takes them; empty if none was ever chosen in the plane. */
  public String of(PlanePath plane) {
    return start
        .filter(place -> place.plane().equals(plane))
        .map(Place::namespace)
        .orElseGet(() -> settings.current().visit(source).namespacesOf(plane));
  }

  /** Those that a place names, or else those of its plane. */
  public List<String> at(Place place) {
    return Place.split(place.namespace().isEmpty() ? of(place.plane()) : place.namespace());
  }

  public void remember(PlanePath plane, String chosen) {
    start = start.filter(place -> !place.plane().equals(plane));
    settings.update(all -> all.with(source, all.visit(source).withNamespaces(plane, chosen)));
  }
}
