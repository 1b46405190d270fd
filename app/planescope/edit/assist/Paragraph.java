package planescope.edit.assist;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A part of a field's description. Descriptions are Go comments, with a little Markdown in them.
 */
public record Paragraph(Style style, List<Run> runs) {
  private static final Pattern BULLET = Pattern.compile("\\s*[*-] +");
  private static final Pattern CODE = Pattern.compile("``([^`]+)``|`([^`]+)`");

  /** How it is set. */
  public enum Style {
    TEXT,
    BULLET,
    CODE
  }

  public record Run(String text, boolean isCode) {}

  public static List<Paragraph> of(String description) {
    var paragraphs = new ArrayList<Paragraph>();
    var parts = description.split("```(?:[a-z]+(?=\\s))?", -1);
    for (int i = 0; i < parts.length; i++) {
      if (i % 2 == 0) {
        addProse(parts[i], paragraphs);
      } else if (!parts[i].isBlank()) {
        paragraphs.add(code(parts[i]));
      }
    }
    return paragraphs;
  }

  private static void addProse(String text, List<Paragraph> paragraphs) {
    for (var block : text.split("\n(?:[ \t]*\n)+", -1)) {
      if (!block.isBlank()
          && block
              .lines()
              .allMatch(line -> line.startsWith("\t") && !BULLET.matcher(line).lookingAt())) {
        paragraphs.add(code(block));
        continue;
      }
      for (var item : block.split("\n(?=[ \t]*[*-] )", -1)) {
        var bullet = BULLET.matcher(item);
        boolean isBullet = bullet.lookingAt();
        if (!item.isBlank()) {
          paragraphs.add(
              new Paragraph(
                  isBullet ? Style.BULLET : Style.TEXT,
                  runsOf(
                      item.substring(isBullet ? bullet.end() : 0)
                          .strip()
                          .replaceAll("\\s+", " "))));
        }
      }
    }
  }

  private static Paragraph code(String text) {
    return new Paragraph(
        Style.CODE,
        List.of(new Run(text.stripTrailing().replace("\t", "  ").stripIndent().strip(), true)));
  }

  private static List<Run> runsOf(String text) {
    var runs = new ArrayList<Run>();
    int done = 0;
    for (var code = CODE.matcher(text); code.find(); done = code.end()) {
      runs.add(new Run(text.substring(done, code.start()), false));
      runs.add(new Run(requireNonNullElse(code.group(1), code.group(2)), true));
    }
    runs.add(new Run(text.substring(done), false));
    return runs.stream().filter(run -> !run.text().isEmpty()).toList();
  }
}
