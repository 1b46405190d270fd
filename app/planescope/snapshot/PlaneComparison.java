package planescope.snapshot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
import planescope.plane.query.ListPage;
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
    var groups = new HashSet<String>();
    boolean hasAllKinds = true;
    for (var id : ids) {
      progress.accept("Comparing " + id + " in " + after.plane().path() + "…");
      try {
        compare(id).forEach(found);
      } catch (PlaneException e) {
        e.rethrowIfCancelled();
        if (SnapshotLimits.isLeftOut(e) && !isHeldBy(before, id) && !isHeldBy(after, id)) {
          hasAllKinds = false;
          continue;
        }
        unread.accept(new Coverage.Unread(after.plane().path(), id.toString(), e.getMessage()));
      }
      groups.add(id.group());
    }
    for (var side : List.of(before, after)) {
      for (var gap : side.all().gaps()) {
        boolean wasAskedFor =
            gap.what().equals(SnapshotLimits.OTHER_NAMESPACES)
                ? namespaceLimits().distinct().count() > 1
                : hasAllKinds || gap.group().map(groups::contains).orElse(true);
        if (gap.isFailure() && wasAskedFor) {
          unread.accept(new Coverage.Unread(side.plane().path(), gap.what(), gap.why()));
        }
      }
    }
  }

  /** A snapshot of some kinds is compared in those. Two that hold different kinds are not equal. */
  private static boolean isHeldBy(Catalog side, KindId id) {
    try {
      return side.plane().capture().isPresent()
          && side.served(id)
              .map(
                  kind ->
                      side.plane()
                          .list(
                              Query.of(side.typeOf(kind), Query.Form.METADATA),
                              new ListPage.First(),
                              _ -> {}))
              .isPresent();
    } catch (PlaneException e) {
      return !SnapshotLimits.isLeftOut(e);
    }
  }

  /** One set for each side that is a snapshot; an empty one means all. */
  private Stream<Set<String>> namespaceLimits() {
    return Stream.of(before, after)
        .flatMap(each -> each.plane().capture().stream())
        .map(capture -> Set.copyOf(capture.namespaces()));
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
    var limits = namespaceLimits().filter(names -> !names.isEmpty()).toList();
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
