package planescope.pause;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.ZonedDateTime;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowEndTest {
  private static final ZonedDateTime NOW =
      ZonedDateTime.parse("2031-03-04T15:30:00+01:00[Europe/Berlin]");

  @ParameterizedTest
  @CsvSource({
    "2h,2031-03-04T16:30:00Z",
    "1h 30m,2031-03-04T16:00:00Z",
    "3d,2031-03-07T14:30:00Z",
    "18:00,2031-03-04T17:00:00Z",
    "9:00,2031-03-05T08:00:00Z",
    "2031-04-01 18:00,2031-04-01T16:00:00Z",
    "2031-03-05T10:00:00-05:00,2031-03-05T15:00:00Z"
  })
  void readsWhatPeopleType(String typed, Instant end) {
    assertThat(WindowEnd.parse(typed, NOW, NOW.toInstant())).isEqualTo(end);
  }

  @ParameterizedTest
  @CsvSource({
    "'',needs an end",
    "2,is not a duration",
    "25:00,is not a duration",
    "2031-02-30 10:00,is not a duration",
    "0h,in the past",
    "2030-03-04 18:00,in the past",
    "999999d,more than a year"
  })
  void refusesTheRestByName(String typed, String why) {
    assertThatThrownBy(() -> WindowEnd.parse(typed, NOW, NOW.toInstant()))
        .hasMessageContaining(why);
  }
}
