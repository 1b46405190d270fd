package planescope.plane.live;

import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.regex.Pattern;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.plane.PlaneException;
import planescope.schema.OpenApi;
import tools.jackson.databind.JsonNode;

/** Fetches a group's OpenAPI v3 when it is first needed, and again only when its hash changes. */
final class OpenApiCache {
  private static final int MAX_KEPT = 24;
  private static final Pattern HASH = Pattern.compile("[?&]hash=(\\w+)");

  /** By hash, so the planes of a context share what they have in common. */
  private final SequencedMap<String, OpenApi> documents = new LinkedHashMap<>(16, 0.75f, true);

  Optional<OpenApi> get(Connection connection, ApiRoot root, ApiVersion version) {
    var groupPath = new ApiRoot("").groupVersion(version);
    var base = root.path() + "/openapi/v3";
    var entry = Json.at(connection.read(Call.get(base)), "paths", groupPath.substring(1));
    if (entry.isMissingNode()) {
      return Optional.empty();
    }
    // Only the hash is taken from the server's URL, whose path knows nothing of a proxy's prefix.
    var hash =
        HASH.matcher(Json.text(entry, "serverRelativeURL"))
            .results()
            .map(match -> match.group(1))
            .findFirst()
            .orElse("");
    var key = groupPath + "?" + hash;
    synchronized (documents) {
      if (documents.containsKey(key)) {
        return Optional.of(documents.get(key));
      }
    }
    var document = new OpenApi(fetch(connection, Call.get(base + groupPath), hash), "OpenAPI v3");
    synchronized (documents) {
      if (!hash.isEmpty() && documents.put(key, document) == null && documents.size() > MAX_KEPT) {
        documents.pollFirstEntry();
      }
    }
    return Optional.of(document);
  }

  private static JsonNode fetch(Connection connection, Call call, String hash) {
    try {
      return connection.read(call.with("hash", hash));
    } catch (PlaneException e) {
      if (!e.is(PlaneException.Reason.UNAVAILABLE)) {
        throw e;
      }
      // A hash that has just gone out of date is answered with a redirect, and none is followed.
      return connection.read(call);
    }
  }
}
