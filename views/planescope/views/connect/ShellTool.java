package planescope.views.connect;

import java.util.List;
import planescope.plane.ObjectRef;
import planescope.support.Words;
import planescope.terminal.Container;
import planescope.terminal.ShellSession;
import planescope.views.common.Command;
import planescope.views.common.Fx;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowFeatures;
import planescope.views.terminal.TerminalPage;

/** Opens a shell in the container that kubectl exec would choose. */
public final class ShellTool implements WindowFeatures.ObjectTool {
  @Override
  public List<Command> on(WindowContext window, List<ObjectRef> objects) {
    if (objects.size() != 1
        || !ConnectTab.hasPods(objects.getFirst().type().id())
        || !objects.getFirst().plane().origin().isServer()) {
      return List.of();
    }
    var ref = objects.getFirst();
    return List.of(
        Command.of(
                "Open a shell in " + Words.shortenInTheMiddle(ref.name().name(), 48),
                () -> open(window, ref))
            .unless(ConnectTab.whyNot(window, ref, ConnectTab.TO_EXEC)));
  }

  private static void open(WindowContext window, ObjectRef ref) {
    Fx.latestTask()
        .run(
            () ->
                ref.read()
                    .flatMap(
                        subject ->
                            Container.below(subject).stream()
                                .filter(Container::isRunning)
                                .findFirst()),
            found ->
                found.ifPresentOrElse(
                    container ->
                        TerminalPage.open(
                            window, ref.plane(), container, ShellSession.USUAL_COMMAND),
                    () -> window.overlay().toast(Tone.WARNING, ref + " has no running container.")),
            failure -> window.overlay().toast(Tone.DANGER, failure.getMessage()));
  }
}
