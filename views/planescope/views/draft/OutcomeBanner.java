package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import planescope.edit.Outcome;
import planescope.edit.assist.Analysis;
import planescope.edit.assist.ServerProblem;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** Above an editor: how its last save ended, for as long as that still holds. */
final class OutcomeBanner {
  private final Banner banner = new Banner();

  /** Whether it speaks of marks in the text, and ends with the last of them. */
  private boolean followsMarks;

  /** Whether it speaks of text that can't be read, and ends once it can. */
  private boolean followsSyntax;

  Node node() {
    return banner;
  }

  /** {@code marks} are the errors that the editor lists, which are not repeated here. */
  void show(Outcome outcome, List<ServerProblem> marks, Consumer<String> migrate) {
    var buttons = new ArrayList<Node>();
    var message = outcome.describe();
    followsMarks = false;
    if (outcome instanceof Outcome.Refused refused) {
      var safe = refused.safeVersion();
      safe.ifPresent(
          version ->
              buttons.add(
                  Controls.button(
                      "Move my changes to " + version + "…",
                      () -> migrate.accept(version),
                      Styles.SMALL)));
      followsMarks = safe.isEmpty() && marks.stream().anyMatch(mark -> mark.problem().isError());
      message = "Not saved. " + (followsMarks ? "Fix the errors that are marked below." : message);
    }
    show(outcome instanceof Outcome.Unchanged ? Tone.INFO : Tone.DANGER, message, buttons);
  }

  void showUnreadable() {
    followsMarks = false;
    show(Tone.DANGER, "Not saved. Fix the YAML that is marked below.", new ArrayList<>());
    followsSyntax = true;
  }

  void note(String message) {
    followsMarks = false;
    show(Tone.INFO, message, new ArrayList<>());
  }

  private void show(Tone tone, String message, List<Node> buttons) {
    followsSyntax = false;
    buttons.add(Controls.iconButton("Dismiss", Feather.X, this::hide));
    banner.show(tone, message, buttons.toArray(Node[]::new));
  }

  void onAnalysis(Analysis analysis) {
    if ((followsMarks && analysis.serverErrors() == 0)
        || (followsSyntax && analysis.text().wholeObject().isPresent())) {
      hide();
    }
  }

  void hide() {
    followsMarks = false;
    banner.hide();
  }
}
