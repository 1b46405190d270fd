package planescope.edit.review;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import planescope.edit.LineDiff;
import planescope.model.Json;
import planescope.support.Words;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;

/** Puts one field's change into a few words, such as "3 → 0". */
public final class ChangeSummary {
  private static final int MAX_VALUE = 70;
  private static final int LEAD_IN = 20;

  private ChangeSummary() {}

  static String of(FieldChange change) {
    var before = change.before();
    var after = change.after();
    if (change.isReordering()) {
      return "the order of its items changes";
    } else if (before.isMissingNode()) {
      return "added: " + brief(after);
    } else if (after.isMissingNode()) {
      return "removed (was " + brief(before) + ")";
    } else if (!before.isString() || !after.isString()) {
      return brief(before) + " → " + brief(after);
    }
    var old = before.stringValue();
    var now = after.stringValue();
    if (old.strip().contains("\n") || now.strip().contains("\n")) {
      return lines(old, now);
    }
    int from =
        Math.max(old.length(), now.length()) <= MAX_VALUE
            ? 0
            : Math.max(0, Arrays.mismatch(old.toCharArray(), now.toCharArray()) - LEAD_IN);
    return excerpt(old, from) + " → " + excerpt(now, from);
  }

  private static String lines(String before, String after) {
    var hunks = LineDiff.hunks(before.lines().toList(), after.lines().toList());
    int removed = hunks.stream().mapToInt(hunk -> hunk.to() - hunk.from()).sum();
    int added = hunks.stream().mapToInt(hunk -> hunk.added().size()).sum();
    if (hunks.isEmpty()) {
      return "only its line breaks change";
    } else if (removed == added) {
      return Words.count(added, "line") + " changed";
    }
    return removed == 0
        ? Words.count(added, "line") + " added"
        : Words.count(removed, "line") + " removed" + (added == 0 ? "" : ", " + added + " added");
  }

  private static String excerpt(String text, int from) {
    return from == 0
        ? brief(Json.string(text))
        : "…" + Words.shorten(Words.oneLine(text.substring(from)), MAX_VALUE - LEAD_IN);
  }

  /** A value on one short line. */
  public static String brief(JsonNode value) {
    return Words.shorten(flow(value), MAX_VALUE);
  }

  private static String flow(JsonNode value) {
    if (value.isObject()) {
      return value
          .propertyStream()
          .limit(MAX_VALUE)
          .map(field -> field.getKey() + ": " + flow(field.getValue()))
          .collect(joining(", ", "{", "}"));
    } else if (value.isArray()) {
      return value
          .valueStream()
          .limit(MAX_VALUE)
          .map(ChangeSummary::flow)
          .collect(joining(", ", "[", "]"));
    }
    return YamlWriter.inline(value);
  }
}
