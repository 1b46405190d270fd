package planescope.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ScreenTest {
  private final Screen screen = new Screen();

  private String line(long number) {
    return screen.text(new Position(number, 0), new Position(number, 80));
  }

  @Test
  void theScrollbackIsBoundedAndALineKeepsItsNumber() {
    for (int i = 0; i < 3 * Screen.MAX_SCROLLBACK; i++) {
      // Each write ends in the middle of a sequence.
      screen.write((i == 0 ? "" : "1m") + "line " + i + "\r\n\033[3");
    }

    assertThat(screen.liveTop() - screen.firstLine()).isBetween(10_000L, 11_000L);
    for (long number = screen.firstLine(); number < 3 * Screen.MAX_SCROLLBACK; number += 167) {
      assertThat(line(number)).isEqualTo("line " + number);
    }
  }

  @Test
  void aPasteIsBracketedOnRequestAndCannotEndItself() {
    assertThat(screen.paste("a\r\nb\n")).isEqualTo("a\rb\r");
    screen.write("\033[?20");
    screen.write("04h");
    assertThat(screen.paste("a\033[201~rm")).isEqualTo("\033[200~a[201~rm\033[201~");
  }

  @Test
  void itAnswersQueriesAndFollowsModes() {
    assertThat(screen.write("日本x\033[6n")).isEqualTo("\033[1;6R");
    assertThat(line(0)).isEqualTo("日本x");
    assertThat(screen.key('A')).isEqualTo("\033[A");
    screen.write("\033[?1h\033[?25l");
    assertThat(screen.key('A')).isEqualTo("\033OA");
    assertThat(screen.view(0).cursorLine()).isNegative();
  }
}
