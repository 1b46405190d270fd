package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.schema.Definition;

/** Talks to a test server with full rights, through none of the product's client code. */
public final class Admin {
  private static final AtomicInteger NAMES = new AtomicInteger();

  /** A status code and a body. */
  public record Reply(int status, String body) {
    public Resource ok() {
      assertThat(status).as(body).isBetween(200, 299);
      return new Resource(Json.parse(body));
    }
  }

  private final HttpClient http = Clients.trustingTheTestAuthority();
  private final String url;
  private final String token;

  private final Path kubeconfig;

  Admin(String url, String token, Path kubeconfig) {
    this.kubeconfig = kubeconfig;
    this.url = url;
    this.token = token;
  }

  boolean isReady() {
    try {
      return send("GET", "/readyz", "").status() == 200
          && send("GET", "/api/v1/namespaces/default", "").status() == 200;
    } catch (IllegalStateException _) {
      return false;
    }
  }

  public Reply send(String method, String path, String body, String... headers) {
    var request =
        HttpRequest.newBuilder(URI.create(url + path))
            .header("Authorization", "Bearer " + token)
            .header(
                "Content-Type",
                method.equals("PATCH") ? "application/merge-patch+json" : "application/json")
            .method(method, HttpRequest.BodyPublishers.ofString(body));
    for (int i = 0; i < headers.length; i += 2) {
      request.setHeader(headers[i], headers[i + 1]);
    }
    var response =
        Unchecked.get(() -> http.send(request.build(), HttpResponse.BodyHandlers.ofString()));
    return new Reply(response.statusCode(), response.body());
  }

  public Resource get(String path) {
    return send("GET", path, "").ok();
  }

  public Resource patch(String path, String yaml) {
    return send("PATCH", path, Values.yaml(yaml).toString()).ok();
  }

  public void delete(String path) {
    send("DELETE", path, "").ok();
  }

  /** Creates an object, and returns its path. */
  public String create(String yaml) {
    return create(Values.resource(yaml));
  }

  /**
   * Gives an object the past that real ones have, and returns its path: kubectl applies it
   * client-side, and a second manager then annotates it.
   */
  public String apply(String yaml) {
    var object = Values.resource(yaml);
    kubectl(object.json().toString(), "apply", "--validate=false", "--filename=-");
    var path = collectionOf(object) + "/" + object.name();
    patch(
        path + "?fieldManager=inventory-bot", "metadata: {annotations: {demo.test/seen: 'true'}}");
    return path;
  }

  /** Runs the real kubectl, which must succeed. */
  public String kubectl(String input, String... args) {
    var command = new ArrayList<>(List.of(Programs.require("kubectl").toString()));
    command.add("--kubeconfig=" + kubeconfig);
    command.add("--cache-dir=" + kubeconfig.resolveSibling("kubectl-cache"));
    command.addAll(List.of(args));
    return Unchecked.get(
        () -> {
          var process = new ProcessBuilder(command).redirectErrorStream(true).start();
          try (var in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
          }
          var output = new String(process.getInputStream().readAllBytes(), UTF_8);
          assertThat(process.waitFor()).as(output).isZero();
          return output;
        });
  }

  /** Also writes the object's status, as its controller would. */
  public String createWithStatus(Resource object) {
    var path = create(object);
    object.json().optional("status").ifPresent(status -> setStatus(path, status.toString()));
    return path;
  }

  public void setStatus(String path, String yaml) {
    patch(
        send("GET", path + "/status", "").status() == 200 ? path + "/status" : path,
        "{status: " + yaml + "}");
  }

  private String create(Resource object) {
    var collection = collectionOf(object);
    return collection + "/" + send("POST", collection, object.json().toString()).ok().name();
  }

  private static String collectionOf(Resource object) {
    return (object.apiVersion().group().isEmpty() ? "/api/" : "/apis/")
        + object.apiVersion()
        + (object.namespace().isEmpty() ? "" : "/namespaces/" + object.namespace())
        + "/"
        + object.kind().toLowerCase(Locale.ROOT).replaceFirst("cy$", "cie")
        + "s";
  }

  /** A name that no other test has. */
  public static String unique(String prefix) {
    return prefix + "-" + NAMES.incrementAndGet();
  }

  public String newNamespace() {
    var name = unique("test");
    create("{apiVersion: v1, kind: Namespace, metadata: {name: %s}}".formatted(name));
    return name;
  }

  /** Installs a CRD, and waits until discovery and OpenAPI list it. */
  public void define(String yaml) {
    awaitServed(get(create(yaml)));
  }

  /** Changes a CRD as kubectl does, and waits until its versions are served. */
  public void redefine(String yaml) {
    awaitServed(get(apply(yaml)));
  }

  private void awaitServed(Resource crd) {
    var kind = Definition.of(crd).orElseThrow().kind();
    for (var version : kind.versions()) {
      eventually(
          () ->
              assertThat(send("GET", "/apis/" + kind.id().group() + "/" + version, "").body())
                  .contains("\"" + kind.id().plural() + "\""));
      eventually(
          () ->
              assertThat(send("GET", "/openapi/v3", "").body())
                  .contains("apis/" + kind.id().group() + "/" + version + "?"));
      eventually(
          () ->
              assertThat(
                      send("GET", "/openapi/v3/apis/" + kind.id().group() + "/" + version, "")
                          .body())
                  .contains("/" + kind.id().plural()));
    }
    eventually(
        () ->
            assertThat(
                    Json.items(
                        Json.parse(
                            send(
                                    "GET",
                                    "/apis",
                                    "",
                                    "Accept",
                                    "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList")
                                .body()),
                        "items"))
                .filteredOn(group -> Json.text(group, "metadata", "name").equals(kind.id().group()))
                .flatMap(group -> Json.items(group, "versions"))
                .filteredOn(
                    version -> version.toString().contains("\"" + kind.id().plural() + "\""))
                .hasSize(kind.versions().size()));
  }

  /** Gives a user rights on one kind, in a namespace or, if that is empty, everywhere. */
  public void grant(String user, String namespace, String group, String resource, String verbs) {
    var role = unique("role");
    var rbac = "apiVersion: rbac.authorization.k8s.io/v1";
    create(
        "{%s, kind: ClusterRole, metadata: {name: %s}, rules: [{apiGroups: ['%s'], resources: ['%s'], verbs: [%s]}]}"
            .formatted(rbac, role, group, resource, verbs));
    create(
        "{%s, kind: %s, metadata: {name: %s, namespace: '%s'}, subjects: [{kind: User, name: %s}], roleRef: {kind: ClusterRole, name: %s}}"
            .formatted(
                rbac,
                namespace.isEmpty() ? "ClusterRoleBinding" : "RoleBinding",
                role,
                namespace,
                user,
                role));
    var review =
        Values.yaml(
            "{spec: {user: %s, resourceAttributes: {namespace: '%s', group: '%s', resource: '%s', verb: %s}}}"
                .formatted(user, namespace, group, resource, verbs.replaceFirst(",.*", "")));
    eventually(
        () ->
            assertThat(
                    send(
                            "POST",
                            "/apis/authorization.k8s.io/v1/subjectaccessreviews",
                            review.toString())
                        .ok()
                        .text("status", "allowed"))
                .isEqualTo("true"));
  }

  /** Where a kind's objects lie, in the namespace "default" if it has namespaces. */
  public static String pathOf(ResourceType type) {
    return (type.id().group().isEmpty() ? "/api/" : "/apis/")
        + type.apiVersion()
        + (type.namespaced() ? "/namespaces/default/" : "/")
        + type.id().plural();
  }
}
