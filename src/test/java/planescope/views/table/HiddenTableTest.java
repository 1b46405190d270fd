package planescope.views.table;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.plane.watch.Freshness;
import planescope.support.Tasks;
import planescope.table.TableSnapshot;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Front;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.views.common.Fx;

class HiddenTableTest {
  private final ApiServer server = ApiServer.shared();
  @AutoClose private final Front front = Front.before(server);
  @TempDir Path home;

  /** The wait for a hidden table is over at once. */
  private record Hurried(Tasks real) implements Tasks {
    @Override
    public Runnable run(Runnable work) {
      return real.run(work);
    }

    @Override
    public void deliver(Runnable action) {
      real.deliver(action);
    }

    @Override
    public Runnable after(Duration delay, Runnable action) {
      return real.after(delay.equals(TableViewModel.MAX_HIDDEN) ? Duration.ZERO : delay, action);
    }
  }

  @Test
  void aHiddenTableGivesUpItsWatchAndCatchesUpWhenItIsShown() {
    var namespace = server.admin().newNamespace();
    var first = server.admin().create(Kinds.widget(namespace, "first", "{}"));
    try (var app =
        new App(
            home,
            "--kubeconfig",
            Kubeconfigs.write(home, front.url(), server.token("admin")).toString())) {
      var place =
          Place.of(PlanePath.of("test"), Kinds.WIDGETS.id(), new ObjectName(namespace, "first"))
              .withoutObject()
              .inNamespace(namespace);
      var model = App.onFx(() -> new TableViewModel(new Hurried(Fx.TASKS), app.workbench(), place));
      Supplier<TableSnapshot> shown = () -> App.onFx(() -> model.snapshotProperty().get());
      eventually(() -> assertThat(shown.get().freshness()).isEqualTo(new Freshness.Live()));

      App.doOnFx(() -> model.setShown(false));
      eventually(() -> assertThat(shown.get().freshness()).isEqualTo(new Freshness.Loading()));
      server.admin().delete(first);
      server.admin().create(Kinds.widget(namespace, "second", "{}"));
      eventually(() -> assertThat(front.openWatches()).isZero());
      assertThat(shown.get().rows()).extracting(row -> row.name().name()).containsExactly("first");

      App.doOnFx(() -> model.setShown(true));
      eventually(
          () ->
              assertThat(shown.get().rows())
                  .extracting(row -> row.name().name())
                  .containsExactly("second"));
      App.doOnFx(model::close);
    }
  }
}
