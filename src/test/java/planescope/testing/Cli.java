package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import planescope.cli.Host;
import planescope.cli.Main;
import planescope.workbench.Workbench;

/** Runs the command line in this process. */
public record Cli(int exitCode, String out, String err, Optional<Workbench> workbench) {
  public static Cli run(Path home, Map<String, String> environment, String input, String... args) {
    var out = new StringWriter();
    var err = new StringWriter();
    var opened = new AtomicReference<Workbench>();
    var host =
        new Host(
            environment,
            home,
            "Linux",
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintWriter(out),
            new PrintWriter(err));
    int exitCode = Main.run(List.of(args), host, opened::set);
    return new Cli(exitCode, out.toString(), err.toString(), Optional.ofNullable(opened.get()));
  }
}
