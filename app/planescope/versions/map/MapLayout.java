package planescope.versions.map;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.support.Words;

/** The rows of a map: two trees with what is unchanged folded away, and the curves between them. */
public record MapLayout(List<Row> rows, List<Curve> curves) {
  /**
   * A field or, if {@code folded} is positive, that many of its unchanged children.
   *
   * @param isClosed whether it has children and none shows
   */
  public record Line(Field field, int depth, int folded, boolean isClosed, List<Change> changes) {
    public String label() {
      return folded > 0
          ? Words.count(folded, "unchanged field")
          : field.name().equals(Field.ITEMS)
              ? "each item"
              : field.name().equals(Field.VALUES)
                  ? "each value"
                  : field.parent().isEmpty() ? "the object" : field.name();
    }

    /** The one that colours its curve. */
    public Optional<Change.Type> mainChange() {
      return changes.stream().map(Change::type).findFirst();
    }
  }

  /** Either side may be blank. */
  public record Row(Optional<Line> left, Optional<Line> right) {
    public Stream<Line> lines() {
      return Stream.of(left, right).flatMap(Optional::stream);
    }
  }

  /** Joins the left of one row to the right of another. */
  public record Curve(int from, int to, Optional<Change.Type> change) {
    public boolean crosses(int row) {
      return Math.min(from, to) <= row && row <= Math.max(from, to);
    }
  }

  /** {@code opened} fields show all their children. With a {@code search}, only matches show. */
  public static MapLayout of(SchemaMap map, Set<Field> opened, String search) {
    var wanted = search.strip().toLowerCase(Locale.ROOT);
    Predicate<Field> matches =
        field ->
            wanted.isEmpty()
                ? !map.changesOf(field).isEmpty()
                : field.name().toLowerCase(Locale.ROOT).contains(wanted)
                    || field.path().toLowerCase(Locale.ROOT).endsWith(wanted)
                    || map.changesOf(field).stream()
                        .anyMatch(change -> change.type().word().equals(wanted));
    var shown = new HashSet<Field>();
    Stream.concat(map.from().all(), map.to().all())
        .filter(field -> matches.test(field) || field.parent().filter(opened::contains).isPresent())
        .forEach(field -> show(map, field, shown));
    var left = lines(map, map.from(), shown, wanted.isEmpty());
    var right = lines(map, map.to(), shown, wanted.isEmpty());
    var rows = aligned(left, right);
    var rightRows = new HashMap<Field, Integer>();
    IntStream.range(0, rows.size())
        .forEach(
            i ->
                rows.get(i)
                    .right()
                    .filter(line -> line.folded() == 0)
                    .ifPresent(line -> rightRows.put(line.field(), i)));
    return new MapLayout(
        rows,
        IntStream.range(0, rows.size())
            .boxed()
            .flatMap(
                i ->
                    rows
                        .get(i)
                        .left()
                        .filter(line -> line.folded() == 0)
                        .flatMap(
                            line ->
                                map.counterpart(line.field())
                                    .map(rightRows::get)
                                    .map(target -> new Curve(i, target, line.mainChange())))
                        .stream())
            .toList());
  }

  private static void show(SchemaMap map, Field field, Set<Field> shown) {
    if (shown.add(field)) {
      Stream.of(field.parent(), map.counterpart(field))
          .flatMap(Optional::stream)
          .forEach(related -> show(map, related, shown));
    }
  }

  private static List<Line> lines(SchemaMap map, Field root, Set<Field> shown, boolean withFolds) {
    var lines = new ArrayList<Line>();
    if (!map.changesOf(root).isEmpty()) {
      lines.add(new Line(root, 0, 0, false, map.changesOf(root)));
    }
    addChildren(map, root, shown, withFolds, lines);
    return lines;
  }

  private static void addChildren(
      SchemaMap map, Field parent, Set<Field> shown, boolean withFolds, List<Line> lines) {
    var visible = parent.children().stream().filter(shown::contains).toList();
    for (var child : visible) {
      boolean isOpen = child.children().stream().anyMatch(shown::contains);
      lines.add(
          new Line(
              child,
              parent.depth(),
              0,
              !isOpen && !child.children().isEmpty(),
              map.changesOf(child)));
      if (isOpen) {
        addChildren(map, child, shown, withFolds, lines);
      }
    }
    if (withFolds && visible.size() < parent.children().size()) {
      lines.add(
          new Line(
              parent, parent.depth(), parent.children().size() - visible.size(), true, List.of()));
    }
  }

  /** Lines with the same path share a row, and those between them stand side by side. */
  private static List<Row> aligned(List<Line> left, List<Line> right) {
    Function<Line, String> key = line -> line.field().path() + (line.folded() > 0 ? " folded" : "");
    var shared = left.stream().map(key).collect(toCollection(HashSet::new));
    shared.retainAll(right.stream().map(key).collect(toSet()));
    var lefts = new ArrayDeque<>(left);
    var rights = new ArrayDeque<>(right);
    var rows = new ArrayList<Row>();
    while (!lefts.isEmpty() || !rights.isEmpty()) {
      boolean leftWaits = lefts.isEmpty() || shared.contains(key.apply(lefts.peek()));
      boolean rightWaits = rights.isEmpty() || shared.contains(key.apply(rights.peek()));
      rows.add(
          new Row(
              Optional.ofNullable(leftWaits && !rightWaits ? null : lefts.poll()),
              Optional.ofNullable(rightWaits && !leftWaits ? null : rights.poll())));
    }
    return rows;
  }
}
