package planescope.views.core;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import planescope.panel.Intent;
import planescope.panel.PanelButton;
import planescope.plane.Catalog;
import planescope.plane.PlanePath;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Navigator;
import planescope.views.common.SaveSheet;
import planescope.views.common.Tone;

/** Carries out what a panel's buttons and links ask for. */
public record Intents(WindowContext window, Navigator navigator) {
  public void run(Intent intent) {
    switch (intent) {
      case Intent.Open(var place) -> navigator.go(place);
      case Intent.Run(var action) -> action.run();
      case Intent.RunWrite(var _, var action) -> action.run();
      case Intent.Copy(var text) -> {
        Controls.copy(text);
        window.overlay().toast(Tone.GOOD, "Copied.");
      }
      case Intent.Change(var plane, var edit) -> window.actions().start(catalog(plane), edit);
      case Intent.NewObject(var plane, var type, var name) ->
          window.drafts().create(catalog(plane), type, name);
      case Intent.Act(var verb, var object, var answers) ->
          window
              .actions()
              .start(window.actions().named(verb), object.catalog(), List.of(object), answers);

      case Intent.Start(var action, var catalog) ->
          window.actions().start(action, catalog, List.of(), Map.of());
      case Intent.Save(var title, var name, var text) ->
          SaveSheet.ofText(window.overlay(), title, name, text).open();
      default ->
          window.features().intentHandlers().stream()
              .filter(handler -> handler.type().isInstance(intent))
              .findFirst()
              .orElseThrow()
              .run(this, intent);
    }
  }

  private Catalog catalog(PlanePath plane) {
    return window.workbench().planes().open(plane);
  }

  /** Why this can't be done now, if it can't. */
  Optional<String> obstacle(Intent intent) {
    return intent instanceof Intent.Writing writing
        ? window.workbench().whyReadOnly(writing.plane())
        : Optional.empty();
  }

  public Node button(PanelButton action) {
    var button = Controls.button(action.label(), () -> run(action.intent()), Styles.SMALL);
    return obstacle(action.intent()).map(why -> Controls.disabled(button, why)).orElse(button);
  }

  public List<Command> commands(List<PanelButton> actions) {
    return actions.stream()
        .filter(action -> obstacle(action.intent()).isEmpty())
        .map(action -> Command.of(action.label(), () -> run(action.intent())))
        .toList();
  }
}
