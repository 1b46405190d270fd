package planescope.snapshot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.model.HiddenValue;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.SnapshotInfo;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;
import planescope.versions.HiddenValues;

/**
 * Compares one plane, kind by kind. What one side lacks the right or the scope to show is not
 * called removed.
 */
record PlaneComparison(String plane, Catalog before, Catalog after, Redaction redaction) {
  void run(
      Consumer<Comparison.Entry> found,
      Consumer<Coverage.Unread> unread,
      Consumer<String> progress) {
    var ids =
        Stream.of(before, after)
            .flatMap(side -> side.all().kinds().stream())
            .filter(kind -> kind.can("list"))
            .map(Kind::id)
            .distinct()
            .sorted(Comparator.comparing(KindId::toString))
            .toList();
    Stream.of(before, after)
        .forEach(side -> Coverage.unreadIn(side.all(), side.plane().path()).forEach(unread));
    for (var id : ids) {
      progress.accept("Comparing " + id + " in " + after.plane().path() + "…");
      try {
        compare(id).forEach(found);
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
        unread.accept(new Coverage.Unread(after.plane().path(), id.toString(), e.getMessage()));
      }
    }
  }

  private List<Comparison.Entry> compare(KindId id) {
    var pairing = new NamePairing();
    read(before, id, Optional.empty(), pairing::addEarlier);
    var entries = new ArrayList<Comparison.Entry>();
    var hiddenBefore = hiddenValuesIn(before, id);
    var hiddenAfter = hiddenValuesIn(after, id);
    BiConsumer<Optional<Resource>, Resource> compare =
        (old, now) -> {
          var same = old.filter(earlier -> !Comparison.isRemade(earlier, now));
          var lost =
              same.map(earlier -> lost(hiddenBefore.apply(earlier), now, hiddenAfter))
                  .orElse(List.of());
          if (!lost.isEmpty()
              || same.filter(earlier -> NamePairing.areEqual(earlier, now)).isEmpty()) {
            entries.add(new Comparison.Entry(plane, id, old, Optional.of(now), lost));
          }
        };
    read(after, id, pairing.version(), now -> pairing.addLater(now, compare));
    pairing
        .finish(compare)
        .forEach(
            old ->
                entries.add(
                    new Comparison.Entry(
                        plane, id, Optional.of(old), Optional.empty(), List.of())));
    entries.sort(Comparator.comparing(entry -> entry.object().objectName().toString()));
    return entries;
  }

  private static Function<Resource, HiddenValue.Findings> hiddenValuesIn(Catalog side, KindId id) {
    return side.served(id)
        .filter(kind -> kind.versions().size() > 1)
        .flatMap(kind -> PlaneException.findUnlessDenied(() -> HiddenValues.of(side, kind)))
        .map(HiddenValues::inAll)
        .orElse(_ -> HiddenValue.Findings.NONE);
  }

  /**
   * A value that was carried over is not lost, nor is one that the later side can't be asked for.
   */
  private static List<HiddenValue> lost(
      HiddenValue.Findings earlier,
      Resource now,
      Function<Resource, HiddenValue.Findings> hiddenAfter) {
    if (earlier.values().isEmpty()) {
      return List.of();
    }
    var later = hiddenAfter.apply(now);
    var lost = new ArrayList<>(earlier.values());
    lost.removeIf(
        hidden ->
            !later.doubts().isEmpty()
                || later.values().stream().anyMatch(kept -> kept.name().equals(hidden.name()))
                || hidden
                    .destination()
                    .filter(field -> field.in(now.json()).equals(hidden.value()))
                    .isPresent());
    return lost;
  }

  private void read(Catalog side, KindId id, Optional<String> version, Consumer<Resource> sink) {
    var limits =
        Stream.of(before, after)
            .flatMap(each -> each.plane().capture().stream())
            .map(SnapshotInfo::namespaces)
            .filter(names -> !names.isEmpty())
            .toList();
    side.served(id)
        .ifPresent(
            kind -> {
              var query =
                  Query.of(
                      version
                          .filter(kind.versions()::contains)
                          .map(kind::in)
                          .orElseGet(() -> side.typeOf(kind)),
                      Query.Form.OBJECTS);
              var namespaces =
                  limits.isEmpty() || !kind.namespaced()
                      ? List.of("")
                      : limits.getFirst().stream().filter(limits.getLast()::contains).toList();
              namespaces.forEach(
                  namespace ->
                      side.plane()
                          .list(
                              query.inNamespace(namespace),
                              item ->
                                  sink.accept(
                                      new Resource(
                                          redaction.of(item.object()).json(),
                                          item.object().qualifier()))));
            });
  }
}
