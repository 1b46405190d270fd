package planescope.views.terminal;

import java.util.Map;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import planescope.terminal.Screen;
import planescope.views.common.Shortcut;

/** Turns keys into what an xterm would send for them. */
final class TerminalKeys {
  private static final String ESCAPE = "\033";

  /** By the names that {@link Screen#key} takes. */
  private static final Map<KeyCode, Character> SPECIAL =
      Map.of(
          KeyCode.UP,
          'A',
          KeyCode.DOWN,
          'B',
          KeyCode.RIGHT,
          'C',
          KeyCode.LEFT,
          'D',
          KeyCode.END,
          'F',
          KeyCode.HOME,
          'H',
          KeyCode.PAGE_UP,
          '1',
          KeyCode.PAGE_DOWN,
          '2',
          KeyCode.INSERT,
          '3',
          KeyCode.DELETE,
          '4');

  private static final Map<KeyCode, String> WITH_CONTROL =
      Map.of(
          KeyCode.SPACE,
          "\000",
          KeyCode.OPEN_BRACKET,
          ESCAPE,
          KeyCode.BACK_SLASH,
          "\034",
          KeyCode.CLOSE_BRACKET,
          "\035",
          KeyCode.SLASH,
          "\037",
          KeyCode.MINUS,
          "\037");

  private TerminalKeys() {}

  /** The window keeps the keys that leave a terminal's tab, and on macOS those with Cmd. */
  static boolean belongsToWindow(KeyEvent key) {
    return Shortcut.NEXT_TAB.keys().match(key)
        || Shortcut.PREVIOUS_TAB.keys().match(key)
        || (key.isMetaDown()
            && !Shortcut.TERMINAL_COPY.keys().match(key)
            && !Shortcut.TERMINAL_PASTE.keys().match(key));
  }

  /** Empty for a key that types a character, which {@link #typed} sends. */
  static String pressed(KeyEvent key, Screen screen) {
    var code = key.getCode();
    var special = SPECIAL.get(code);
    int modifiers =
        (key.isShiftDown() ? 1 : 0) + (key.isAltDown() ? 2 : 0) + (key.isControlDown() ? 4 : 0);
    if (special != null) {
      return modifiers > 0 && Character.isLetter(special)
          ? ESCAPE + "[1;" + (modifiers + 1) + special
          : screen.key(special);
    } else if (code.isFunctionKey()) {
      int number = Integer.parseInt(code.name().substring(1));
      return number > 12 ? "" : screen.key((char) ('a' + number - 1));
    } else if (isControl(key)) {
      return code.isLetterKey()
          ? Character.toString(code.getCode() - 'A' + 1)
          : WITH_CONTROL.getOrDefault(code, "");
    }
    var sent =
        switch (code) {
          case ENTER -> "\r";
          case BACK_SPACE -> "\177";
          case TAB -> key.isShiftDown() ? ESCAPE + "[Z" : "\t";
          case ESCAPE -> ESCAPE;
          default -> isMeta(key) ? key.getText() : "";
        };
    return isMeta(key) && !sent.isEmpty() ? ESCAPE + sent : sent;
  }

  static String typed(KeyEvent key) {
    return isControl(key) || isMeta(key) || key.isMetaDown()
        ? ""
        : key.getCharacter().replaceAll("\\p{Cc}", "");
  }

  /** Windows reports AltGr as Ctrl with Alt, and that types a character. */
  private static boolean isControl(KeyEvent key) {
    return key.isControlDown() && !key.isAltDown();
  }

  /** On macOS, Option types a character too. */
  private static boolean isMeta(KeyEvent key) {
    return key.isAltDown() && !key.isControlDown() && !Shortcut.isMac();
  }
}
