package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.StyledTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import planescope.edit.TextEdit;
import planescope.edit.assist.Pasting;
import planescope.testing.App;
import planescope.views.common.Overlay;
import planescope.views.editor.YamlEditor;
import planescope.yaml.Span;

/** What hands expect of an editor. */
class EditorKeysTest {
  @TempDir Path home;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      ignoreLeadingAndTrailingWhitespace = false,
      textBlock =
          """
      a:/  b: 1/c: 2|'    '|a:/      b: 1/    c: 2
      a:/          b: 1/        c: 2|'  '|a:/    b: 1/  c: 2
      '    a: 1/    b: 2/'|  - |a: 1/    b: 2/
      - a: 1/      b: 2/    - c: 3|'  '|- a: 1/    b: 2/  - c: 3
      a:/      - b|'  '|a:/  - b
      '  a: 1/  b: 2'|''|'  a: 1/  b: 2'
      one/two|key: |one/two
      """)
  void aPastedBlockKeepsItsShapeAtTheCaret(String clipboard, String before, String pasted) {
    assertThat(Pasting.fitted(clipboard.replace("/", "\r\n"), before))
        .isEqualTo(pasted.replace('/', '\n'));
  }

  @Test
  void linesPairsIndentsAndPatternsWorkFromTheKeyboard() {
    try (var app = new App(home, "--sample", "workspaces")) {
      app.click("New")
          .click("Edit as YAML")
          .sees("Checked in full")
          .click("#yaml")
          .press(KeyCode.SHORTCUT, KeyCode.A)
          .paste("a: 1\nb:\n    c: 2\nd: 3")
          .sees("4:5");
      Consumer<String> holds = text -> eventually(() -> assertThat(app.yaml()).isEqualTo(text));

      app.press(KeyCode.ALT, KeyCode.UP)
          .press(KeyCode.ALT, KeyCode.UP)
          .press(KeyCode.SHORTCUT, KeyCode.D)
          .sees("3:5");
      holds.accept("a: 1\nd: 3\nd: 3\nb:\n    c: 2");
      app.press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.K)
          .press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.G)
          .type("4")
          .sees("Line 4")
          .press(KeyCode.ENTER)
          .sees("4:1");
      app.press(KeyCode.HOME)
          .sees("4:5")
          .press(KeyCode.BACK_SPACE)
          .press(KeyCode.END)
          .press(KeyCode.ENTER)
          .type("e: [\"it's\", {")
          .press(KeyCode.BACK_SPACE)
          .type("x");
      holds.accept("a: 1\nd: 3\nb:\n  c: 2\n  e: [\"it's\", x]");

      app.press(KeyCode.END).type(" # gone").press(KeyCode.SHORTCUT, KeyCode.BACK_SPACE);
      holds.accept("a: 1\nd: 3\nb:\n  c: 2\n  e: [\"it's\", x] # ");
      app.press(KeyCode.SHORTCUT, KeyCode.BACK_SPACE).press(KeyCode.BACK_SPACE);

      app.press(KeyCode.ESCAPE)
          .click("#yaml")
          .press(KeyCode.ALT, KeyCode.Z)
          .press(KeyCode.SHORTCUT, KeyCode.EQUALS);
      var area = app.editor();
      eventually(
          () ->
              assertThat(App.onFx(() -> area.isWrapText() + " " + area.getStyle()))
                  .isEqualTo("true -fx-font-size: 14px"));
      app.press(KeyCode.SHORTCUT, KeyCode.F)
          .click("Regular expression")
          .click("#find")
          .paste("^(\\w): (")
          .sees("Not a pattern")
          .paste("\\d)")
          .sees("of 2")
          .click("#replace")
          .paste("$2: $1$9")
          .click("Replace all");
      holds.accept("1: a$9\n3: d$9\nb:\n  c: 2\n  e: [\"it's\", x]");
    }
  }

  /** The caret is at ^, and the edit replaces what is in the brackets. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    a: 1/[]b: ^2/|long: value/|a: 1/long: value/b: ^2/
    a: 1/[]^b: 2/|c: 3/|a: 1/c: 3/^b: 2/
    a: 1[]^/|/c: 3|a: 1^/c: 3/
    [a: 1^2/]b: 2|a: 345/|a: 3^45/b: 2
    [a: 123^4/]b: 2|a: 5/|a: 5^/b: 2
    a: [1]^/|234|a: 234^/
    ^a: [1]/|234|^a: 234/
    """)
  void aCaretStaysWithItsText(String marked, String replacement, String expected) {
    var spanned = marked.replace("^", "");
    var edits =
        List.of(
            new TextEdit(
                new Span(spanned.indexOf('['), spanned.indexOf(']') - 1),
                replacement.replace('/', '\n')));
    var withCaret = marked.replaceAll("[\\[\\]]", "").replace('/', '\n');
    var after = new StringBuilder(TextEdit.applyAll(withCaret.replace("^", ""), edits));
    assertThat(after.insert(TextEdit.follow(withCaret.indexOf('^'), edits), '^').toString())
        .isEqualTo(expected.replace('/', '\n'));
  }

  @Test
  void theEditorKnowsItsTextAfterAnyEditsAndUndos() {
    var random = new Random(5);
    try (var app = new App(home, "--sample")) {
      App.doOnFx(
          () -> {
            var editor = new YamlEditor((Overlay) app.stage().getScene().getRoot(), _ -> {});
            var area =
                (StyledTextArea<?, ?>)
                    ((VirtualizedScrollPane<?>) editor.lookup(".virtualized-scroll-pane"))
                        .getContent();
            var heard = new ArrayList<Boolean>();
            editor.onChange(() -> heard.add(editor.holds(editor.text())));
            var pieces = List.of("", "a: 1\n", "\r\n", "ü😀", "  - b\n  - c");
            for (int i = 0; i < 300; i++) {
              var cuts = random.ints(4, 0, area.getLength() + 1).sorted().toArray();
              var piece = pieces.get(random.nextInt(pieces.size()));
              switch (random.nextInt(5)) {
                case 0 -> area.undo();
                case 1 -> area.redo();
                case 2 -> area.insertText(cuts[0], piece);
                default ->
                    editor.apply(
                        List.of(
                            new TextEdit(new Span(cuts[2], cuts[3]), "x: y\n"),
                            new TextEdit(new Span(cuts[0], cuts[1]), "zz")));
              }
              assertThat(editor.holds(editor.text())).isTrue();
              assertThat(editor.holds(editor.text() + " ")).isFalse();
            }
            editor.close();
            assertThat(heard).hasSizeGreaterThan(150).containsOnly(true);
          });
    }
  }
}
