package planescope.plane.live.kubeconfig;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.plane.Authority;
import planescope.support.Words;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;
import tools.jackson.databind.JsonNode;

/** One or more kubeconfig files merged: the first definition of a name wins, whole. */
public final class Kubeconfig {
  private final Map<String, Section> clusters = new HashMap<>();
  private final Map<String, Section> users = new HashMap<>();
  private final Map<String, Section> contexts = new TreeMap<>();
  private final List<String> problems = new ArrayList<>();
  private String currentContext = "";

  private Kubeconfig() {}

  /** The files that kubectl would read when it is given no --kubeconfig. They may not exist. */
  public static List<Path> locate(Map<String, String> environment, Path home) {
    var listed =
        Arrays.stream(environment.getOrDefault("KUBECONFIG", "").split(File.pathSeparator))
            .filter(entry -> !entry.isEmpty())
            .map(Path::of)
            .distinct()
            .toList();
    return listed.isEmpty() ? List.of(home.resolve(".kube").resolve("config")) : listed;
  }

  /** A file that is missing is passed over; one that is damaged is named in {@link #problems}. */
  public static Kubeconfig read(List<Path> files) {
    var merged = new Kubeconfig();
    for (var file : files) {
      var text = "";
      try {
        text = TextFiles.read(file);
        var documents = YamlReader.read(text);
        if (!documents.isEmpty()) {
          merged.add(file, documents.getFirst().value());
        }
      } catch (NoSuchFileException _) {
        // As in kubectl.
      } catch (IOException e) {
        merged.problems.add(file + ": " + Words.reason(e));
      } catch (YamlException e) {
        merged.problems.add(file + ", " + e.describeIn(text));
      }
    }
    return merged;
  }

  /** For text that is no file. A failure quotes none of it. */
  static Kubeconfig parse(String text) {
    var parsed = new Kubeconfig();
    try {
      YamlReader.read(text).stream()
          .findFirst()
          .ifPresent(document -> parsed.add(Path.of("kubeconfig"), document.value()));
    } catch (YamlException _) {
      throw Section.refusal("The kubeconfig is not valid YAML.");
    }
    if (!parsed.problems.isEmpty()) {
      throw Section.refusal("The kubeconfig has another form, or defines a name twice.");
    }
    return parsed;
  }

  private void add(Path file, JsonNode config) {
    if (!config.isObject() || !Set.of("", "Config").contains(Json.text(config, "kind"))) {
      problems.add(file + ": this is not a kubeconfig");
      return;
    }
    for (var part : List.of("cluster", "user", "context")) {
      var names = new HashSet<String>();
      for (var entry : Json.items(config, part + "s")) {
        if (!names.add(Json.text(entry, "name"))) {
          problems.add(
              file + ": the " + part + " \"" + Json.text(entry, "name") + "\" is defined twice");
          return;
        }
      }
    }
    var folder = requireNonNull(file.toAbsolutePath().getParent());
    Map.of("cluster", clusters, "user", users, "context", contexts)
        .forEach(
            (part, sections) -> {
              for (var entry : Json.items(config, part + "s")) {
                sections.putIfAbsent(
                    Json.text(entry, "name"), new Section(entry.path(part), folder));
              }
            });
    if (currentContext.isEmpty()) {
      currentContext = Json.text(config, "current-context");
    }
  }

  public List<String> contextNames() {
    return List.copyOf(contexts.keySet());
  }

  public String currentContext() {
    return currentContext;
  }

  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** Throws a {@link PlaneException} if this one context is broken. Reads no further file. */
  public Context context(String name) {
    var context = contexts.get(name);
    if (context == null) {
      throw Section.refusal("The kubeconfig has no context named \"" + name + "\".");
    }
    var cluster = clusters.get(context.text("cluster"));
    if (cluster == null) {
      throw Section.refusal(
          "The context names the cluster \""
              + context.text("cluster")
              + "\", which the kubeconfig does not define.");
    }
    var user =
        users.getOrDefault(context.text("user"), new Section(Json.object(), context.folder()));
    var server = server(cluster, user);
    if (server.getScheme().equals("https")
        && context.has("user")
        && !users.containsKey(context.text("user"))) {
      throw Section.refusal(
          "The context names the user \""
              + context.text("user")
              + "\", which the kubeconfig does not define.");
    }
    return new Context(
        name, server, context.text("namespace"), context.text("user"), cluster, user);
  }

  private static URI server(Section cluster, Section user) {
    var server = cluster.text("server").strip();
    if (server.isEmpty()) {
      throw Section.refusal("The context's cluster has no server.");
    }
    if (!server.contains("://")) {
      boolean tls =
          Json.isTrue(cluster.json(), "insecure-skip-tls-verify")
              || Stream.of("", "-data")
                  .anyMatch(
                      form ->
                          cluster.has("certificate-authority" + form)
                              || user.has("client-certificate" + form));
      server = (tls ? "https://" : "http://") + server;
    }
    try {
      var url = new URI(server);
      if (Authority.login(url).isPresent()) {
        throw Section.refusal(
            "A user name in the server URL is not supported. Move it to the user's username and password.");
      } else if (Set.of("http", "https").contains(url.getScheme()) && Authority.isValid(url)) {
        return url;
      }
    } catch (URISyntaxException _) {
      // Refused below, without the text: it may hold a password.
    }
    throw Section.refusal(
        "The cluster's server is not an http or https URL with a valid host name.");
  }
}
