package planescope.table;

import java.util.Optional;
import java.util.function.Consumer;
import planescope.plane.Follower;
import planescope.plane.Plane;
import planescope.plane.Query;

/** Follows one plane's list. */
public final class LiveTable implements Table {
  private final RowPublisher publisher;
  private final Follower follower;

  /** {@code consumer} is called on a worker thread. */
  public LiveTable(
      Plane plane,
      Query query,
      Optional<KindView> view,
      Arrangement arrangement,
      Consumer<TableSnapshot> consumer) {
    this.publisher = new RowPublisher(arrangement, consumer);
    var feed =
        new RowFeed(
            publisher,
            "",
            columns -> new RowMaker.Layout(query, columns, view),
            publisher::setFreshness);
    this.follower = new Follower(plane, query, feed).start();
  }

  public static Query.Form formFor(Optional<KindView> view) {
    return view.isPresent() ? Query.Form.TABLE_WITH_OBJECTS : Query.Form.TABLE;
  }

  @Override
  public void arrange(Arrangement wanted) {
    publisher.arrange(wanted);
  }

  @Override
  public void close() {
    follower.close();
    publisher.close();
  }
}
