package planescope.views.insight;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import planescope.insight.Action;
import planescope.insight.Intent;
import planescope.pause.PauseOrder;
import planescope.plane.Catalog;
import planescope.plane.PlanePath;
import planescope.views.access.AccessSheet;
import planescope.views.audit.CompareSheet;
import planescope.views.audit.SnapshotSheet;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Navigator;
import planescope.views.common.SaveSheet;
import planescope.views.common.Tone;
import planescope.views.draft.Desk;
import planescope.views.kcp.NewMountSheet;
import planescope.views.pause.PauseSheet;

/** Carries out what a panel's buttons and links ask for. */
public record Intents(Desk desk, Navigator navigator) {
  public void run(Intent intent) {
    switch (intent) {
      case Intent.Open(var place) -> navigator.go(place);
      case Intent.Copy(var text) -> {
        Controls.copy(text);
        desk.overlay().toast(Tone.GOOD, "Copied.");
      }
      case Intent.Change(var plane, var edit) -> desk.edits().start(catalog(plane), edit);
      case Intent.SetPause(var plane, var kind, var name, boolean pause, var how) ->
          PauseSheet.open(
              desk,
              new PauseOrder(
                  List.of(new PauseOrder.Target(catalog(plane), kind, name)), pause, how, false));
      case Intent.Save(var title, var name, var text) ->
          SaveSheet.ofText(desk.overlay(), title, name, text).open();
      case Intent.CheckAccess(var plane, boolean isGroup, var subject) ->
          AccessSheet.open(desk.overlay(), catalog(plane), isGroup, subject);
      case Intent.TakeSnapshot(var plane) -> SnapshotSheet.open(desk, plane);
      case Intent.Compare(var plane) -> new CompareSheet(desk, plane).open();
      case Intent.NewMount(var plane) -> new NewMountSheet(desk, catalog(plane)).open();
    }
  }

  private Catalog catalog(PlanePath plane) {
    return desk.workbench().planes().open(plane);
  }

  /** Why this can't be done now, if it can't. */
  Optional<String> obstacle(Intent intent) {
    return intent instanceof Intent.Writing writing
        ? desk.workbench().whyReadOnly(writing.plane())
        : Optional.empty();
  }

  Node button(Action action) {
    var button = Controls.button(action.label(), () -> run(action.intent()), Styles.SMALL);
    return obstacle(action.intent()).map(why -> Controls.disabled(button, why)).orElse(button);
  }

  public List<Command> commands(List<Action> actions) {
    return actions.stream()
        .filter(action -> obstacle(action.intent()).isEmpty())
        .map(action -> Command.of(action.label(), () -> run(action.intent())))
        .toList();
  }
}
