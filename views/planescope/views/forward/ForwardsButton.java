package planescope.views.forward;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import planescope.support.Words;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/**
 * Counts the open port forwards in the top bar, and lists them. It takes no room while there is
 * none.
 */
public final class ForwardsButton extends Button {
  public ForwardsButton(WindowContext window) {
    setId("forwards");
    setMinWidth(44);
    getStyleClass().add(Styles.FLAT);
    setOnAction(_ -> openList(window));
    window
        .forwards()
        .entries()
        .subscribe(
            entries -> {
              boolean isFailing =
                  entries.stream().anyMatch(entry -> !entry.status().failure().isEmpty());
              Controls.show(this, !entries.isEmpty());
              setText(Words.count(entries.size(), "forward"));
              setGraphic(isFailing ? Tone.DANGER.icon() : Tone.INFO.icon(Feather.SHARE_2));
            });
  }

  public static List<Command> commands(WindowContext window) {
    return window.forwards().entries().get().isEmpty()
        ? List.of()
        : List.of(Command.of("Show port forwards", () -> openList(window)));
  }

  private static void openList(WindowContext window) {
    var sheet = new Sheet(window.overlay(), "Port forwards", "Close").wide();
    sheet
        .add(
            ForwardRow.list(window, _ -> true, sheet.lifetime()),
            Controls.wrapped(
                "Any program on this computer can use these ports. They close when you quit.",
                "muted"))
        .open();
  }
}
