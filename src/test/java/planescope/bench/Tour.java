package planescope.bench;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import planescope.cli.Host;
import planescope.cli.Main;
import planescope.views.Features;
import planescope.views.shell.Shell;

/** Does what a user does first, so that the AOT cache holds those classes ready. */
public final class Tour {
  private Tour() {}

  /** Takes a kubeconfig for {@link StandInKcp}, and a manifest to validate. */
  public static void main(String[] args) {
    Thread.ofPlatform()
        .daemon()
        .uncaughtExceptionHandler(Puppet::giveUp)
        .start(
            () -> {
              browseTheSample(new Puppet());
              run(List.of("--kubeconfig", args[0], "--context", "test"));
              var live = new Puppet();
              live.fire(".side-link", "Workspaces", "Service imports");
              Stream.of(
                      List.of("validate", "--sample", args[1]),
                      List.of("audit", "--sample", "-o", "json"))
                  .forEach(Tour::run);
              System.exit(0);
            });
    Main.main(new String[] {"--sample"});
  }

  private static void browseTheSample(Puppet window) {
    window.find("#attention .line", Node.class);
    window.fire(".side-link", "Paused", "Audit", "Workspaces");
    TableView<?> table = window.find("#rows", TableView.class);
    Puppet.await(() -> Puppet.onFx(() -> !table.getItems().isEmpty()));
    Puppet.doOnFx(
        () -> {
          Puppet.sort(table, "Name");
          table.getSelectionModel().selectFirst();
          table.requestFocus();
        });
    window.press(KeyCode.ENTER);
    window.find("#overview", Node.class);
    var shortcut =
        System.getProperty("os.name").startsWith("Mac") ? KeyCode.COMMAND : KeyCode.CONTROL;
    window.press(shortcut, KeyCode.E);
    var editor = window.find("#yaml", Node.class);
    Puppet.doOnFx(editor::requestFocus);
    Stream.of(KeyCode.A, KeyCode.BACK_SPACE)
        .forEach(
            key -> {
              window.press(key);
              Puppet.settle();
            });
    window.press(shortcut, KeyCode.K);
    Puppet.settle();
  }

  private static void run(List<String> arguments) {
    var nowhere = new PrintWriter(Writer.nullWriter());
    var environment = new HashMap<>(System.getenv());
    environment.put("DISPLAY", "any");
    var host =
        new Host(
            environment,
            Path.of(environment.get("HOME")),
            "Linux",
            InputStream.nullInputStream(),
            nowhere,
            nowhere);
    if (Main.run(
            arguments,
            host,
            workbench ->
                Puppet.doOnFx(() -> new Shell(new Stage(), workbench, Features.all()).show()))
        > 1) {
      throw new IllegalStateException(arguments + " could not be run.");
    }
  }
}
