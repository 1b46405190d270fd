package planescope.table;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import planescope.plane.Column;
import planescope.plane.Follower;
import planescope.plane.Freshness;
import planescope.plane.Item;

/** Turns one plane's list into rows, and lets go of each object as soon as it has its row. */
final class RowFeed implements Follower.Listener {
  private final RowPublisher publisher;
  private final String workspace;
  private final Function<List<Column>, RowMaker.Layout> layout;
  private final Consumer<Freshness> onFreshness;
  private final Set<RowKey> present = new HashSet<>();
  private Set<RowKey> notYetListed = new HashSet<>();
  private @Nullable RowMaker maker;

  /** {@code layout} is given this plane's columns. */
  RowFeed(
      RowPublisher publisher,
      String workspace,
      Function<List<Column>, RowMaker.Layout> layout,
      Consumer<Freshness> onFreshness) {
    this.publisher = publisher;
    this.workspace = workspace;
    this.layout = layout;
    this.onFreshness = onFreshness;
  }

  @Override
  public void listing() {
    notYetListed = new HashSet<>(present);
  }

  @Override
  public void columns(List<Column> columns) {
    maker = new RowMaker(layout.apply(columns), columns, workspace);
    publisher.setHeadings(maker.headings());
  }

  @Override
  public void item(Item item) {
    if (maker == null) {
      columns(List.of(Column.NAME));
    }
    var row = requireNonNull(maker).row(item);
    present.add(row.key());
    notYetListed.remove(row.key());
    publisher.put(row.key(), Optional.of(row));
  }

  @Override
  public void removed(Item item) {
    remove(new RowKey(workspace, item.object().objectName()));
  }

  private void remove(RowKey key) {
    if (present.remove(key)) {
      publisher.put(key, Optional.empty());
    }
  }

  @Override
  public void listed() {
    notYetListed.forEach(this::remove);
    notYetListed = new HashSet<>();
    publisher.flush();
  }

  @Override
  public void freshness(Freshness now) {
    onFreshness.accept(now);
  }
}
