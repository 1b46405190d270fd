package planescope.edit.review;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import planescope.edit.Edit;
import planescope.edit.Outcome;
import planescope.edit.merge.Merge;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.secret.SecretMask;
import planescope.secret.Secrets;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;

/** A conflict's three values as YAML. */
public record ConflictText(Merge.Conflict conflict, String base, String mine, String theirs) {
  public static List<ConflictText> of(Outcome.Conflicted conflicted, boolean revealSecrets) {
    var texts = new ArrayList<ConflictText>();
    for (var conflict : conflicted.conflicts()) {
      Function<JsonNode, String> text =
          value -> text(revealSecrets ? value : masked(value, conflict.path(), conflicted.edit()));
      texts.add(
          new ConflictText(
              conflict,
              text.apply(conflict.base()),
              text.apply(conflict.mine()),
              text.apply(conflict.theirs())));
    }
    return texts;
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
