package planescope.table;

import java.util.Optional;
import java.util.function.Consumer;
import planescope.plane.Plane;
import planescope.plane.query.Query;
import planescope.plane.watch.ListWatcher;

/** Follows one plane's list. */
public final class LiveTable implements Table {
  private final RowPublisher publisher;
  private final ListWatcher follower;
  private final Optional<Thread> marking;

  /** {@code consumer} is called on a worker thread. */
  public LiveTable(
      Plane plane,
      Query query,
      Optional<KindColumns> view,
      Optional<RowMarker> marker,
      Arrangement arrangement,
      Consumer<TableSnapshot> consumer) {
    this.publisher = new RowPublisher(arrangement, consumer);
    var feed =
        new RowFeed(
            publisher,
            "",
            marker,
            columns -> new RowMaker.Layout(query, columns, view),
            publisher::setFreshness);
    this.follower = new ListWatcher(plane, query, feed).start();
    this.marking = feed.startMarking();
  }

  public static Query.Form formFor(Optional<KindColumns> view, Optional<RowMarker> marker) {
    return view.isPresent()
            || marker.filter(own -> own.needs() != RowMarker.Needs.METADATA).isPresent()
        ? Query.Form.TABLE_WITH_OBJECTS
        : Query.Form.TABLE;
  }

  @Override
  public void arrange(Arrangement wanted) {
    publisher.arrange(wanted);
  }

  @Override
  public void close() {
    marking.ifPresent(Thread::interrupt);
    follower.close();
    publisher.close();
  }
}
