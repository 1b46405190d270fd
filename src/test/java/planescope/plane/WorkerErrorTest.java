package planescope.plane;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Failures.assertFails;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import planescope.cli.Wiring;
import planescope.plane.PlaneException.Reason;
import planescope.plane.source.PlaneSource;
import planescope.plane.stored.StoredSource;
import planescope.plane.tree.PlaneWalk;
import planescope.testing.FaultyPlane;
import planescope.testing.Kubeconfigs;
import planescope.testing.Ports;
import planescope.testing.Sources;
import planescope.testing.UnexpectedErrors;
import planescope.testing.Values;

/** Whoever waits for a worker hears of its Error. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkerErrorTest {
  @AutoClose private final PlaneSource sample = StoredSource.sample(true);
  @AutoClose private final Sources sources = new Sources();
  private final String root = sample.contents().roots().getFirst().name();

  @Test
  void aWalkCountsThePlaneAsUnreadAndGoesOn() {
    UnexpectedErrors.expect(StackOverflowError.class);
    var coverage =
        PlaneWalk.everywhere(Wiring.planes(sample))
            .run(
                PlanePath.of(root),
                catalog -> {
                  if (catalog.plane().path().steps().isEmpty()) {
                    throw new StackOverflowError();
                  }
                },
                _ -> {});

    assertThat(coverage.planes()).hasSizeGreaterThan(1);
    assertThat(coverage.unread()).anyMatch(unread -> unread.why().contains("StackOverflowError"));
  }

  @Test
  void aDiscoveryFailsAndCanBeTriedAgain() {
    UnexpectedErrors.expect(LinkageError.class);
    var catalog = new Catalog(FaultyPlane.failingOnce(sample.open(root), "discover"), List.of());

    assertFails(catalog::all, Reason.INTERNAL, "LinkageError");
    assertThat(catalog.all().kinds()).isNotEmpty();
  }

  @Test
  void aLoginFailsItsRequests(@TempDir Path folder) {
    UnexpectedErrors.expect(LinkageError.class);
    var plugin = Values.script(folder.resolve("plugin"), "exit 1");
    var user = "exec: {apiVersion: client.authentication.k8s.io/v1, command: '" + plugin + "'}";
    var file =
        Values.write(
            folder.resolve("kubeconfig"),
            Kubeconfigs.text(
                Kubeconfigs.trusting("https://127.0.0.1:" + Ports.free(1).getFirst()), user));
    var source = sources.of(List.of(file), Map.of(), true);
    source.onLogin(
        (_, _, _) -> {
          throw new LinkageError();
        });

    assertFails(source.open("test")::serverVersion, Reason.INTERNAL, "LinkageError");
  }
}
