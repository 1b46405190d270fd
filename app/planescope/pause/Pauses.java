package planescope.pause;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.exceptions.Mark;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.panel.Cell;
import planescope.plane.Catalog;
import planescope.plane.Origin;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.support.Ages;
import planescope.table.RowMarker;

/**
 * Reads the pause state of any object, and remembers the changes that it sees. Its methods may
 * block.
 */
public final class Pauses implements RowMarker.Source {
  private static final Duration NEIGHBOUR_FRESHNESS = Duration.ofSeconds(2);

  private final PauseLog log = new PauseLog();
  private final OpenWindows windows = new OpenWindows();

  /** One entry for each mechanism that applies; none for a kind that can't be paused. */
  public List<Pause> of(PlaneObject subject) {
    var all = read(subject, new RelatedObjects(subject.catalog(), NEIGHBOUR_FRESHNESS));
    all.forEach(pause -> log.note(pause, true));
    return all;
  }

  private List<Pause> read(PlaneObject subject, RelatedObjects related) {
    var holders = new LinkedHashMap<PauseMechanism, PlaneObject>();
    // A signal that outlasts every request is put down to the first mechanism that has it.
    var explained = EnumSet.noneOf(PauseSignal.class);
    for (var mechanism : Mechanisms.of(subject)) {
      mechanism
          .holder()
          .of(subject, related)
          .ifPresent(
              holder -> {
                holders.put(mechanism, holder);
                if (mechanism.asking().isOn(holder)) {
                  explained.add(mechanism.signal());
                }
              });
    }
    var all = new ArrayList<Pause>();
    var annotated = EnumSet.noneOf(SwitchHolder.class);
    holders.forEach(
        (mechanism, holder) -> {
          boolean isAnnotated =
              mechanism.asking().isOn(holder)
                  && PauseAnnotations.describe(holder.object(), mechanism.asking())
                  && annotated.add(mechanism.holder());
          all.add(
              new Pause(
                  mechanism,
                  subject,
                  holder,
                  mechanism.signal().read(subject.object(), holder.object(), related),
                  explained.add(mechanism.signal()),
                  isAnnotated));
          windows.note(holder);
        });
    return all;
  }

  OpenWindows windows() {
    return windows;
  }

  /** The pauses of many objects in one plane, those that run included. */
  public Function<PlaneObject, List<Pause>> readerIn(Catalog catalog) {
    var related = new RelatedObjects(catalog, NEIGHBOUR_FRESHNESS);
    return subject -> {
      var all = read(subject, related);
      all.forEach(pause -> log.note(pause, false));
      return all;
    };
  }

  /** Whether whole objects of this kind must be read to find its pauses. */
  public static boolean mayPause(Catalog catalog, Kind kind) {
    return MechanismScope.isKnownByShape(catalog, kind) || isPausable(kind);
  }

  static boolean isPausable(Kind kind) {
    return Mechanisms.of(kind).findAny().isPresent();
  }

  /** Then an annotation can stop an object of any kind. Does not block. */
  static boolean mayRunFlux(Catalog catalog) {
    return catalog.plane().server().isEmpty()
        || catalog
            .known()
            .flatMap(kinds -> kinds.find(DeliveryMechanisms.FLUX_GROUP, "Kustomization"))
            .isPresent();
  }

  /** Since when by the object's own word or, failing that, since when this run has seen it so. */
  public Optional<Instant> since(Pause pause) {
    return pause
        .since()
        .or(
            () ->
                log.of(pause).reversed().stream()
                    .findFirst()
                    .filter(last -> last.stage() == pause.stage() && last.stage().isBetween())
                    // A stage in a file did not begin when the file was opened.
                    .filter(
                        _ -> pause.subject().catalog().plane().origin().type() != Origin.Type.FILES)
                    .map(PauseLog.Change::seen));
  }

  public boolean isStuck(Pause pause) {
    return pause.isStuck(since(pause));
  }

  public Health health(Pause pause) {
    var health = pause.health();
    if (isStuck(pause)) {
      return Health.error("Stuck " + health.word().toLowerCase(Locale.ROOT));
    }
    return pause.overdueWindow().isPresent()
        ? Health.warning(health.word() + " (overdue)")
        : health;
  }

  /** One badge for an object; empty while it runs. */
  public Optional<Health> badge(List<Pause> all) {
    return worst(all).map(this::health);
  }

  private Optional<Pause> worst(List<Pause> all) {
    return all.stream()
        .filter(pause -> pause.stage() != PauseStage.RUNNING)
        .max(Comparator.comparing(pause -> health(pause).level()));
  }

  /** The badge and the button for a row of a board. */
  public Cell cell(PlaneObject subject) {
    return cell(of(subject));
  }

  public Cell cell(List<Pause> all) {
    var chosen =
        all.stream()
            .filter(pause -> pause.stage().isAsked())
            .findFirst()
            .or(() -> all.stream().findFirst());
    return all.isEmpty()
        ? Cell.EMPTY
        : Cell.of(badge(all).orElse(all.getFirst().health()))
            .over(chosen.flatMap(Pause::window).map(MaintenanceWindow::name).orElse(""))
            .offering(chosen.flatMap(Pause::action).stream().toList());
  }

  List<PauseLog.Change> timeline(Pause pause) {
    return log.of(pause);
  }

  @Override
  public Optional<RowMarker> of(Catalog catalog, Kind kind) {
    return mayPause(catalog, kind) || mayRunFlux(catalog)
        ? Optional.of(new Marker(catalog, kind))
        : Optional.empty();
  }

  private final class Marker implements RowMarker {
    private final Catalog catalog;
    private final Kind kind;
    private final Function<PlaneObject, List<Pause>> reader;
    private final Needs needs;

    Marker(Catalog catalog, Kind kind) {
      this.catalog = catalog;
      this.kind = kind;
      this.reader = readerIn(catalog);
      this.needs =
          Mechanisms.of(kind).anyMatch(mechanism -> mechanism.holder() != SwitchHolder.ITSELF)
              ? Needs.NEIGHBOURS
              : mayPause(catalog, kind) ? Needs.OBJECTS : Needs.METADATA;
    }

    @Override
    public Needs needs() {
      return needs;
    }

    @Override
    public Optional<Mark> mark(Resource object) {
      try {
        return worst(reader.apply(new PlaneObject(catalog, kind, object))).map(this::markOf);
      } catch (PlaneException _) {
        return Optional.of(new Mark(Health.neutral("Pause unknown")));
      }
    }

    private Mark markOf(Pause pause) {
      var why =
          isStuck(pause)
              ? pause.describeStuck()
              : pause.overdueWindow().map(window -> window.describeOverdue(Ages::local)).orElse("");
      var next =
          Stream.of(pause.ownEnd(), pause.window().flatMap(MaintenanceWindow::until))
              .flatMap(Optional::stream)
              .filter(pause.now()::isBefore)
              .min(Comparator.naturalOrder());
      return new Mark(health(pause), why, next);
    }
  }
}
