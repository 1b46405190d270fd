package planescope.views.palette;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.testing.Kinds;
import planescope.testing.ManualTasks;
import planescope.testing.Shop;
import planescope.views.common.Choice;
import planescope.views.common.Command;
import planescope.views.common.Pins;

class PaletteViewModelTest {
  private final ManualTasks tasks = new ManualTasks();
  private final List<Place> visited = new ArrayList<>();
  @TempDir Path home;

  private PaletteViewModel open(Shop shop) {
    var context =
        new PaletteContext(
            Optional.of(shop.widgets()),
            Optional.empty(),
            List.of(Command.of("Water the plants", () -> {})),
            visited::add,
            _ -> {});
    return new PaletteViewModel(
        tasks, shop.workbench, new Pins(shop.workbench.settings(), "test"), context);
  }

  @Test
  void aCommandIsFoundAtOnceAndAnObjectOnceTypingPauses() {
    try (var shop = new Shop(home);
        var model = open(shop)) {
      model.setTyped("water");
      assertThat(model.choicesProperty().get())
          .extracting(Choice::title)
          .containsExactly("Water the plants");

      shop.workbench.planes().open(Shop.PLANE).all();
      model.setTyped("widget/tw");
      tasks.settle();
      assertThat(model.choicesProperty().get()).extracting(Choice::title).doesNotContain("two");
      tasks.advance(Duration.ofSeconds(1));
      tasks.settle();
      model.choicesProperty().get().getFirst().action().run();
      assertThat(visited)
          .containsExactly(
              Place.of(Shop.PLANE, Kinds.WIDGETS.id(), new ObjectName(shop.namespace, "two")));
    }
  }
}
