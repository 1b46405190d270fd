package planescope.action;

import java.util.List;
import planescope.plane.Catalog;

/** While it is open, the planes of a batch read each schema once. */
record SchemaMemory(List<Catalog.Memory> planes) implements AutoCloseable {
  static SchemaMemory of(List<BatchItem> items) {
    return new SchemaMemory(
        items.stream()
            .flatMap(item -> item.step().stream())
            .map(step -> step.catalog)
            .distinct()
            .map(Catalog::remember)
            .toList());
  }

  @Override
  public void close() {
    planes.forEach(Catalog.Memory::close);
  }
}
