package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.action.Confirmation;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.edit.Edit;
import planescope.model.Kind;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.plane.Write;
import planescope.plane.live.net.Request;
import planescope.testing.App;
import planescope.testing.ResizeAction;
import planescope.testing.Shop;
import planescope.testing.Values;
import planescope.testing.Waiting;
import planescope.views.common.Controls;
import planescope.views.common.Navigator;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowFeatures;
import planescope.workbench.Workbench;

/** An action and a detail tab that the product does not know, each added to one list. */
class PlugInTest {
  @TempDir Path home;

  private static final class SizeTab implements DetailTab {
    @Override
    public String title() {
      return "Measures";
    }

    @Override
    public Content open(WindowContext window, Navigator navigator, ObjectRef ref, Kind kind) {
      var label = Controls.label("");
      return new Content() {
        @Override
        public Node node() {
          return label;
        }

        @Override
        public void show(PlaneObject object) {
          label.setText("The size is " + object.object().text("spec", "size") + ".");
        }
      };
    }
  }

  /** Waits for a controller that never answers. */
  private static final class NudgeAction implements ObjectAction {
    @Override
    public Label label() {
      return new Label("Nudge", "Nudged", "in", "bell", false);
    }

    @Override
    public boolean appliesTo(Kind kind) {
      return true;
    }

    @Override
    public void plan(Request request, Plan plan) {
      for (var each : request.objects()) {
        var patch = Values.yaml("spec: {colour: gold}");
        plan.edit(each.ref(), new Edit.Patch(each.type(), each.object(), patch, Write.MANAGER))
            .confirmedBy(Confirmation.Waiting::new);
      }
    }
  }

  private static App start(Shop shop, ObjectAction action) {
    var all = Features.all();
    var own = shop.workbench;
    return new App(
        new Workbench(
            own.planes(),
            own.views(),
            own.inspectors(),
            List.of(action),
            own.pauses(),
            own.judge(),
            own.monitor(),
            own.history(),
            own.versionAdvice(),
            own.writes(),
            own.journal(),
            own.migrations(),
            own.corrections(),
            own.draftFiles(),
            own.storedDrafts(),
            own.files(),
            own.storageWarnings(),
            own.errors(),
            own.settings(),
            own.namespaces(),
            own.snapshots(),
            own.readOnly(),
            own.start(),
            own.other()),
        new WindowFeatures(
            all.pages(),
            List.of(new SizeTab()),
            all.objectTools(),
            all.planeCommands(),
            all.banners(),
            all.guides(),
            all.intentHandlers(),
            all.windowTools()));
  }

  @Test
  void anActionReachesTheHeaderGoToAndTheJournalAndATabFollowsItsObject() {
    try (var shop = new Shop(home);
        var app = start(shop, new ResizeAction())) {
      app.seesRows("one", "two").click("#rows", "one").click("Measures").sees("The size is 1.");
      app.click("Resize…").type("4").press(KeyCode.ENTER).sees("1 → 4").click("Resize in test");
      app.sees("The size is 4.");

      app.click("#rows", "one")
          .press(KeyCode.SHORTCUT, KeyCode.A)
          .goTo("resize the sel", "Resize the selected rows");
      app.type("9").press(KeyCode.ENTER).click("Resize 2 in test").sees("Resized 2 Widgets.");

      app.press(KeyCode.SHORTCUT, KeyCode.J)
          .sees("Resize 2 Widgets in test")
          .click("Revert the entry…");
      app.click("Revert 2 in test").sees("Reverted 2 Widgets.");
      assertThat(List.of(shop.one, shop.two))
          .map(path -> shop.admin.get(path).text("spec", "size"))
          .containsExactly("4", "2");
    }
  }

  @Test
  void quittingAsksWhileAJobRuns() {
    try (var shop = new Shop(home);
        var app = start(shop, new NudgeAction())) {
      app.click("#rows", "one").click("Nudge…").click("Nudge in test").sees("Waiting for 1 object");

      app.press(KeyCode.SHORTCUT, KeyCode.Q)
          .sees("Quit with 1 running job?", "Nudge Widget")
          .click("Keep waiting");
      app.goTo("stop waiting", "Stop waiting: Nudge").noLongerSees("Waiting for");
      app.press(KeyCode.SHORTCUT, KeyCode.Q);
      Waiting.eventually(() -> assertThat(App.onFx(app.stage()::isShowing)).isFalse());
    }
  }
}
