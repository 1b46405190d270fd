package planescope.plane.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Function;
import planescope.plane.PlaneException;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.plane.query.ItemSink;
import planescope.plane.query.ListPage;
import planescope.support.Tasks;

/** Parses a long list on one core while its sink works on another. */
final class ReadAhead {
  /** Each is a whole object, so this bounds memory. */
  private static final int MAX_WAITING = 64;

  private sealed interface Part {}

  private record Columns(List<Column> columns) implements Part {}

  private record Entry(Item item) implements Part {}

  private record End(ListPage.End end) implements Part {}

  private record Failure(PlaneException cause) implements Part {}

  private final BlockingQueue<Part> waiting = new ArrayBlockingQueue<>(MAX_WAITING);

  private ReadAhead() {}

  /** {@code list} runs on another thread, and {@code sink} on this one. */
  static ListPage.End into(ItemSink sink, Function<ItemSink, ListPage.End> list)
      throws InterruptedException {
    var ahead = new ReadAhead();
    var reader = Tasks.startBusy("read ahead", () -> ahead.read(list));
    try {
      return ahead.drain(sink);
    } finally {
      reader.interrupt();
    }
  }

  private void read(Function<ItemSink, ListPage.End> list) {
    Part last;
    try {
      last =
          new End(
              list.apply(
                  new ItemSink() {
                    @Override
                    public void columns(List<Column> columns) {
                      handOver(new Columns(columns));
                    }

                    @Override
                    public void item(Item item) {
                      handOver(new Entry(item));
                    }
                  }));
    } catch (RuntimeException | Error e) {
      last = new Failure(PlaneException.of(e));
    }
    try {
      waiting.put(last);
    } catch (InterruptedException _) {
      // Nobody waits for it.
    }
  }

  private void handOver(Part part) {
    try {
      waiting.put(part);
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
  }

  private ListPage.End drain(ItemSink sink) throws InterruptedException {
    while (true) {
      // Many at once, so that the two threads seldom wake each other.
      var parts = new ArrayList<>(List.of(waiting.take()));
      waiting.drainTo(parts);
      for (var part : parts) {
        switch (part) {
          case Columns(var columns) -> sink.columns(columns);
          case Entry(var item) -> sink.item(item);
          case End(var end) -> {
            return end;
          }
          case Failure(var cause) -> throw cause;
        }
      }
    }
  }
}
