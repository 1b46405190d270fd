package planescope.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.edit.Edit;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import tools.jackson.databind.JsonNode;

/** Changes one key of a Secret or a ConfigMap. What others do to other keys meanwhile is merged. */
public record DataEdits(PlaneObject subject) {
  private static final Pattern KEY = Pattern.compile("[-._a-zA-Z0-9]{1,253}");

  /** Throws for a key that is taken, or that a server would refuse. */
  public Edit add(String key, String text) {
    if (!KEY.matcher(key).matches()) {
      throw new PlaneException(
          PlaneException.Reason.INVALID,
          "A key must be 1 to 253 letters, digits, '-', '_' and '.'.");
    } else if (Stream.of("data", "binaryData")
        .anyMatch(field -> subject.object().json().path(field).has(key))) {
      throw new PlaneException(
          PlaneException.Reason.INVALID, "The key " + key + " exists already.");
    }
    return put("data", key, text);
  }

  /** {@code text} is an edit of the entry's {@link DataEntry#editableText}. */
  public Edit change(DataEntry entry, String text) {
    return put(entry.field(), entry.key(), entry.usesCrLf() ? text.replace("\n", "\r\n") : text);
  }

  public Edit remove(DataEntry entry) {
    var json = subject.object().copy();
    Json.child(json, entry.field()).remove(entry.key());
    return updateTo(json);
  }

  private Edit put(String field, String key, String text) {
    var json = subject.object().copy();
    Json.child(json, field)
        .put(
            key,
            DataEntry.isEncoded(subject.object(), field)
                ? Base64.getEncoder().encodeToString(text.getBytes(UTF_8))
                : text);
    return updateTo(json);
  }

  private Edit updateTo(JsonNode json) {
    return new Edit.Update(subject.type(), subject.object(), new Resource(json), Map.of());
  }
}
