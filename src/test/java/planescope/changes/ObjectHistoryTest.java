package planescope.changes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import planescope.cli.Wiring;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlanePath;
import planescope.plane.stored.StoredSource;
import planescope.testing.Kinds;

class ObjectHistoryTest {
  private final ObjectHistory history = new ObjectHistory();
  private final Catalog catalog =
      Wiring.planes(StoredSource.sample(true)).open(PlanePath.of("sample"));

  private ObjectRef ref(String name) {
    return new ObjectRef(catalog, Kinds.WIDGETS, new ObjectName("", name));
  }

  private static Resource version(int number, String body) {
    return new Resource(
        Json.parse("{\"metadata\": {\"resourceVersion\": \"%d\"}, %s}".formatted(number, body)));
  }

  @Test
  void aBusyStatusDoesNotPushOutAChangeToTheSpec() {
    history.note(ref("a"), version(1, "\"spec\": 1"));
    IntStream.range(2, 100)
        .forEach(i -> history.note(ref("a"), version(i, "\"spec\": 2, \"status\": " + i)));
    history.note(ref("a"), version(50, "\"spec\": 3"));
    assertThat(history.of(ref("a")))
        .hasSize(ObjectHistory.MAX_VERSIONS)
        .extracting(ObjectHistory.Version::resourceVersion)
        .startsWith("1", "2")
        .endsWith("98", "99");
  }

  @Test
  void theObjectsUsedLongestAgoGiveWayButNeverToAList() {
    var large = "\"spec\": \"" + "x".repeat(1_000_000) + "\"";
    IntStream.range(0, 20).forEach(i -> history.note(ref("watched-" + i), version(1, large)));
    IntStream.range(0, 20).forEach(i -> history.noteIfRoom(ref("listed-" + i), version(1, large)));
    assertThat(history.of(ref("watched-0"))).isEmpty();
    assertThat(history.of(ref("watched-10"))).hasSize(1);
    assertThat(history.of(ref("listed-0"))).isEmpty();
  }
}
