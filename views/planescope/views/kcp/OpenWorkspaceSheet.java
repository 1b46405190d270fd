package planescope.views.kcp;

import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.LatestTask;
import planescope.kcp.Addresses;
import planescope.plane.Catalog;
import planescope.plane.PlanePath;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** Goes to any workspace on the current context's server. */
public final class OpenWorkspaceSheet {
  private final LatestTask opening = Fx.latestTask();
  private final Banner status = new Banner();
  private final Consumer<PlanePath> enter;
  private final Sheet sheet;

  public OpenWorkspaceSheet(WindowContext window, Catalog here, Consumer<PlanePath> enter) {
    this.enter = enter;
    var addresses = new Addresses(window.workbench().planes());
    var near = here.plane().path();
    var path = Controls.field("workspace-path", "root:team:app", "");
    var open =
        Controls.button(
            "Open",
            () -> {
              var typed = path.getText();
              find(
                  () ->
                      typed.strip().equals("~")
                          ? addresses.home(near)
                          : addresses.open(near, typed));
            },
            Styles.ACCENT);
    var home =
        Controls.button(
            "Open or create my home workspace",
            Feather.HOME,
            () -> find(() -> addresses.home(near)));
    this.sheet =
        new Sheet(
                window.overlay(),
                "Open a workspace in " + near.root(),
                "Cancel",
                Controls.labelled("Path, or logical cluster name", path),
                Controls.row(
                    "workspace-offers",
                    Controls.button(
                        "Open root",
                        Feather.LAYERS,
                        () -> find(() -> addresses.open(near, "root"))),
                    here.plane().writer().isEmpty()
                        ? Controls.disabled(
                            home,
                            "Opening a home workspace can create it, which read-only mode does not allow.")
                        : home),
                status)
            .with(open)
            .requiring(path.textProperty().isNotEmpty())
            .focusing(path);
    Controls.show(home, here.plane().origin().isServer());
    sheet.lifetime().onClose(opening::cancel);
  }

  public void open() {
    sheet.open();
  }

  private void find(Supplier<PlanePath> plane) {
    status.show(Tone.BUSY, "Asking the server…");
    opening.run(
        plane,
        found -> {
          sheet.close();
          enter.accept(found);
        },
        failure -> status.show(Tone.DANGER, failure.getMessage()));
  }
}
