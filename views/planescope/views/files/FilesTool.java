package planescope.views.files;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import planescope.nav.Place;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowFeatures;
import planescope.views.core.WindowNavigator;

/**
 * Opens the user's own files: from the command line, from a command, and where text was left
 * unsaved.
 */
public final class FilesTool implements WindowFeatures.WindowTool {
  @Override
  public List<Command> commands(WindowContext window, WindowNavigator navigator) {
    var plane = navigator.place().map(Place::plane);
    var commands =
        new ArrayList<>(
            List.of(
                Command.of(
                    "Open a file or a folder…",
                    Shortcut.OPEN_FILES,
                    () -> ask(window, navigator, plane, false))));
    plane.ifPresent(
        path ->
            commands.add(
                Command.of(
                    "Drift: choose files to compare with " + path.name() + "…",
                    () -> ask(window, navigator, plane, true))));
    return commands;
  }

  @Override
  public void start(WindowContext window, WindowNavigator navigator) {
    var setup = window.workbench().files();
    var asked = setup.start().map(FilesTool::absolute);
    asked.ifPresent(
        path ->
            open(window, navigator, path, path.toFile().isDirectory(), setup.startPlane(), false));
    Fx.latestTask()
        .run(
            setup.drafts()::waiting,
            files ->
                files.stream()
                    .filter(file -> asked.filter(file::startsWith).isEmpty())
                    .forEach(
                        file -> {
                          var dismiss = new AtomicReference<Runnable>();
                          dismiss.set(
                              window
                                  .overlay()
                                  .toast(
                                      Tone.INFO,
                                      "Your changes to " + file + " were not saved.",
                                      Command.of(
                                          "Open",
                                          () -> {
                                            requireNonNull(dismiss.get()).run();
                                            open(
                                                window,
                                                navigator,
                                                file,
                                                false,
                                                Optional.empty(),
                                                false);
                                          })));
                        }));
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  private static void ask(
      WindowContext window,
      WindowNavigator navigator,
      Optional<PlanePath> plane,
      boolean forDrift) {
    var path =
        Controls.field("open-path", "Path of a file or a folder", "Path of a file or a folder");
    var status = new Banner();
    var worker = Fx.latestTask();
    var sheet =
        new Sheet(
            window.overlay(),
            forDrift
                ? "Compare files with " + plane.orElseThrow().name()
                : "Open a file or a folder",
            "Cancel",
            Controls.row(
                "open-inputs",
                Controls.grow(path),
                Controls.browse(path, false),
                Controls.browseFolder(path)),
            status);
    var open =
        Controls.button(
            forDrift ? "Compare" : "Open",
            () -> {
              var typed = path.getText().strip();
              worker.run(
                  () -> find(typed),
                  found -> {
                    sheet.close();
                    open(window, navigator, found.getKey(), found.getValue(), plane, forDrift);
                  },
                  failure -> status.show(Tone.DANGER, failure.getMessage()));
            },
            Styles.ACCENT);
    open.setId("confirm");
    sheet.lifetime().onClose(worker::cancel);
    sheet.with(open).requiring(path.textProperty().isNotEmpty()).focusing(path).open();
  }

  /** The path, and whether it is a folder. */
  private static Map.Entry<Path, Boolean> find(String typed) {
    var file =
        new File(
            typed.replaceFirst(
                "^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home"))));
    if (!file.exists()) {
      throw new PlaneException(
          PlaneException.Reason.NOT_FOUND, "There is no file or folder at " + typed + ".");
    }
    return Map.entry(absolute(file.toPath()), file.isDirectory());
  }

  private static void open(
      WindowContext window,
      WindowNavigator navigator,
      Path path,
      boolean isFolder,
      Optional<PlanePath> plane,
      boolean withDrift) {
    var page = new FilesPage(window, navigator, path, isFolder, plane, withDrift);
    window.sessions().openTab(page.plane(), page);
  }
}
