package planescope.views.kinds;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.Kind;
import planescope.testing.Kubeconfigs;
import planescope.testing.ManualTasks;
import planescope.testing.Shop;
import planescope.testing.Sources;

class KindsViewModelTest {
  private final ManualTasks tasks = new ManualTasks();
  @TempDir Path home;

  @Test
  void aShortNameFindsItsKindFirst() {
    try (var shop = new Shop(home);
        var model = new KindsViewModel(tasks, shop.workbench.planes(), Shop.PLANE)) {
      tasks.until(
          () -> assertThat(model.matching("cm")).extracting(Kind::name).startsWith("ConfigMap"));
      tasks.until(() -> assertThat(model.descriptionProperty().get()).contains("v1."));
    }
  }

  @Test
  void aServerThatDoesNotAnswerIsUnreachableRatherThanEmpty() {
    try (var sources = new Sources();
        var model =
            new KindsViewModel(
                tasks,
                sources.tree(Kubeconfigs.write(home, "https://127.0.0.1:1", "unused")),
                Shop.PLANE)) {
      tasks.until(
          () ->
              assertThat(model.stateProperty().get())
                  .isInstanceOf(KindsViewModel.Unreachable.class));
    }
  }
}
