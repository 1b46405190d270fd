package planescope.views.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.nav.Place;
import planescope.testing.Admin;
import planescope.testing.Kinds;
import planescope.testing.ManualTasks;
import planescope.testing.Shop;

class TableViewModelTest {
  private final ManualTasks tasks = new ManualTasks();
  @TempDir Path home;

  private void shows(TableViewModel model, String... names) {
    tasks.until(
        () ->
            assertThat(model.snapshotProperty().get().rows())
                .extracting(row -> row.name().name())
                .containsExactly(names));
  }

  @Test
  void rowsFollowTheServerTheFilterAndTheSelector() {
    try (var shop = new Shop(home);
        var model = new TableViewModel(tasks, shop.workbench, shop.widgets())) {
      shows(model, "one", "two");
      model.setFilter("tw");
      shows(model, "two");
      model.setFilter("");
      shop.admin.patch(shop.one, "metadata: {labels: {tier: web}}");
      model.setLabels("tier=web");
      shows(model, "one");
      shop.admin.send("DELETE", shop.one, "").ok();
      shows(model);
    }
  }

  @Test
  void aKindThatIsNotServedIsFoundOnceItAppears() {
    var group = Admin.unique("late") + ".test";
    try (var shop = new Shop(home);
        var model =
            new TableViewModel(
                tasks, shop.workbench, Place.of(Shop.PLANE).showing("parcels." + group))) {
      tasks.until(
          () -> assertThat(model.lookupProperty().get()).isInstanceOf(KindLookup.NotServed.class));

      shop.admin.redefine(Kinds.crd(group, "Parcel", "v1", "v2"));
      tasks.until(
          () -> {
            shop.workbench.planes().open(Shop.PLANE).refresh();
            assertThat(model.found()).isPresent();
          });
      // The server prefers v2, but the objects are stored in v1.
      assertThat(model.versionProperty().get()).isEqualTo("v1");
    }
  }
}
