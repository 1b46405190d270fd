package planescope.views.editor;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.fxmisc.richtext.NavigationActions;
import planescope.views.common.Shortcut;
import planescope.yaml.LineShape;

/** Pairs quotes and brackets, and lets Home and Backspace follow the indentation. */
final class Typing {
  private static final String OPENERS = "[{\"'";
  private static final String CLOSERS = "]}\"'";

  private final YamlArea area;

  /** How many closers after the caret were put there for the user, and so can be typed over. */
  private int pending;

  private Typing(YamlArea area) {
    this.area = area;
  }

  static void install(YamlArea area) {
    var typing = new Typing(area);
    area.addEventFilter(KeyEvent.KEY_TYPED, typing::onTyped);
    area.addEventFilter(KeyEvent.KEY_PRESSED, typing::onPressed);
    area.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> typing.pending = 0);
  }

  private String before() {
    return area.getText(area.getCurrentParagraph()).substring(0, area.getCaretColumn());
  }

  private String after() {
    return area.getText(area.getCurrentParagraph()).substring(area.getCaretColumn());
  }

  private void onTyped(KeyEvent key) {
    var typed = key.getCharacter();
    // Alt alone makes a shortcut, except on a Mac. With Ctrl it is AltGr, which types.
    if (key.isAltDown() && !key.isControlDown() && !Shortcut.isMac()) {
      key.consume();
    } else if (area.isEditable()
        && typed.length() == 1
        && area.getSelection().getLength() == 0
        && (OPENERS + CLOSERS).contains(typed)) {
      pair(key, typed);
    }
  }

  private void pair(KeyEvent key, String typed) {
    int caret = area.getCaretPosition();
    int opener = OPENERS.indexOf(typed);
    if (pending > 0 && CLOSERS.contains(typed) && after().startsWith(typed)) {
      pending--;
    } else if (opener >= 0 && startsAValue(before()) && (pending > 0 || after().isBlank())) {
      area.insertText(caret, typed + CLOSERS.charAt(opener));
      pending++;
    } else {
      return;
    }
    area.moveTo(caret + 1);
    key.consume();
  }

  /** Elsewhere, as in "it's", the character is only text. */
  private static boolean startsAValue(String before) {
    var text = before.stripTrailing();
    return text.isEmpty()
        || "[{,".indexOf(text.charAt(text.length() - 1)) >= 0
        || (text.length() < before.length() && (text.endsWith(":") || text.endsWith("-")));
  }

  private void onPressed(KeyEvent key) {
    if (key.getCode().isNavigationKey() || key.getCode() == KeyCode.ENTER || key.isShortcutDown()) {
      pending = 0;
    }
    if (key.isShortcutDown()
        && key.getCode() == KeyCode.BACK_SPACE
        && area.isEditable()
        && area.getSelection().getLength() == 0) {
      deleteWord(key);
    }
    if (key.isShortcutDown() || key.isAltDown() || key.isControlDown()) {
      return;
    }
    if (key.getCode() == KeyCode.HOME) {
      int indent = LineShape.of(area.getText(area.getCurrentParagraph())).indent();
      area.moveTo(
          area.getCurrentParagraph(),
          area.getCaretColumn() == indent ? 0 : indent,
          key.isShiftDown()
              ? NavigationActions.SelectionPolicy.ADJUST
              : NavigationActions.SelectionPolicy.CLEAR);
      area.requestFollowCaret();
      key.consume();
    } else if (key.getCode() == KeyCode.BACK_SPACE
        && area.isEditable()
        && area.getSelection().getLength() == 0
        && area.getCaretColumn() > 0) {
      deleteBack(key);
    }
  }

  /** The area's own would take the space before the word too, which a key's colon needs. */
  private void deleteWord(KeyEvent key) {
    var before = before();
    int start = before.stripTrailing().length();
    boolean isWord = start > 0 && Character.isLetterOrDigit(before.codePointBefore(start));
    while (start > 0
        && !Character.isWhitespace(before.codePointBefore(start))
        && Character.isLetterOrDigit(before.codePointBefore(start)) == isWord) {
      start = before.offsetByCodePoints(start, -1);
    }
    int caret = area.getCaretPosition();
    area.deleteText(Math.max(0, caret - Math.max(1, before.length() - start)), caret);
    key.consume();
  }

  private void deleteBack(KeyEvent key) {
    var before = before();
    int caret = area.getCaretPosition();
    int opener = OPENERS.indexOf(before.charAt(before.length() - 1));
    if (before.isBlank()) {
      area.deleteText(caret - (2 - before.length() % 2), caret);
    } else if (pending > 0
        && opener >= 0
        && after().startsWith(CLOSERS.substring(opener, opener + 1))) {
      area.deleteText(caret - 1, caret + 1);
      pending--;
    } else {
      return;
    }
    key.consume();
  }
}
