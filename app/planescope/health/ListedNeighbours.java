package planescope.health;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;

/** Lists each relation once, for one look at a plane. One thread uses it. */
public final class ListedNeighbours implements Neighbours {
  private final Catalog catalog;
  private final String namespace;
  private final BiConsumer<KindId, PlaneException> onFailure;
  private final Map<Relation<?>, Optional<RelationIndex<?>>> indexes = new HashMap<>();

  /** An empty namespace means all. */
  public ListedNeighbours(
      Catalog catalog, String namespace, BiConsumer<KindId, PlaneException> onFailure) {
    this.catalog = catalog;
    this.namespace = namespace;
    this.onFailure = onFailure;
  }

  @Override
  public <T> Optional<List<T>> find(Relation<T> relation, ObjectName key) {
    return indexes.computeIfAbsent(relation, this::list).map(index -> index.get(relation, key));
  }

  private Optional<RelationIndex<?>> list(Relation<?> relation) {
    // A walk over many workspaces is spared the discovery of each.
    boolean isGuess = catalog.known().isEmpty() && catalog.plane().origin().isServer();
    try {
      if (!isGuess && catalog.served(relation.kind()).isEmpty()) {
        return Optional.empty();
      }
      var index = new RelationIndex<>(relation);
      catalog
          .plane()
          .list(
              Query.of(relation.type(), Query.Form.OBJECTS).inNamespace(namespace),
              item -> index.put(item.object()));
      return Optional.of(index);
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      if (!e.is(PlaneException.Reason.NOT_FOUND)) {
        onFailure.accept(relation.kind(), e);
      }
      return Optional.empty();
    }
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  @Override
  public Readiness remember(Object question, Supplier<Readiness> read) {
    return read.get();
  }
}
