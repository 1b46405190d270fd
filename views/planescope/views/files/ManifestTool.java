package planescope.views.files;

import java.util.List;
import java.util.Locale;
import planescope.metadata.CleanManifest;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.secret.SecretMask;
import planescope.support.AtomicFile;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.SaveSheet;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowFeatures;

/** Saves a live object as a manifest for a repository. */
public final class ManifestTool implements WindowFeatures.ObjectTool {
  @Override
  public List<Command> on(WindowContext window, List<ObjectRef> objects) {
    return objects.size() == 1
        ? List.of(Command.of("Save as a manifest…", () -> save(window, objects.getFirst())))
        : List.of();
  }

  private static void save(WindowContext window, ObjectRef ref) {
    new SaveSheet(
            window.overlay(),
            "Save " + ref + " as a manifest",
            ref.type().kind().toLowerCase(Locale.ROOT) + "-" + ref.name().name() + ".yaml",
            () ->
                (file, _) -> {
                  var object =
                      ref.read()
                          .orElseThrow(
                              () ->
                                  new PlaneException(
                                      PlaneException.Reason.NOT_FOUND, ref + " no longer exists."));
                  var text = CleanManifest.textOf(object, window.workbench().corrections());
                  AtomicFile.write(file, text);
                  return text.contains(SecretMask.MASK)
                      ? "Its secret values are masked. Fill them in before you apply it."
                      : "";
                },
            Controls.wrapped(
                "The manifest leaves out the status, defaults, owners and all that the server has set.",
                "muted"))
        .open();
  }
}
