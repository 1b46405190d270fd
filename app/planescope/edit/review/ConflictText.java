package planescope.edit.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.merge.Merge;
import planescope.model.FieldManagers;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.secret.SecretMask;
import planescope.secret.Secrets;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;

/**
 * A conflict's three values as YAML.
 *
 * @param authors the managers of their value, if the server names any
 * @param revealed present if these are masked
 */
public record ConflictText(
    Merge.Conflict conflict,
    String base,
    String mine,
    String theirs,
    List<String> authors,
    Optional<ConflictText> revealed) {
  public static List<ConflictText> of(Outcome.Conflicted conflicted, boolean revealSecrets) {
    var texts = new ArrayList<ConflictText>();
    var managers = FieldManagers.of(conflicted.stored());
    for (var conflict : conflicted.conflicts()) {
      var authors =
          managers.of(conflict.path(), conflicted.edit().edited().json()).stream()
              .map(FieldManagers.Manager::name)
              .distinct()
              .toList();
      var plain = of(conflict, authors, ConflictText::text);
      var masked =
          revealSecrets
              ? plain
              : of(
                  conflict,
                  authors,
                  value -> text(masked(value, conflict.path(), conflicted.edit())));
      if (masked.equals(plain)) {
        texts.add(plain);
      } else {
        boolean isEncoded =
            Secrets.isSecret(conflicted.edit().base())
                && conflict.path().parent().names().equals(List.of("data"));
        var revealed = isEncoded ? of(conflict, authors, ConflictText::decoded) : plain;
        texts.add(
            new ConflictText(
                conflict, masked.base, masked.mine, masked.theirs, authors, Optional.of(revealed)));
      }
    }
    return texts;
  }

  private static ConflictText of(
      Merge.Conflict conflict, List<String> authors, Function<JsonNode, String> text) {
    return new ConflictText(
        conflict,
        text.apply(conflict.base()),
        text.apply(conflict.mine()),
        text.apply(conflict.theirs()),
        authors,
        Optional.empty());
  }

  private static String decoded(JsonNode value) {
    try {
      return value.isString()
          ? text(Json.string(new String(Base64.getDecoder().decode(value.stringValue()), UTF_8)))
          : text(value);
    } catch (IllegalArgumentException _) {
      return text(value);
    }
  }

  /** Leaves out the values, which may be a Secret's. */
  @Override
  public String toString() {
    return conflict.path().toString();
  }

  /** Whether a value is secret can depend on its place, so it is judged inside the object. */
  private static JsonNode masked(JsonNode value, FieldPath path, Edit.Update edit) {
    if (value.isMissingNode() || path.isRoot()) {
      return value;
    }
    var object = edit.base().copy();
    path.set(object, value);
    if (path.in(object).equals(value)) {
      return path.in(SecretMask.hide(new Resource(object)).json());
    }
    return Secrets.areIn(edit.base()) || !Secrets.in(value).isEmpty()
        ? Json.string(SecretMask.MASK)
        : value;
  }

  private static String text(JsonNode value) {
    if (value.isMissingNode()) {
      return "(not set)";
    }
    return value.isContainer() ? YamlWriter.write(value).stripTrailing() : YamlWriter.inline(value);
  }
}
