package planescope.plane.watch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static planescope.testing.Waiting.eventually;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.query.Item;
import planescope.plane.query.ItemSink;
import planescope.plane.query.ListPage;

class ReadAheadTest {
  private static final ListPage.End END = new ListPage.End("7", Optional.empty());

  private final List<String> seen = new ArrayList<>();
  private final ItemSink sink = item -> seen.add(item.object().name());

  private static void send(ItemSink to, int count) {
    var object = Json.object();
    for (int i = 0; i < count; i++) {
      var next = object.deepCopy();
      next.putObject("metadata").put("name", "n" + i);
      to.item(new Item(new Resource(next), List.of()));
    }
  }

  @Test
  void givesEveryItemInOrder() throws InterruptedException {
    assertThat(
            ReadAhead.into(
                sink,
                to -> {
                  send(to, 1000);
                  return END;
                }))
        .isEqualTo(END);
    assertThat(seen).isEqualTo(IntStream.range(0, 1000).mapToObj(i -> "n" + i).toList());
  }

  @Test
  void aFailureFollowsTheItemsBeforeIt() {
    var lost = new PlaneException(PlaneException.Reason.NO_ANSWER, "The connection was lost.");
    assertThatThrownBy(
            () ->
                ReadAhead.into(
                    sink,
                    to -> {
                      send(to, 300);
                      throw lost;
                    }))
        .isSameAs(lost);
    assertThat(seen).hasSize(300);
  }

  @Test
  void aSinkThatFailsEndsTheReader() {
    var reader = new CompletableFuture<Thread>();
    assertThatThrownBy(
            () ->
                ReadAhead.into(
                    _ -> {
                      throw new IllegalStateException("full");
                    },
                    to -> {
                      reader.complete(Thread.currentThread());
                      send(to, Integer.MAX_VALUE);
                      return END;
                    }))
        .hasMessage("full");
    eventually(() -> assertThat(reader.join().isAlive()).isFalse());
  }
}
