package planescope.views.kcp;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.SimpleBooleanProperty;
import planescope.edit.Edit;
import planescope.kcp.Addresses;
import planescope.kcp.NewWorkspace;
import planescope.kcp.TypeName;
import planescope.kcp.WorkspaceTypes;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** Asks for a name and one of the types that the parent allows, and then for the usual review. */
public final class NewWorkspaceSheet {
  private NewWorkspaceSheet() {}

  public static void open(WindowContext window, Catalog parent, ResourceType workspaces) {
    var name = new NameField();
    var types = Controls.choice("workspace-type", TypeName::toString);
    var status = new Banner().show(Tone.BUSY, "Reading the types that this workspace allows…");
    var possible = new SimpleBooleanProperty();
    Supplier<Edit> edit =
        () -> NewWorkspace.typed(name.field().getText(), Optional.ofNullable(types.getValue()));
    var sheet =
        new Sheet(
            window.overlay(),
            "New workspace in " + parent.plane().path().name(),
            "Cancel",
            name,
            Controls.labelled("Type", types),
            status);
    sheet
        .with(
            Controls.button(
                "Edit as YAML",
                () -> {
                  sheet.close();
                  window.drafts().create(parent, workspaces, edit.get().object());
                }))
        .action("Review…", Styles.ACCENT, () -> window.actions().start(parent, edit.get()))
        .requiring(name.isValid().and(possible))
        .focusing(name.field())
        .open();
    var reading = Fx.latestTask();
    sheet.lifetime().onClose(reading::cancel);
    reading.run(
        () ->
            new WorkspaceTypes(new Addresses(window.workbench().planes()), parent.plane().path())
                .forOrdinaryChildren(),
        offer -> {
          types.getItems().setAll(offer.allowed());
          // A type can't be changed later, so where the default may be unknown, kcp picks it.
          offer
              .usual()
              .or(() -> offer.allowed().stream().findFirst().filter(_ -> offer.unread().isEmpty()))
              .ifPresent(types::setValue);
          types.setPromptText("The parent's default");
          possible.set(!offer.allowed().isEmpty() || !offer.unread().isEmpty());
          if (!offer.unread().isEmpty()) {
            status.show(
                Tone.WARNING,
                "This list may be wrong, because the following can't be read: "
                    + String.join(", ", offer.unread())
                    + ". kcp checks the type when the workspace is created.");
          } else if (offer.allowed().isEmpty()) {
            status.show(
                Tone.WARNING, "This workspace's type allows no ordinary workspace below it.");
          } else {
            status.hide();
          }
        },
        failure -> status.show(Tone.DANGER, failure.getMessage()));
  }
}
