package planescope.pause;

import static java.util.stream.Collectors.toCollection;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.panel.Cell;
import planescope.plane.Catalog;
import planescope.plane.Origin;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.table.RowMarker;

/**
 * Reads the pause state of any object, and remembers the changes that it sees. Its methods may
 * block.
 */
public final class Pauses implements RowMarker.Source {
  private static final Duration NEIGHBOUR_FRESHNESS = Duration.ofSeconds(2);

  private final PauseLog log = new PauseLog();

  /** One entry for each mechanism that applies; none for a kind that can't be paused. */
  public List<Pause> of(PlaneObject subject) {
    var all = read(subject, new RelatedObjects(subject.catalog(), NEIGHBOUR_FRESHNESS));
    all.forEach(pause -> log.note(pause, true));
    return all;
  }

  private static List<Pause> read(PlaneObject subject, RelatedObjects related) {
    var holders = new LinkedHashMap<PauseMechanism, PlaneObject>();
    PauseMechanism.ALL.stream()
        .filter(mechanism -> mechanism.scope().covers(subject))
        .forEach(
            mechanism ->
                mechanism
                    .holder()
                    .of(subject, related)
                    .ifPresent(holder -> holders.put(mechanism, holder)));
    // A signal that outlasts every request is put down to the first mechanism that has it.
    var explained =
        holders.entrySet().stream()
            .filter(entry -> entry.getKey().asking().isOn(entry.getValue().object()))
            .map(entry -> entry.getKey().signal())
            .collect(toCollection(HashSet::new));
    var all = new ArrayList<Pause>();
    holders.forEach(
        (mechanism, holder) ->
            all.add(
                new Pause(
                    mechanism,
                    subject,
                    holder,
                    mechanism.signal().read(subject.object(), holder.object(), related),
                    explained.add(mechanism.signal()))));
    return all;
  }

  /** The pauses of many objects in one plane, leaving out what is running. */
  public Function<PlaneObject, List<Pause>> notRunningIn(Catalog catalog) {
    var related = new RelatedObjects(catalog, NEIGHBOUR_FRESHNESS);
    return subject -> {
      var all = read(subject, related);
      all.forEach(pause -> log.note(pause, false));
      return all.stream().filter(pause -> pause.stage() != PauseStage.RUNNING).toList();
    };
  }

  public static boolean mayPause(Catalog catalog, Kind kind) {
    return MechanismScope.isKnownByShape(catalog, kind) || isPausable(kind);
  }

  public static boolean isPausable(Kind kind) {
    return mechanismsOf(kind).findAny().isPresent();
  }

  private static Stream<PauseMechanism> mechanismsOf(Kind kind) {
    return PauseMechanism.ALL.stream().filter(mechanism -> mechanism.scope().kinds().test(kind));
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
    var health = pause.stage().health();
    return isStuck(pause)
        ? Health.error("Stuck " + health.word().toLowerCase(Locale.ROOT))
        : health;
  }

  /** One badge for an object; empty while it runs. */
  public Optional<Health> badge(List<Pause> all) {
    return all.stream()
        .filter(pause -> pause.stage() != PauseStage.RUNNING)
        .min(Comparator.comparing(Pause::stage))
        .map(this::health);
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
    return Cell.of(badge(all).orElse(PauseStage.RUNNING.health()))
        .offering(chosen.flatMap(Pause::action).stream().toList());
  }

  List<PauseLog.Change> timeline(Pause pause) {
    return log.of(pause);
  }

  @Override
  public Optional<RowMarker> of(Catalog catalog, Kind kind) {
    var reader = notRunningIn(catalog);
    return Optional.of(kind)
        .filter(_ -> mayPause(catalog, kind))
        .map(
            _ ->
                new RowMarker() {
                  @Override
                  public Needs needs() {
                    return mechanismsOf(kind)
                            .anyMatch(mechanism -> mechanism.holder() != SwitchHolder.ITSELF)
                        ? Needs.NEIGHBOURS
                        : Needs.OBJECTS;
                  }

                  @Override
                  public Optional<Health> mark(Resource object) {
                    try {
                      return badge(reader.apply(new PlaneObject(catalog, kind, object)));
                    } catch (PlaneException _) {
                      return Optional.of(Health.neutral("Pause unknown"));
                    }
                  }
                });
  }
}
