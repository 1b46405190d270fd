package planescope.views.editor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.fxmisc.richtext.model.StyleSpan;
import org.fxmisc.richtext.model.StyleSpans;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.richtext.model.StyledDocument;

/** Works out which lines of a document are styled wrongly. It runs on a worker. */
final class Restyling {
  private static final int MAX_LINES_IN_A_PATCH = 120;

  /** A line with more stretches than this would cost too many nodes, and stays plain. */
  private static final int MAX_TOKENS_IN_A_LINE = 400;

  /** New styles for a run of lines. */
  record Patch(int firstLine, int offset, StyleSpans<Collection<String>> spans) {}

  private Restyling() {}

  static List<Patch> patches(
      StyledDocument<Collection<String>, String, Collection<String>> document,
      List<Decoration> decorations) {
    var lexer = new YamlLexer();
    var upcoming =
        new ArrayDeque<>(
            decorations.stream()
                .sorted(Comparator.comparingInt(decoration -> decoration.span().start()))
                .toList());
    var active = new ArrayList<Decoration>();
    var patches = new ArrayList<Patch>();
    var run = new ArrayList<List<StyleSpan<Collection<String>>>>();
    int line = 0;
    int offset = 0;
    int runOffset = 0;
    for (var paragraph : document.getParagraphs()) {
      int start = offset;
      while (!upcoming.isEmpty()
          && upcoming.getFirst().span().start() <= start + paragraph.length()) {
        active.add(upcoming.removeFirst());
      }
      active.removeIf(decoration -> decoration.span().end() <= start);
      var wanted = spans(paragraph.length(), lexer.next(paragraph.getText()), active, start);
      boolean wrong =
          paragraph.length() > 0 && !wanted.equals(paragraph.getStyleSpans().stream().toList());
      if (!run.isEmpty() && (!wrong || run.size() == MAX_LINES_IN_A_PATCH)) {
        patches.add(patch(line - run.size(), runOffset, run));
        run.clear();
      }
      if (wrong) {
        runOffset = run.isEmpty() ? start : runOffset;
        run.add(wanted);
      }
      line++;
      offset += paragraph.length() + 1;
    }
    if (!run.isEmpty()) {
      patches.add(patch(line - run.size(), runOffset, run));
    }
    return patches;
  }

  private static Patch patch(
      int firstLine, int offset, List<List<StyleSpan<Collection<String>>>> lines) {
    var spans = new StyleSpansBuilder<Collection<String>>();
    for (int i = 0; i < lines.size(); i++) {
      if (i > 0) {
        spans.add(List.of(), 1);
      }
      spans.addAll(lines.get(i));
    }
    return new Patch(firstLine, offset, spans.create());
  }

  private static List<StyleSpan<Collection<String>>> spans(
      int length, List<YamlLexer.Token> syntax, List<Decoration> decorations, int lineStart) {
    var tokens = new ArrayList<>(syntax.size() > MAX_TOKENS_IN_A_LINE ? List.of() : syntax);
    decorations.stream()
        .limit(MAX_TOKENS_IN_A_LINE)
        .forEach(
            decoration ->
                tokens.add(
                    new YamlLexer.Token(
                        Math.max(0, decoration.span().start() - lineStart),
                        Math.min(length, decoration.span().end() - lineStart),
                        decoration.style())));
    if (length > YamlArea.MAX_STRETCH) {
      tokens.removeIf(token -> token.end() > YamlArea.MAX_STRETCH);
    }
    var spans = new ArrayList<StyleSpan<Collection<String>>>();
    for (int start = 0; start < length; ) {
      int end = length;
      var styles = new ArrayList<String>(2);
      for (var token : tokens) {
        if (token.start() > start) {
          end = Math.min(end, token.start());
        } else if (token.end() > start) {
          end = Math.min(end, token.end());
          styles.add(token.style());
        }
      }
      int joined =
          !spans.isEmpty() && styles.equals(List.copyOf(spans.getLast().getStyle()))
              ? spans.removeLast().getLength()
              : 0;
      spans.add(new StyleSpan<>(styles, joined + end - start));
      start = end;
    }
    return spans;
  }
}
