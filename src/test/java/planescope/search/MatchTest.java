package planescope.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MatchTest {
  @Test
  void aWordOfATitleComesBeforeAPartOfAWord() {
    assertThat(Match.rankTitle("Versions", "Show versions"))
        .isLessThan(Match.rankTitle("Versions", "Trim storedVersions to v1…"));
    assertThat(Match.rankTitle("Versions", "Trim storedVersions to v1…")).isNotEqualTo(Match.NONE);
  }
}
