package planescope.edit.assist;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import planescope.model.FieldPath;
import planescope.yaml.LineShape;
import planescope.yaml.Span;

/** The keys of a text and their paths, read from its indentation alone. */
public final class Outline {
  /** A key. {@code line} counts from 0. */
  public record Entry(FieldPath path, Span key, int line) {}

  /** What follows a key or a dash, with the spaces before it. */
  private record Inline(String text, Span span) {}

  /** An anchor, a tag or a bracket that is left open still lets the lines below go on. */
  private static final Pattern WHOLE_VALUE =
      Pattern.compile(
          "(?:\\s*+[&!]\\S*+)*+(\\s*+([\\[{].*?[\\]}]|[^\\s#\\[{].*?))(?:\\s++#.*+|\\s*+)");

  /** An open map or list. */
  private static final class Block {
    final int column;
    final boolean isList;
    final FieldPath path;
    final Set<String> keys = new HashSet<>();
    FieldPath lastChild;

    /** Worked out only for the few lines that open a block. */
    Supplier<Optional<Inline>> lastValue = Optional::empty;

    /** The value that this block's owner has already, on its own line. */
    Optional<Inline> rival = Optional.empty();

    int items;

    Block(int column, boolean isList, FieldPath path) {
      this.column = column;
      this.isList = isList;
      this.path = path;
      this.lastChild = path;
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private final Deque<Block> open = new ArrayDeque<>();
  private Optional<Caret> caret = Optional.empty();
  private FieldPath caretPath = FieldPath.ROOT;

  /** {@code offset} is the place that {@link #caret} and {@link #pathAtCaret} are about. */
  public Outline(String text, int offset) {
    int blockOwner = -1;
    int start = 0;
    int number = 0;
    for (var line : text.split("\n", -1)) {
      var shape = LineShape.of(line);
      int column = offset - start;
      boolean hasCaret = column >= 0 && column <= line.length();
      // On an empty line after block text, it is the caret's column that tells.
      if (!shape.continuesBlockText(blockOwner)
          || (hasCaret && line.isBlank() && column <= blockOwner)) {
        blockOwner = shape.blockTextOwner();
        read(shape, start, number, hasCaret ? column : -1);
      } else if (hasCaret && !open.isEmpty()) {
        caretPath = open.getFirst().lastChild;
      }
      start += line.length() + 1;
      number++;
    }
  }

  public List<Entry> entries() {
    return entries;
  }

  /** Empty in a comment or in block text. */
  Optional<Caret> caret() {
    return caret;
  }

  /** The field on the caret's line, or else the one that the line lies in. */
  public FieldPath pathAtCaret() {
    return caretPath;
  }

  private void read(LineShape line, int start, int number, int caretColumn) {
    boolean isComment =
        line.text().startsWith("#", line.content()) || line.text().startsWith("---");
    if (line.text().startsWith("---")) {
      open.clear();
    }
    for (int dash : line.dashes()) {
      var list = enter(dash, true);
      list.lastChild = list.path.index(list.items++);
      list.lastValue = Optional::empty;
    }
    if (!line.dashes().isEmpty() && !line.hasKey() && caretColumn < 0) {
      open.getFirst().lastValue = () -> valueOf(line, start);
    }
    if (line.hasKey()) {
      var map = enter(line.content(), false);
      map.lastChild = map.path.field(line.key());
      map.lastValue = () -> valueOf(line, start);
      entries.add(
          new Entry(
              map.lastChild, new Span(start + line.content(), start + line.keyEnd()), number));
      boolean caretInKey = caretColumn >= line.content() && caretColumn <= line.keyEnd();
      if (caretInKey) {
        caret =
            Optional.of(
                new Caret(
                    Caret.Place.KEY_BEFORE_COLON,
                    map.path,
                    map.keys,
                    new Span(start + line.content(), start + line.keyEnd()),
                    line.text().substring(line.content(), caretColumn),
                    line.content()));
      } else {
        map.keys.add(line.key());
      }
      if (caretColumn >= 0) {
        caretPath = map.lastChild;
        caret =
            caretColumn > line.rest()
                ? Caret.inValue(map.lastChild, line, start, caretColumn)
                : caret;
      }
    } else if (caretColumn >= 0 && !isComment) {
      readBareLine(line, start, caretColumn);
    } else if (caretColumn >= 0 && !open.isEmpty()) {
      caretPath = open.getFirst().path;
    }
  }

  private static Optional<Inline> valueOf(LineShape line, int start) {
    var value = WHOLE_VALUE.matcher(line.text()).region(line.rest(), line.text().length());
    return value.matches()
        ? Optional.of(
            new Inline(value.group(2), new Span(start + value.start(1), start + value.end(1))))
        : Optional.empty();
  }

  /** A line with no key yet: the caret may be at the start of one, or in a list's item. */
  private void readBareLine(LineShape line, int start, int caretColumn) {
    int column = line.text().isBlank() ? caretColumn : line.content();
    // Lines further down must still find the blocks that a half-typed line would close.
    var before = new ArrayList<>(open);
    var map = enter(column, false);
    caretPath = map.path;
    if (line.text().startsWith("{", column)
        || line.text().startsWith("[", column)
        || Caret.isQuoteAt(line.text(), column)) {
      if (caretColumn >= column && map.rival.isEmpty()) {
        caret = Caret.inValue(map.path, line, start, caretColumn);
      }
    } else if (caretColumn >= column
        && map.rival.stream().allMatch(value -> Set.of("{}", "[]").contains(value.text()))
        && (line.dashes().isEmpty() || column > line.dashes().getLast() + 1)) {
      int end = Math.max(caretColumn, Caret.wordEnd(line.text(), caretColumn));
      caret =
          Optional.of(
              new Caret(
                  Caret.Place.LINE_START,
                  map.path,
                  map.keys,
                  new Span(start + column, start + end),
                  line.text().substring(column, caretColumn),
                  column,
                  map.rival.map(Inline::span)));
    }
    if (before.contains(map)) {
      open.clear();
      open.addAll(before);
    }
  }

  private Block enter(int column, boolean isList) {
    // A list may stand at the same column as its key.
    while (!open.isEmpty()
        && (open.getFirst().column > column
            || (open.getFirst().column == column && open.getFirst().isList && !isList))) {
      open.removeFirst();
    }
    if (open.isEmpty() || open.getFirst().column < column || open.getFirst().isList != isList) {
      var owner = open.peekFirst();
      var block = new Block(column, isList, owner == null ? FieldPath.ROOT : owner.lastChild);
      if (owner != null) {
        var value = owner.lastValue.get();
        block.rival = owner.isList && value.isEmpty() ? owner.rival : value;
      }
      open.addFirst(block);
    }
    return open.getFirst();
  }
}
