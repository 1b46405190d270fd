package planescope.kcp;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.support.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A permission claim, from either version of any list that holds one. */
public record Claim(Key key, List<String> verbs, JsonNode json) {
  private static final List<String> ALL_VERBS = List.of("*");

  /** What matches a claim across lists. */
  public record Key(String group, String resource, String identityHash) {
    static Key of(JsonNode claim) {
      return new Key(
          Json.text(claim, "group"),
          Json.text(claim, "resource"),
          Json.text(claim, "identityHash"));
    }

    @Override
    public String toString() {
      return new KindId(group, resource)
          + (identityHash.isEmpty() ? "" : " (" + Words.shorten(identityHash, 9) + ")");
    }
  }

  public static List<Claim> requestedBy(Resource object) {
    return in(object, "spec", "permissionClaims", "permission-claims");
  }

  /**
   * In v1alpha1, kcp keeps what that version has no room for in the annotation {@code overflow}.
   */
  static List<Claim> in(Resource object, String part, String list, String overflow) {
    var kept = overflowing(object.annotation("apis.v1alpha2.kcp.io/" + overflow));
    return Json.items(object.json(), part, list).stream()
        .map(
            claim -> {
              var whole =
                  kept.stream()
                      .filter(other -> Key.of(other).equals(Key.of(claim)))
                      .findFirst()
                      .orElse(claim);
              return new Claim(
                  Key.of(claim),
                  whole.has("verbs") ? Json.texts(whole, "verbs") : ALL_VERBS,
                  whole);
            })
        .toList();
  }

  private static List<JsonNode> overflowing(String annotation) {
    try {
      return annotation.isEmpty() ? List.of() : Json.items(Json.parse(annotation));
    } catch (JacksonException _) {
      return List.of();
    }
  }

  static Optional<Claim> find(List<Claim> claims, Key key) {
    return claims.stream().filter(claim -> claim.key().equals(key)).findFirst();
  }

  /** Every Secret, or control of who may do what. */
  public boolean isBroad() {
    return coversAllObjects()
        && (key.group().equals("rbac.authorization.k8s.io")
            || (key.group().isEmpty() && key.resource().equals("secrets")));
  }

  /** A v1alpha1 resourceSelector does not count, as it never narrowed access. */
  public boolean coversAllObjects() {
    return labels().isEmpty();
  }

  boolean selectsAs(Claim other) {
    return labels().equals(other.labels());
  }

  private String labels() {
    var selector = json.path(json.has("selector") ? "selector" : "defaultSelector");
    return Stream.concat(
            Json.textMap(selector, "matchLabels").entrySet().stream().map(Object::toString),
            Json.items(selector, "matchExpressions").stream()
                .map(
                    term ->
                        (Json.text(term, "key")
                                + " "
                                + Json.text(term, "operator")
                                + " "
                                + String.join("|", Json.texts(term, "values")))
                            .strip()))
        .collect(joining(", "));
  }

  public String describe() {
    return (verbs.equals(ALL_VERBS) ? "all verbs" : String.join(", ", verbs))
        + (coversAllObjects() ? " on all objects" : " where " + labels())
        + (json.has("resourceSelector") ? " (kcp ignores its resourceSelector)" : "");
  }
}
