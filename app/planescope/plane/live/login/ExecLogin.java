package planescope.plane.live.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.plane.live.kubeconfig.Context;
import planescope.plane.live.kubeconfig.Section;
import planescope.plane.live.net.ClientCertificate;
import planescope.plane.source.LoginListener;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;
import tools.jackson.databind.JsonNode;

/**
 * Runs a credential plugin. fabric8's own way mixes its stderr into the token and can't be stopped.
 */
final class ExecLogin implements Login {
  private static final Set<String> API_VERSIONS =
      Set.of("client.authentication.k8s.io/v1", "client.authentication.k8s.io/v1beta1");
  private static final Duration MAX_WAIT = Duration.ofMinutes(15);
  private static final Pattern TERMINAL_ESCAPE = Pattern.compile("\\e\\[[0-9;?]*[A-Za-z]");
  private static final int SHOWN_ERROR_CHARS = 1000;

  private final Context context;
  private final Section exec;
  private final Environment environment;
  private final Supplier<LoginListener> listener;

  ExecLogin(Context context, Environment environment, Supplier<LoginListener> listener) {
    this.context = context;
    this.exec = context.user().below("exec");
    this.environment = environment;
    this.listener = listener;
  }

  @Override
  public Credential obtain(boolean rejected) {
    if (!API_VERSIONS.contains(exec.text("apiVersion"))) {
      throw Section.refusal(
          "The exec plugin's apiVersion \""
              + exec.text("apiVersion")
              + "\" is not supported. Use client.authentication.k8s.io/v1.");
    }
    var follower = listener.get();
    var input =
        exec.text("interactiveMode").equals("Never") ? LoginListener.Input.NONE : follower.input();
    if (input == LoginListener.Input.NONE && exec.text("interactiveMode").equals("Always")) {
      throw Section.refusal(
          "The exec plugin has interactiveMode: Always, and standard input is not a terminal.");
    }
    var command = exec.text("command");
    var progress = follower.started(context.name(), command, Thread.currentThread()::interrupt);
    try (var run = new Subprocess(process(input), text -> progress.output(plain(text)))) {
      if (input == LoginListener.Input.ANSWERS) {
        progress.takeAnswers(run::sendLine);
      } else {
        run.endInput();
      }
      var result = run.await(MAX_WAIT);
      if (result.exitCode() != 0) {
        var errors = plain(result.errors()).strip();
        throw Login.failure(
            ("The exec plugin "
                    + command
                    + " exited with code "
                    + result.exitCode()
                    + ".\n"
                    + errors.substring(Math.max(0, errors.length() - SHOWN_ERROR_CHARS)))
                .strip());
      }
      return credential(result.output());
    } catch (IOException e) {
      throw Login.failure("The exec plugin " + command + " failed: " + e.getMessage() + ".");
    } catch (InterruptedException _) {
      throw Login.failure("The login was cancelled.");
    } finally {
      progress.finished();
    }
  }

  private static String plain(String terminalText) {
    return TERMINAL_ESCAPE.matcher(terminalText).replaceAll("");
  }

  private ProcessBuilder process(LoginListener.Input input) {
    var variables = new HashMap<>(environment.variables());
    var program = locate(exec.text("command"), variables);
    for (var variable : Json.items(exec.json(), "env")) {
      variables.put(Json.text(variable, "name"), Json.text(variable, "value"));
    }
    variables.put("KUBERNETES_EXEC_INFO", execInfo(input != LoginListener.Input.NONE).toString());
    var builder =
        new ProcessBuilder(
            Stream.concat(Stream.of(program.toString()), Json.texts(exec.json(), "args").stream())
                .toList());
    builder.environment().clear();
    builder.environment().putAll(variables);
    return input == LoginListener.Input.TERMINAL
        ? builder.redirectInput(ProcessBuilder.Redirect.INHERIT)
        : builder;
  }

  private Path locate(String command, Map<String, String> variables) {
    boolean isPath = command.contains("/") || command.contains(File.separator);
    var folders = isPath ? List.of(exec.folder().toString()) : Environment.searchPath(variables);
    var endings = (";" + variables.getOrDefault("PATHEXT", "")).split(";", -1);
    return folders.stream()
        .flatMap(
            folder ->
                Arrays.stream(endings).map(ending -> Path.of(folder).resolve(command + ending)))
        .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
        .findFirst()
        .orElseThrow(
            () ->
                Login.failure(
                    ("The exec plugin "
                            + command
                            + " was not found in "
                            + String.join(", ", folders)
                            + ".\n"
                            + exec.text("installHint"))
                        .strip()));
  }

  private JsonNode execInfo(boolean isInteractive) {
    var info =
        Json.object().put("apiVersion", exec.text("apiVersion")).put("kind", "ExecCredential");
    var spec = info.putObject("spec").put("interactive", isInteractive);
    if (Json.isTrue(exec.json(), "provideClusterInfo")) {
      var source = context.cluster();
      var cluster = spec.putObject("cluster");
      Stream.of(
              "server",
              "tls-server-name",
              "insecure-skip-tls-verify",
              "proxy-url",
              "disable-compression")
          .filter(source::has)
          .forEach(name -> cluster.set(name, source.json().path(name)));
      var authority = source.inlineOrFile("certificate-authority");
      if (!authority.isEmpty()) {
        cluster.put(
            "certificate-authority-data",
            Base64.getEncoder().encodeToString(authority.getBytes(UTF_8)));
      }
      for (var extension : Json.items(source.json(), "extensions")) {
        if (Json.text(extension, "name").equals("client.authentication.k8s.io/exec")
            && extension.has("extension")) {
          cluster.set("config", extension.path("extension"));
        }
      }
    }
    return info;
  }

  private Credential credential(String output) {
    JsonNode status;
    try {
      status =
          YamlReader.read(output).stream()
              .findFirst()
              .map(document -> document.value().path("status"))
              .orElseGet(Json::object);
    } catch (YamlException _) {
      status = Json.object();
    }
    var token = Json.text(status, "token");
    var chain = Json.text(status, "clientCertificateData");
    if (token.isEmpty() && chain.isEmpty()) {
      throw Login.failure(
          "The exec plugin "
              + exec.text("command")
              + " printed no ExecCredential with a token or a certificate.");
    }
    return new Credential(
        Credential.bearer(token),
        chain.isEmpty()
            ? Optional.empty()
            : Optional.of(new ClientCertificate(chain, Json.text(status, "clientKeyData"))),
        Json.instant(status, "expirationTimestamp").orElse(Instant.MAX));
  }
}
