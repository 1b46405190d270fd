package planescope.action;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;
import planescope.schema.Definition;
import planescope.support.Words;

/** Counts what is deleted with a Namespace or a CRD. It blocks. */
final class Contents {
  private static final int MAX_PAGES = 4;

  /** {@code failure} is empty if the list could be read. */
  private record Count(Kind kind, long objects, boolean isAll, String failure) {
    String describe() {
      return (isAll ? "" : "more than ") + kind.preferred().count(objects);
    }
  }

  private Contents() {}

  static boolean hasContents(KindId kind) {
    return kind.equals(KindId.NAMESPACES) || kind.equals(KindId.CRDS);
  }

  static List<String> describe(Catalog catalog, Resource holder) {
    try {
      var definition = Definition.of(holder);
      return definition.isPresent()
          ? ofDefinition(catalog, definition.get().kind())
          : ofNamespace(catalog, holder.name());
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return List.of("It is not known what " + holder + " contains. " + e.getMessage());
    }
  }

  private static List<String> ofDefinition(Catalog catalog, Kind defined) {
    var unknown = "It is not known how many " + defined.title() + " exist. ";
    var served = catalog.findFresh(discovery -> discovery.find(defined.id()));
    if (served.isEmpty()) {
      return List.of(unknown + "The server serves no version of them.");
    }
    var count = count(catalog, served.get(), "");
    if (!count.failure().isEmpty()) {
      return List.of(unknown + count.failure());
    }
    return List.of(
        count.objects() == 0
            ? "There are no " + defined.title() + "."
            : "This also deletes " + count.describe() + ".");
  }

  private static List<String> ofNamespace(Catalog catalog, String namespace) {
    var discovery = catalog.all();
    var kinds =
        discovery.kinds().stream().filter(kind -> kind.namespaced() && kind.isCollected()).toList();
    var counts = Concurrently.map(kinds, kind -> count(catalog, kind, namespace), _ -> {});
    var found =
        counts.stream()
            .filter(count -> count.objects() > 0)
            .sorted(Comparator.comparingLong(Count::objects).reversed())
            .map(Count::describe)
            .toList();
    var unread = new ArrayList<String>();
    counts.stream()
        .filter(count -> !count.failure().isEmpty())
        .forEach(count -> unread.add(count.kind().title()));
    discovery.gaps().stream()
        .filter(Discovery.Gap::isFailure)
        .forEach(gap -> unread.add(gap.what()));
    var lines = new ArrayList<String>();
    if (!found.isEmpty() || unread.isEmpty()) {
      lines.add(
          "The Namespace "
              + namespace
              + (found.isEmpty() ? " is empty." : " contains " + String.join(", ", found) + "."));
    }
    if (!unread.isEmpty()) {
      lines.add(
          "There may be more in "
              + namespace
              + ", since "
              + Words.all(unread)
              + " can't be listed.");
    }
    return lines;
  }

  private static Count count(Catalog catalog, Kind kind, String namespace) {
    var objects = new AtomicLong();
    try {
      boolean isAll =
          catalog
              .plane()
              .listUpTo(
                  MAX_PAGES,
                  Query.of(kind.preferred(), Query.Form.METADATA).inNamespace(namespace),
                  _ -> objects.incrementAndGet());
      return new Count(kind, objects.get(), isAll, "");
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return new Count(kind, objects.get(), false, e.getMessage());
    }
  }
}
