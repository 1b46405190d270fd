package planescope.migration;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.query.Query;
import planescope.secret.SecretMask;
import planescope.support.Words;
import planescope.versions.map.Field;

/**
 * What a fresh list of a kind shows about its migration.
 *
 * @param pending the objects that still need a rewrite
 * @param writers who has written objects in an old version, the latest first
 */
public record MigrationCheck(long objects, List<Pending> pending, List<Writer> writers) {
  /** Why an object needs a rewrite. */
  public enum Need {
    /** It may still be stored in an old version. */
    NOT_REWRITTEN,
    /** It was rewritten, and a later write has dropped a value. */
    LOST_VALUES,
    /** Its rewrite would lose a value, which the user can accept. */
    WOULD_LOSE_VALUES,
    /** Its rewrite failed for another reason. */
    REFUSED
  }

  /** {@code why} may be empty. */
  public record Pending(ObjectName name, String uid, Need need, String why) {}

  /** A field manager that has written a version. */
  public record Writer(String manager, String version, long objects, Optional<Instant> last) {}

  /** Blocks. */
  public static MigrationCheck of(MigrationState state, Migrations migrations) {
    var record = state.record().orElse(null);
    if (record == null) {
      return list(
          state,
          _ -> List.of(),
          object -> Optional.of(notRewritten(object)).filter(_ -> !state.stale().isEmpty()));
    }
    try (var sources = new ValueSources(state, record, migrations.backups());
        var log = migrations.readLog(state.plane(), state.versions().kind().id())) {
      return record.isOutdatedBy(state.crd())
          ? list(state, _ -> List.of(), object -> Optional.of(notRewritten(object)))
          : of(state, sources, log);
    }
  }

  static MigrationCheck of(MigrationState state, ValueSources sources, RewriteLog log) {
    return list(
        state,
        object ->
            state.sources().stream()
                .flatMap(version -> sources.backedUp(version, object.uid()).stream())
                .toList(),
        object -> judge(object, sources, log));
  }

  private static Pending notRewritten(Resource object) {
    return new Pending(object.objectName(), object.uid(), Need.NOT_REWRITTEN, "");
  }

  private static Optional<Pending> judge(Resource object, ValueSources sources, RewriteLog log) {
    var uid = object.uid();
    if (!sources.predatesMigration(uid) || (log.isRewritten(uid) && log.isAccepted(uid))) {
      return Optional.empty();
    } else if (!log.isRewritten(uid)) {
      return Optional.of(notRewritten(object));
    }
    var carry = sources.carry(object, Map.of(), Map.of());
    var reasons = new ArrayList<>(carry.obstacles());
    if (!carry.placed().isEmpty()) {
      var fields = carry.placed().stream().map(Field::pathOf).distinct().toList();
      reasons.addFirst(
          "Since its rewrite, another write has dropped "
              + Words.all(fields)
              + ". "
              + putBack(carry));
    }
    return reasons.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Pending(object.objectName(), uid, Need.LOST_VALUES, String.join(" ", reasons)));
  }

  /** The backup's value may be older than the one that was dropped, so the user must see it. */
  private static String putBack(Carry carry) {
    var masked = SecretMask.hide(carry.result()).json();
    return "Going on sets "
        + carry.placed().stream()
            .map(path -> path + " to " + Json.brief(path.in(masked)))
            .collect(joining(", "))
        + ", from the backup.";
  }

  /** A rewrite can take a manager's entry with it, so the backups' copies are asked too. */
  private static MigrationCheck list(
      MigrationState state,
      Function<Resource, List<Resource>> earlierCopies,
      Function<Resource, Optional<Pending>> judge) {
    var pending = new ArrayList<Pending>();
    var writers = new HashMap<List<String>, Writer>();
    var count = new AtomicLong();
    var old = state.oldVersions();
    state
        .plane()
        .list(
            Query.of(state.versions().kind().in(state.versions().safe()), Query.Form.OBJECTS),
            item -> {
              count.incrementAndGet();
              judge.apply(item.object()).ifPresent(pending::add);
              var copies = new ArrayList<>(earlierCopies.apply(item.object()));
              copies.add(item.object());
              writersOf(copies, old)
                  .forEach(
                      (key, writer) ->
                          writers.merge(
                              key, writer, (one, other) -> merged(one, other, one.objects() + 1)));
            });
    return new MigrationCheck(
        count.get(),
        List.copyOf(pending),
        writers.values().stream()
            .sorted(
                Comparator.comparing((Writer writer) -> writer.last().orElse(Instant.MIN))
                    .reversed()
                    .thenComparing(Writer::manager))
            .toList());
  }

  private static Map<List<String>, Writer> writersOf(List<Resource> copies, List<String> versions) {
    var found = new HashMap<List<String>, Writer>();
    for (var copy : copies) {
      for (var entry : Json.items(copy.json(), "metadata", "managedFields")) {
        var writer =
            new Writer(
                Json.text(entry, "manager"),
                ApiVersion.parse(Json.text(entry, "apiVersion")).version(),
                1,
                Json.instant(entry, "time"));
        if (versions.contains(writer.version())) {
          found.merge(
              List.of(writer.manager(), writer.version()),
              writer,
              (one, other) -> merged(one, other, 1));
        }
      }
    }
    return found;
  }

  private static Writer merged(Writer one, Writer other, long objects) {
    var last =
        Stream.of(one.last(), other.last())
            .flatMap(Optional::stream)
            .max(Comparator.naturalOrder());
    return new Writer(one.manager(), one.version(), objects, last);
  }

  /** With the reasons that a run has found for the objects that it could not rewrite. */
  public MigrationCheck explainedBy(Map<String, Pending> failures) {
    return new MigrationCheck(
        objects,
        pending.stream().map(each -> failures.getOrDefault(each.uid(), each)).toList(),
        writers);
  }
}
