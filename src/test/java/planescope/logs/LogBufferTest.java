package planescope.logs;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LogBufferTest {
  @Test
  void holdsNoMoreThanItsLimitOfLines() {
    var buffer = new LogBuffer();
    IntStream.range(0, 3 * LogBuffer.MAX_LINES)
        .forEach(_ -> buffer.add(new LogLine(Instant.EPOCH, "", "")));
    assertThat(buffer.matching("").total()).isEqualTo(LogBuffer.MAX_LINES);
  }

  @Test
  void keepsTheNewestLinesWhicheverCameFirstAndDoesNotSearchALoneSourcesName() {
    var buffer = new LogBuffer();
    buffer.add(new LogLine(Instant.EPOCH.plusSeconds(1), "nginx", "panic"));
    IntStream.range(0, LogBuffer.MAX_LINES)
        .forEach(_ -> buffer.add(new LogLine(Instant.EPOCH, "nginx", "old")));
    assertThat(buffer.matching("").lines().getLast().text()).isEqualTo("panic");
    assertThat(buffer.matching("nginx").lines()).isEmpty();
  }
}
