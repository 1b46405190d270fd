package planescope.migration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import planescope.versions.map.Basis;
import planescope.versions.map.Mapping;
import planescope.versions.map.Transform;

/** The kept examples of a migration's files open whole. */
class MigrationFormatsTest {
  private static final Path EXAMPLES = Path.of("src/test/resources/formats");

  @Test
  void aMigrationAndItsBackupOfVersionOneOpenWhole() {
    var migrations = new Migrations(EXAMPLES, "kubeconfig:config", Assertions::fail);

    var record = migrations.unfinished().getFirst();
    var backup = migrations.backups().find(record.backups().getFirst()).orElseThrow();

    assertThat(record.fits(backup.definition())).isTrue();
    assertThat(record.isOutdatedBy(backup.definition())).isFalse();
    assertThat(record.plan().getFirst().mapping().entries())
        .containsExactly(
            new Mapping.Entry("days", Optional.of("retention"), Transform.NONE, Basis.CHOSEN));
    assertThat(backup.describe()).isEqualTo("1 Queue in v1 and v1alpha1");
    try (var contents = migrations.backups().open(backup);
        var log = RewriteLog.read(EXAMPLES.resolve("migrations/migration-1.log"))) {
      assertThat(contents.find("v1alpha1", "queue-1").orElseThrow().text("days")).isEqualTo("30");
      assertThat(
              List.of(
                  log.isRewritten("queue-1"), log.isAccepted("queue-1"), log.isAccepted("queue-2")))
          .containsExactly(true, false, true);
    }
  }
}
