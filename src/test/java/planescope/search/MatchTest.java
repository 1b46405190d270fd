package planescope.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class MatchTest {
  @Test
  void aWordOfATitleComesBeforeAPartOfAWord() {
    assertThat(Match.rank("Versions", List.of("Show versions")))
        .isLessThan(Match.rank("Versions", List.of("Trim storedVersions to v1…")));
    assertThat(Match.rank("Versions", List.of("Trim storedVersions to v1…")))
        .isNotEqualTo(Match.NONE);
  }
}
