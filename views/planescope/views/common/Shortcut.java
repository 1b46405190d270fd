package planescope.views.common;

import javafx.scene.input.KeyCombination;

/** Every key of the window. Commands take theirs from here, so the shortcut sheet is complete. */
public enum Shortcut {
  GO_TO(Area.ANYWHERE, "Go to anything, or run a command", "Shortcut+K"),
  OVERVIEW(Area.ANYWHERE, "Overview of the plane", "Shortcut+1"),
  TREE(Area.ANYWHERE, "Switch between the tree and the tab", "F6"),
  BACK(Area.ANYWHERE, "Back", isMac() ? "Shortcut+Open Bracket" : "Alt+Left"),
  FORWARD(Area.ANYWHERE, "Forward", isMac() ? "Shortcut+Close Bracket" : "Alt+Right"),
  NEW_TAB(Area.ANYWHERE, "New tab", "Shortcut+T"),
  CLOSE_TAB(Area.ANYWHERE, "Close tab", "Shortcut+W"),
  NEXT_TAB(Area.ANYWHERE, "Next tab", "Ctrl+Tab"),
  PREVIOUS_TAB(Area.ANYWHERE, "Previous tab", "Ctrl+Shift+Tab"),
  OPEN_PATH(Area.ANYWHERE, "Open a workspace by path", "Shortcut+Shift+O"),
  OPEN_FILES(Area.ANYWHERE, "Open a file or a folder", "Shortcut+Shift+P"),
  APPLY(Area.ANYWHERE, "Apply a file", "Shortcut+O"),
  JOURNAL(Area.ANYWHERE, "Journal of writes", "Shortcut+J"),
  FIND(Area.ANYWHERE, "Filter or find", "Shortcut+F"),
  RELOAD(Area.ANYWHERE, "Reload", "F5"),
  SHORTCUTS(Area.ANYWHERE, "This sheet", "F1"),
  QUIT(Area.ANYWHERE, "Quit", "Shortcut+Q"),

  OPEN(Area.TABLE, "Open the row", "Enter"),
  OPEN_IN_TAB(Area.TABLE, "Open the row in a new tab", "Shortcut+Enter"),
  LEAVE(Area.TABLE, "Focus the table, then close the object", "Esc"),
  COPY(Area.TABLE, "Copy the rows", "Shortcut+C"),
  DELETE(Area.TABLE, "Delete the selected rows", isMac() ? "Shortcut+Backspace" : "Delete"),
  LABELS(Area.TABLE, "Select by labels", "Shortcut+L"),
  NAMESPACE(Area.TABLE, "Choose namespaces", "Shortcut+Shift+N"),
  NOT_READY(Area.TABLE, "Show only objects that are not ready", "Shortcut+U"),
  BELOW(Area.TABLE, "Include workspaces below", "Shortcut+Shift+B"),
  NEW_OBJECT(Area.TABLE, "New object", "Shortcut+N"),
  YAML(Area.TABLE, "Switch between Overview and YAML", "Shortcut+E"),
  TRACE(Area.TABLE, "Why isn't this ready?", "Shortcut+Shift+Y"),
  LOGS(Area.TABLE, "Logs", "Shortcut+Shift+L"),
  EXPAND(Area.TABLE, "Expand or shrink the object", "Shortcut+Shift+E"),

  REVIEW(Area.EDITOR, "Review changes, or save the file", "Shortcut+S"),
  COMPLETE(Area.EDITOR, "Complete", "Ctrl+Space"),
  QUICK_FIX(Area.EDITOR, "Quick fix", "Shortcut+Period"),
  NEXT_PROBLEM(Area.EDITOR, "Next problem", "F8"),
  PREVIOUS_PROBLEM(Area.EDITOR, "Previous problem", "Shift+F8"),
  GO_TO_FIELD(Area.EDITOR, "Go to a field", "Shortcut+G"),
  GO_TO_LINE(Area.EDITOR, "Go to a line", "Shortcut+Shift+G"),
  FOLLOW(Area.EDITOR, "Open the object that a field names", "F12"),
  FOLD(Area.EDITOR, "Fold or unfold", "Shortcut+Shift+F"),
  UNFOLD_ALL(Area.EDITOR, "Unfold everything", "Shortcut+Shift+U"),
  FIELD_PANEL(Area.EDITOR, "Field panel", "Shortcut+I"),
  REPLACE(Area.EDITOR, "Replace", "Shortcut+R"),
  UNDO(Area.EDITOR, "Undo", "Shortcut+Z"),
  REDO(Area.EDITOR, "Redo", "Shortcut+Shift+Z"),
  COMMENT(Area.EDITOR, "Comment or uncomment", "Shortcut+Slash"),
  INDENT(Area.EDITOR, "Indent", "Tab"),
  OUTDENT(Area.EDITOR, "Outdent", "Shift+Tab"),
  LINE_UP(Area.EDITOR, "Move the line up", "Alt+Up"),
  LINE_DOWN(Area.EDITOR, "Move the line down", "Alt+Down"),
  DUPLICATE_LINE(Area.EDITOR, "Duplicate the line", "Shortcut+D"),
  DELETE_LINE(Area.EDITOR, "Delete the line", "Shortcut+Shift+K"),
  WRAP(Area.EDITOR, "Wrap long lines", isMac() ? "Shortcut+Alt+Z" : "Alt+Z"),
  ZOOM_IN(Area.EDITOR, "Larger text", "Shortcut+Equals"),
  ZOOM_OUT(Area.EDITOR, "Smaller text", "Shortcut+Minus"),
  ZOOM_RESET(Area.EDITOR, "Text of the usual size", "Shortcut+0"),

  TERMINAL_COPY(Area.TERMINAL, "Copy the selection", isMac() ? "Shortcut+C" : "Ctrl+Shift+C"),
  TERMINAL_PASTE(Area.TERMINAL, "Paste", isMac() ? "Shortcut+V" : "Ctrl+Shift+V"),
  TERMINAL_UP(Area.TERMINAL, "Scroll back", "Shift+Page Up"),
  TERMINAL_DOWN(Area.TERMINAL, "Scroll forward", "Shift+Page Down");

  /** Where a key works. */
  public enum Area {
    ANYWHERE("Anywhere"),
    TABLE("Tables and objects"),
    EDITOR("The editor"),
    TERMINAL("A shell");

    private final String title;

    Area(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  private final Area area;
  private final String purpose;
  private final String keys;

  /** In {@code keys}, Shortcut stands for Ctrl, or Cmd on macOS. */
  Shortcut(Area area, String purpose, String keys) {
    this.area = area;
    this.purpose = purpose;
    this.keys = keys;
  }

  public static boolean isMac() {
    return System.getProperty("os.name").startsWith("Mac");
  }

  public Area area() {
    return area;
  }

  public String purpose() {
    return purpose;
  }

  public KeyCombination keys() {
    return KeyCombination.valueOf(keys);
  }

  /** JavaFX draws Enter as a sign that few know. */
  public String text() {
    return keys().getDisplayText().replace("↵", "Enter");
  }
}
