package planescope.migration;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.versions.Corrections;
import planescope.versions.MappingFile;
import planescope.versions.Mover;
import planescope.versions.ObjectPair;
import planescope.versions.map.Basis;
import planescope.versions.map.Change;
import planescope.versions.map.SchemaMap;

/** What a migration does to the fields of one old version, for the user to confirm or correct. */
public record MigrationPlan(
    Corrections.Key key, SchemaMap map, FieldUse use, Optional<ObjectPair> sample) {
  private static final Set<Change.Type> DECISIONS =
      Set.of(Change.Type.MOVED, Change.Type.TRANSFORMED, Change.Type.REMOVED, Change.Type.RETYPED);

  /** Blocks. */
  public static MigrationPlan of(
      MigrationState state, Corrections corrections, FieldUse use, String from, String to) {
    var versions = state.versions();
    var key = Corrections.Key.of(state.catalog(), versions, from, to);
    // A migration that has begun goes on with the plan that was confirmed.
    state.record().stream()
        .flatMap(record -> record.plan().stream())
        .filter(file -> file.isFor(versions.kind(), from, to))
        .forEach(file -> corrections.startFrom(key, file.mapping()));
    var map = corrections.map(state.catalog(), versions, from, to);
    var type = versions.kind().in(to);
    var sample =
        use.sample()
            .flatMap(
                before ->
                    (state.movesValues()
                            ? Optional.of(new Resource(Mover.move(before, map, type).json()))
                            : state.plane().find(type, before.objectName()))
                        .map(after -> ObjectPair.of(before, after, map)));
    return new MigrationPlan(key, map, use, sample);
  }

  /** The changes that decide where a value ends up, those that lose values first. */
  public List<Change> decisions() {
    return map.changes().stream()
        .filter(change -> DECISIONS.contains(change.type()))
        .sorted(
            Comparator.comparingInt(
                change -> isUndecided(change) ? 0 : objectsWith(change) > 0 ? 1 : 2))
        .toList();
  }

  public long objectsWith(Change change) {
    return change.from().map(use::countOf).orElse(0L);
  }

  public boolean isGivenUp(Change change) {
    return change.from().flatMap(map::whyDropped).equals(Optional.of(Basis.CHOSEN));
  }

  /** Whether objects set a field that has no place, and that the user has not given up. */
  public boolean isUndecided(Change change) {
    return change.type() == Change.Type.REMOVED && objectsWith(change) > 0 && !isGivenUp(change);
  }

  public MappingFile file(Kind kind) {
    return MappingFile.of(kind, key.from(), key.to(), map.mapping());
  }
}
