package planescope.edit.review;

import java.util.List;
import planescope.edit.Outcome;
import planescope.edit.SecretMask;
import planescope.edit.merge.Merge;
import planescope.model.Secrets;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;

/** A conflict's three values as YAML. */
public record ConflictText(Merge.Conflict conflict, String base, String mine, String theirs) {
  public static List<ConflictText> of(Outcome.Conflicted conflicted, boolean revealSecrets) {
    boolean hidden = Secrets.isSecret(conflicted.edit().base()) && !revealSecrets;
    return conflicted.conflicts().stream()
        .map(
            conflict ->
                new ConflictText(
                    conflict,
                    text(conflict.base(), hidden),
                    text(conflict.mine(), hidden),
                    text(conflict.theirs(), hidden)))
        .toList();
  }

  private static String text(JsonNode value, boolean hidden) {
    if (value.isMissingNode()) {
      return "(not set)";
    }
    return hidden
        ? SecretMask.MASK
        : value.isContainer() ? YamlWriter.write(value).stripTrailing() : YamlWriter.inline(value);
  }
}
