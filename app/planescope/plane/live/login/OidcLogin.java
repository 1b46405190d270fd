package planescope.plane.live.login;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.model.Json;
import planescope.plane.Authority;
import planescope.plane.PlaneException;
import planescope.plane.Urls;
import planescope.plane.live.kubeconfig.Section;
import planescope.plane.live.net.Endpoint;
import planescope.plane.live.net.Proxies;
import planescope.plane.live.net.Request;
import planescope.plane.live.net.Transport;
import planescope.plane.live.net.Trust;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** The oidc auth-provider. New tokens stay in memory, as the kubeconfig is never written. */
final class OidcLogin implements Login {
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final Section user;
  private final Section config;
  private final Environment environment;
  private String idToken;
  private String refreshToken;

  OidcLogin(Section user, Environment environment) {
    this.user = user;
    this.config = user.below("auth-provider", "config");
    this.environment = environment;
    this.idToken = config.text("id-token");
    this.refreshToken = config.text("refresh-token");
  }

  @Override
  public Credential obtain(boolean rejected) {
    if ((rejected && !refreshToken.isEmpty())
        || expiry(idToken).isBefore(Instant.now().plusSeconds(10))) {
      refresh();
    }
    return new Credential(
        Credential.bearer(idToken),
        new StaticLogin(user).obtain(rejected).certificate(),
        expiry(idToken));
  }

  private static Instant expiry(String jwt) {
    var parts = jwt.split("\\.", -1);
    try {
      var claims =
          parts.length == 3
              ? Json.parse(new String(Base64.getUrlDecoder().decode(parts[1]), UTF_8))
              : Json.object();
      return Instant.ofEpochSecond(claims.path("exp").asLong(0));
    } catch (IllegalArgumentException | JacksonException | DateTimeException _) {
      return Instant.EPOCH;
    }
  }

  private void refresh() {
    if (refreshToken.isEmpty()) {
      throw Login.failure(
          "The OIDC id-token has expired, and the kubeconfig has no refresh-token.");
    }
    var issuer = config.text("idp-issuer-url").replaceFirst("/$", "");
    var tokenUrl =
        Json.text(
            call("GET", issuer + "/.well-known/openid-configuration", Map.of(), ""),
            "token_endpoint");
    if (issuer.startsWith("https:") && !tokenUrl.startsWith("https:")) {
      throw Login.failure("The OIDC provider names no https token endpoint.");
    }
    var id = Urls.parameter(config.text("client-id"));
    var secret = Urls.parameter(config.text("client-secret"));
    var form = "grant_type=refresh_token&refresh_token=" + Urls.parameter(refreshToken);
    // Providers differ in where they want the client named, and Go's client tries both too.
    var answer =
        call(
            "POST",
            tokenUrl,
            Map.of("Authorization", List.of(Transport.basicAuthorization(id + ":" + secret))),
            form);
    if (answer.has("error")) {
      answer =
          call(
              "POST",
              tokenUrl,
              Map.of(),
              form + "&client_id=" + id + (secret.isEmpty() ? "" : "&client_secret=" + secret));
    }
    if (Json.text(answer, "id_token").isEmpty()) {
      throw Login.failure(
          "The OIDC provider gave no new id-token"
              + (answer.has("error") ? " (" + Json.text(answer, "error") + ")." : "."));
    }
    idToken = Json.text(answer, "id_token");
    if (!Json.text(answer, "refresh_token").isEmpty()) {
      refreshToken = Json.text(answer, "refresh_token");
    }
  }

  private JsonNode call(
      String method, String address, Map<String, List<String>> headers, String form) {
    var url = parse(address);
    var variables = environment.variables();
    var endpoint =
        new Endpoint(
            url,
            Trust.of(config.inlineOrFile("idp-certificate-authority"), variables),
            "",
            Proxies.choose(url, "", variables),
            () -> Trust.of("", variables));
    try (var transport = new Transport(endpoint, Optional.empty());
        var response =
            transport.send(
                new Request(
                    method, url, headers, "application/x-www-form-urlencoded", form, PATIENCE))) {
      try {
        return Json.parse(response.text());
      } catch (JacksonException _) {
        return Json.object().put("error", "HTTP " + response.status());
      }
    } catch (PlaneException e) {
      throw Login.failure("The OIDC provider can't be reached. " + e.getMessage());
    }
  }

  private static URI parse(String address) {
    try {
      var url = new URI(address);
      if (Authority.isValid(url) && address.matches("https?:.*")) {
        return url;
      }
    } catch (URISyntaxException _) {
      // Refused below.
    }
    throw Login.failure(
        "The OIDC idp-issuer-url, or the token endpoint that it names, is not a valid URL.");
  }
}
