package planescope.views.object;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.plane.ObjectRef;
import planescope.testing.Kinds;
import planescope.testing.ManualTasks;
import planescope.testing.Shop;
import planescope.testing.Values;
import planescope.testing.Workloads;

class ObjectViewModelTest {
  private final ManualTasks tasks = new ManualTasks();
  @TempDir Path home;

  private ObjectViewModel open(Shop shop, ResourceType type, String name) {
    return new ObjectViewModel(
        tasks,
        new ObjectRef(
            shop.workbench.planes().open(Shop.PLANE), type, new ObjectName(shop.namespace, name)));
  }

  @Test
  void followsAnObjectUntilItIsDeleted() {
    try (var shop = new Shop(home);
        var model = open(shop, Kinds.WIDGETS, "one")) {
      assertThat(model.stateProperty().get()).isEqualTo(new ObjectViewModel.Loading());
      shop.admin.patch(shop.one, "spec: {size: 7}");
      tasks.until(
          () ->
              assertThat(model.object().map(object -> object.text("spec", "size"))).contains("7"));
      new Workloads(shop.admin, shop.namespace).warn(shop.one, "Nudged", "Someone nudged it.");
      tasks.until(
          () ->
              assertThat(model.eventsProperty().get().newestFirst())
                  .extracting(event -> event.text("reason"))
                  .containsExactly("Nudged"));

      shop.admin.send("DELETE", shop.one, "").ok();
      tasks.until(
          () -> assertThat(model.stateProperty().get()).isEqualTo(new ObjectViewModel.Absent()));
    }
  }

  @Test
  void offersASecretWithItsValuesMasked() {
    try (var shop = new Shop(home);
        var model = open(shop, Kinds.SECRETS, "db")) {
      shop.admin.apply(
          "{apiVersion: v1, kind: Secret, metadata: {name: db, namespace: %s}, stringData: {pw: hunter22}}"
              .formatted(shop.namespace));
      tasks.until(() -> assertThat(model.object()).isPresent());

      var state = (ObjectViewModel.Present) model.stateProperty().get();
      assertThat(state.masked().json().toString())
          .doesNotContain("hunter22", Values.base64("hunter22"));
    }
  }
}
