package planescope.panel;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import planescope.model.Health;
import planescope.nav.Place;
import planescope.plane.ObjectRef;

/**
 * A value in a table or a list of facts.
 *
 * @param level makes it a badge
 * @param place makes it a link
 * @param detail a second, quieter line
 * @param selects in a row's first cell, the object that a tick on the row selects
 */
public record Cell(
    String text,
    Optional<Health.Level> level,
    Optional<Place> place,
    List<PanelButton> actions,
    String detail,
    Optional<ObjectRef> selects) {
  public static final Cell EMPTY = of("");

  private Cell(String text, Optional<Health.Level> level, Optional<Place> place) {
    this(text, level, place, List.of(), "", Optional.empty());
  }

  public static Cell of(String text) {
    return new Cell(text, Optional.empty(), Optional.empty());
  }

  public static Cell of(Health health) {
    return new Cell(health.word(), Optional.of(health.level()), Optional.empty());
  }

  public static Cell link(String text, Place place) {
    return new Cell(text, Optional.empty(), Optional.of(place));
  }

  public static Cell copyable(String text) {
    return of(text).offering(List.of(new PanelButton("Copy", new Intent.Copy(text))));
  }

  public Cell offering(List<PanelButton> offered) {
    return new Cell(text, level, place, List.copyOf(offered), detail, selects);
  }

  public Cell over(String line) {
    return new Cell(text, level, place, actions, line, selects);
  }

  public Cell selecting(ObjectRef object) {
    return new Cell(text, level, place, actions, detail, Optional.of(object));
  }

  static String text(List<Cell> row) {
    return row.stream()
        .map(cell -> cell.text + (cell.detail.isEmpty() ? "" : " (" + cell.detail + ")"))
        .collect(joining(" | "));
  }
}
