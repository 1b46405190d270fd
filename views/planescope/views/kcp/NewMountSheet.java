package planescope.views.kcp;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.regex.Pattern;
import javafx.scene.control.ComboBox;
import planescope.async.LatestTask;
import planescope.kcp.Addresses;
import planescope.kcp.NewWorkspace;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;

/** Asks for a name and a mount object, and then for the usual review. */
public final class NewMountSheet {
  /** Groups of Kubernetes' and kcp's own kinds, none of which has a mount's status. */
  private static final Pattern OWN_GROUPS =
      Pattern.compile("[^.]*|.*\\.k8s\\.io|(apis|tenancy|core|topology|cache)\\.kcp\\.io");

  private final WindowContext window;
  private final Catalog parent;
  private final NameField name = new NameField();
  private final ComboBox<Kind> kinds =
      Controls.choice("mount-kind", kind -> kind.name() + " (" + kind.id().group() + ")");
  private final ComboBox<Resource> objects =
      Controls.choice("mount-object", NewMountSheet::describe);
  private final Banner status = new Banner();
  private final LatestTask working = Fx.latestTask();
  private final Sheet sheet;

  public NewMountSheet(WindowContext window, Catalog parent) {
    this.window = window;
    this.parent = parent;
    this.sheet =
        new Sheet(
                window.overlay(),
                "New mounted workspace in " + parent.plane().path().name(),
                "Cancel",
                Controls.wrapped(
                    "kcp sends the workspace's requests to the status.URL of a mount object in the current workspace. You can't choose another mount object later.",
                    "muted"),
                name,
                Controls.labelled("Kind of mount object", kinds),
                Controls.labelled("Mount object", objects),
                status)
            .with(Controls.button("Review…", this::review, Styles.ACCENT))
            .requiring(name.isValid().and(objects.valueProperty().isNotNull()))
            .focusing(name.field());
    sheet.lifetime().onClose(working::cancel);
    kinds.valueProperty().addListener((_, _, kind) -> listObjects(kind));
    objects.valueProperty().addListener((_, _, _) -> judgeObject());
  }

  public void open() {
    kinds
        .getItems()
        .setAll(
            parent.known().stream()
                .flatMap(known -> known.kinds().stream())
                .filter(kind -> !OWN_GROUPS.matcher(kind.id().group()).matches())
                .sorted(Comparator.comparing(Kind::name))
                .toList());
    if (kinds.getItems().isEmpty()) {
      status.show(
          Tone.WARNING,
          "This workspace serves no kind that could be a mount object. Bind a mount provider's API first.");
    } else if (kinds.getItems().size() == 1) {
      kinds.getSelectionModel().selectFirst();
    }
    sheet.open();
  }

  private static String describe(Resource object) {
    var phase = object.text("status", "phase");
    return object.objectName() + (phase.isEmpty() ? "" : " (" + phase + ")");
  }

  private void listObjects(Kind kind) {
    objects.getItems().clear();
    objects.setValue(null);
    status.show(Tone.BUSY, "Reading " + kind.title() + "…");
    working.run(
        () -> parent.objects(kind.id()),
        found -> {
          objects.getItems().setAll(found);
          if (found.isEmpty()) {
            status.show(
                Tone.WARNING, "There are no " + kind.title() + " here yet. Create one first.");
          } else {
            status.hide();
          }
        },
        this::fail);
  }

  private void judgeObject() {
    var object = objects.getValue();
    if (object != null
        && (!object.text("status", "phase").equals("Ready")
            || object.text("status", "URL").isEmpty())) {
      status.show(
          Tone.WARNING,
          "The workspace will be unavailable until this object is Ready and has a status.URL.");
    } else {
      status.hide();
    }
  }

  private void review() {
    var typed = name.field().getText();
    var object = objects.getValue();
    var type = kinds.getValue().in(object.apiVersion().version());
    working.run(
        () ->
            NewWorkspace.mounted(
                new Addresses(window.workbench().planes()),
                parent,
                typed,
                type,
                object.objectName()),
        edit -> {
          sheet.close();
          window.actions().start(parent, edit);
        },
        this::fail);
  }

  private void fail(PlaneException failure) {
    status.show(Tone.DANGER, failure.getMessage());
  }
}
