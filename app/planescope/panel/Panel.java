package planescope.panel;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.nav.Place;
import planescope.plane.PlaneException;
import planescope.plane.tree.Coverage;
import planescope.support.TextFilter;
import planescope.support.Words;

/**
 * A titled part of what an inspector or a board says.
 *
 * @param flag a badge for the header of the object that it is about
 */
public record Panel(
    String title,
    String detail,
    List<PanelButton> actions,
    List<Block> blocks,
    Optional<Health> flag) {
  public Panel {
    actions = List.copyOf(actions);
    blocks = List.copyOf(blocks);
  }

  public static Panel of(String title, Block... blocks) {
    return of(title, List.of(blocks));
  }

  public static Panel of(String title, List<? extends Block> blocks) {
    return new Panel(title, "", List.of(), List.copyOf(blocks), Optional.empty());
  }

  /** How far a walk has come, and what it could not read. */
  public static Panel of(Coverage coverage, String noun) {
    var blocks = new ArrayList<Block>();
    if (!coverage.isDone()) {
      blocks.add(Block.Note.busy("Read " + coverage.describe(noun) + "…"));
    }
    if (!coverage.unread().isEmpty()) {
      blocks.add(
          Block.Note.warning(
              Words.count(coverage.unread().size(), "part")
                  + " of "
                  + Words.count(coverage.planes().size(), noun)
                  + " could not be read, so something may be missing here."));
      blocks.add(
          new Block.Grid(
              List.of("Plane", "Not read", "Why"),
              coverage.unread().stream()
                  .collect(
                      Collectors.groupingBy(
                          each -> List.of(each.what(), each.why()),
                          LinkedHashMap::new,
                          Collectors.toList()))
                  .values()
                  .stream()
                  .map(Panel::rowOfUnread)
                  .toList()));
    }
    return of("", blocks);
  }

  /**
   * What {@code read} gives, or else a warning, so that one part of a board can't spoil the others.
   */
  public static List<Panel> unlessFailed(String what, Supplier<List<Panel>> read) {
    try {
      return read.get();
    } catch (PlaneException e) {
      return List.of(of("", Block.Note.warning(what + " can't be read. " + e.getMessage())));
    }
  }

  public Panel detailed(String text) {
    return new Panel(title, text, actions, blocks, flag);
  }

  public Panel flagged(Optional<Health> badge) {
    return new Panel(title, detail, actions, blocks, badge);
  }

  public Panel offering(List<PanelButton> more) {
    return new Panel(
        title, detail, Stream.concat(actions.stream(), more.stream()).toList(), blocks, flag);
  }

  public boolean isEmpty() {
    return blocks.isEmpty() && actions.isEmpty();
  }

  /** Everything that it says in words. */
  public String text() {
    return Stream.concat(Stream.of(title, detail), blocks.stream().map(Block::text))
        .collect(joining("\n"));
  }

  /** The panel, or only those rows of its tables, that pass {@code filter}. */
  public Optional<Panel> matching(String filter) {
    Predicate<String> matches = new TextFilter(filter)::matches;
    if (filter.isBlank()) {
      return Optional.of(this);
    }
    var narrowed =
        blocks.stream()
            .map(
                block ->
                    block
                            instanceof
                            Block.Grid(var headings, var rows, var percents, boolean endsInRemark)
                        ? new Block.Grid(
                            headings,
                            rows.stream()
                                .filter(row -> matches.test(title + " " + Cell.text(row)))
                                .toList(),
                            percents,
                            endsInRemark)
                        : block)
            .filter(block -> !(block instanceof Block.Grid grid && grid.rows().isEmpty()))
            .toList();
    var result = new Panel(title, detail, actions, narrowed, flag);
    return matches.test(result.text()) ? Optional.of(result) : Optional.empty();
  }

  /** Many planes often fail for one reason, which is told once. */
  private static List<Cell> rowOfUnread(List<Coverage.Unread> alike) {
    var first = alike.getFirst();
    return List.of(
        alike.size() == 1
            ? Cell.link(first.plane().toString(), Place.of(first.plane()))
            : Cell.of(Words.all(alike.stream().map(each -> each.plane().toString()).toList())),
        Cell.of(first.what()),
        Cell.of(first.why()));
  }
}
