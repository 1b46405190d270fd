package planescope.panel;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import planescope.model.Health;

/** One piece of a panel. */
public sealed interface Block
    permits Block.Note, Block.Facts, Block.Grid, Block.Cycle, Diagram, Timeline, Tree {
  /** Everything that it says in words. */
  String text();

  /** A sentence or two. A neutral one is plain text, and any other can offer remedies. */
  record Note(Health.Level level, String text, List<PanelButton> remedies) implements Block {
    public Note(Health.Level level, String text) {
      this(level, text, List.of());
    }

    public static Note plain(String text) {
      return new Note(Health.Level.NEUTRAL, text);
    }

    public static Note good(String text) {
      return new Note(Health.Level.GOOD, text);
    }

    public static Note busy(String text) {
      return new Note(Health.Level.BUSY, text);
    }

    public static Note warning(String text) {
      return new Note(Health.Level.WARNING, text);
    }

    public static Note error(String text) {
      return new Note(Health.Level.ERROR, text);
    }
  }

  /** Names and values. */
  record Facts(List<Map.Entry<String, Cell>> entries) implements Block {
    public static final Facts NONE = new Facts(List.of());

    /** Adds nothing for an empty value. */
    public Facts and(String name, String value) {
      return value.isEmpty() ? this : and(name, Cell.of(value));
    }

    public Facts and(String name, Cell value) {
      return new Facts(Stream.concat(entries.stream(), Stream.of(Map.entry(name, value))).toList());
    }

    @Override
    public String text() {
      return entries.stream()
          .map(entry -> entry.getKey() + ": " + entry.getValue().text())
          .collect(joining("\n"));
    }
  }

  /** Stages that follow each other in a ring. The word of {@code current} is one of them. */
  record Cycle(List<String> stages, Health current) implements Block {
    @Override
    public String text() {
      return "Stage: " + current.word();
    }
  }

  /**
   * A table. With {@code percents} for its columns' widths, it lines up with others.
   *
   * @param endsInRemark whether each row has one more cell, which takes a line of its own
   */
  record Grid(
      List<String> headings, List<List<Cell>> rows, List<Integer> percents, boolean endsInRemark)
      implements Block {
    public Grid(List<String> headings, List<List<Cell>> rows) {
      this(headings, rows, List.of());
    }

    public Grid(List<String> headings, List<List<Cell>> rows, List<Integer> percents) {
      this(headings, rows, percents, false);
    }

    @Override
    public String text() {
      return rows.stream().map(Cell::text).collect(joining("\n"));
    }
  }
}
