package planescope.pause;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.query.Query;

/** Reads the objects that a pause depends on, once for all who ask within a moment. */
final class RelatedObjects {
  private record Key(KindId kind, ObjectName name) {}

  private record Answer(Instant time, Supplier<Optional<PlaneObject>> found) {}

  private final Catalog catalog;
  private final Duration freshness;
  private final Map<Key, Answer> answers = new HashMap<>();

  RelatedObjects(Catalog catalog, Duration freshness) {
    this.catalog = catalog;
    this.freshness = freshness;
  }

  /** A name without a namespace is looked for in all of them. Empty if it may not be read. */
  synchronized Optional<PlaneObject> find(KindId id, ObjectName name) {
    var key = new Key(id, name);
    var known = answers.get(key);
    if (known == null || known.time().plus(freshness).isBefore(Instant.now())) {
      var found = ask(id, name);
      known = new Answer(Instant.now(), found);
      answers.put(key, known);
    }
    return known.found().get();
  }

  /** A failure is an answer too, or every row of a table would ask a failing server in turn. */
  private Supplier<Optional<PlaneObject>> ask(KindId id, ObjectName name) {
    try {
      var found =
          catalog
              .served(id)
              .flatMap(kind -> PlaneException.findUnlessDenied(() -> read(kind, name)));
      return () -> found;
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return () -> {
        throw e;
      };
    }
  }

  private Optional<PlaneObject> read(Kind kind, ObjectName name) {
    return kind.namespaced() && name.namespace().isEmpty()
        ? catalog.plane().listAll(Query.of(catalog.typeOf(kind), name)).stream()
            .findFirst()
            .map(object -> new PlaneObject(catalog, kind, object))
        : PlaneObject.find(catalog, kind, name);
  }
}
