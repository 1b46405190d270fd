package planescope.plane.live.kubeconfig;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URI;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.plane.Authority;
import planescope.plane.IngressRoute;
import planescope.plane.Origin;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/** A context with its cluster and user looked up. Equal contexts connect in the same way. */
public record Context(
    String name, URI server, String namespace, String userName, Section cluster, Section user) {
  /** The server's path, without a final slash. Every request starts with it. */
  public String apiRoot() {
    return server.getRawPath().replaceFirst("/+$", "");
  }

  /**
   * The scheme, host and port: the only place that this context's credentials go, unless the user
   * agrees to a {@link #via detour}.
   */
  public String host() {
    return server.getScheme() + "://" + Authority.hostAndPort(server);
  }

  /**
   * The same server at another address, as through a tunnel. Its certificate must still have its
   * own name.
   */
  public Context at(String address) {
    var host =
        IngressRoute.hostIn(address)
            .orElseThrow(() -> Section.refusal(address + " is not a host name."));
    if (host.equalsIgnoreCase(server.getRawAuthority())) {
      return this;
    }
    var settings =
        Json.patched(
            cluster.json(),
            cluster.has("tls-server-name")
                ? Json.object()
                : Json.object().put("tls-server-name", Authority.bareHost(server)));
    return new Context(
        name,
        URI.create("https://" + host + apiRoot()),
        namespace,
        userName,
        new Section(settings, cluster.folder()),
        user);
  }

  public Context withoutLogin() {
    return new Context(
        name, server, namespace, userName, cluster, new Section(Json.object(), user.folder()));
  }

  public boolean usesTls() {
    return server.getScheme().equals("https");
  }

  /**
   * The settings by which this context differs from {@code other}, of those that decide which
   * server answers. A login counts, since a gateway may choose the cluster by it.
   */
  public List<String> changesInRoute(Context other) {
    var names = new TreeSet<>(cluster.json().propertyNames());
    names.addAll(other.cluster.json().propertyNames());
    names.removeIf(field -> cluster.json().path(field).equals(other.cluster.json().path(field)));
    var changes = new ArrayList<>(names);
    if (!user.json().equals(other.user.json())) {
      changes.add("the user's login");
    }
    if (changes.isEmpty() && !(cluster.equals(other.cluster) && user.equals(other.user))) {
      changes.add("the folder of its files");
    }
    return changes;
  }

  /** Who the server will take us for. */
  public String identity() {
    return user.has("as") ? user.text("as") + " (impersonated by " + userName + ")" : userName;
  }

  public Origin origin() {
    return new Origin(Origin.Type.SERVER, host() + apiRoot(), identity());
  }

  /** The cluster's settings, fit for a file in another folder and for other eyes. */
  public JsonNode shareableCluster() {
    var copy = Json.object();
    Stream.of("certificate-authority-data", "tls-server-name", "insecure-skip-tls-verify")
        .filter(cluster::has)
        .forEach(name -> copy.set(name, cluster.json().path(name)));
    if (cluster.has("certificate-authority")) {
      var file = new File(cluster.text("certificate-authority"));
      copy.put(
          "certificate-authority",
          file.isAbsolute()
              ? file.getPath()
              : new File(cluster.folder().toString(), file.getPath()).getPath());
    }
    if (cluster.has("proxy-url")) {
      copy.put("proxy-url", Words.withoutLogin(cluster.text("proxy-url")));
    }
    return copy;
  }

  /**
   * The same user on another host. The proxy carries over; TLS settings for the first host don't.
   */
  public Context via(IngressRoute ingress) {
    var host =
        IngressRoute.hostIn(ingress.host())
            .orElseThrow(() -> Section.refusal(ingress.host() + " is not a host name."));
    var settings = Json.object().put("server", "https://" + host);
    cluster.json().optional("proxy-url").ifPresent(proxy -> settings.set("proxy-url", proxy));
    switch (ingress.trusting()) {
      case GIVEN ->
          settings.put(
              "certificate-authority-data",
              Base64.getEncoder().encodeToString(ingress.authority().getBytes(UTF_8)));
      case KUBECONFIG ->
          Stream.of("certificate-authority", "certificate-authority-data")
              .filter(cluster::has)
              .forEach(field -> settings.set(field, cluster.json().path(field)));
      case SYSTEM -> {}
    }
    return new Context(
        name,
        URI.create("https://" + host),
        namespace,
        userName,
        new Section(settings, cluster.folder()),
        user);
  }
}
