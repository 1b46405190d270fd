package planescope.table;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import planescope.model.ObjectName;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.support.Words;

/** Lays out a table from the server's columns and a view's, and reduces objects to its rows. */
final class RowMaker {
  private static final int MAX_CELL = 1000;
  private static final int MAX_SHARED_CELLS = 4096;
  private static final Set<String> BUILT_IN_TIMES =
      Set.of("Last Seen", "First Seen", "Last Schedule");

  /** What all rows of a table share. {@code planeHeading} is empty in a table of one plane. */
  record Layout(TableSpec spec, List<Column> columns, String planeHeading) {}

  private record Source(Heading heading, Function<Item, String> cell) {}

  /** A cell that the server printed. A list of plain objects has none. */
  private record Printed(int index, boolean isName) implements Function<Item, String> {
    @Override
    public String apply(Item item) {
      if (index >= 0 && index < item.cells().size()) {
        return item.cells().get(index);
      }
      return isName ? item.object().name() : "";
    }
  }

  private final List<Source> sources = new ArrayList<>();
  private final Optional<KindColumns> view;
  private final String plane;
  private final boolean countsOn;

  /** Most cells repeat from row to row, so one copy of each is kept. */
  private final Map<String, String> shared = new HashMap<>();

  /** The cells of the last row, among which a repeat is found soonest. */
  private List<String> above = List.of();

  /**
   * Makes the rows of one list.
   *
   * @param own the columns of the items that will come, which the layout may not share
   * @param workspaceOf gives the path of a logical cluster
   */
  RowMaker(Layout layout, List<Column> own, String plane, UnaryOperator<String> workspaceOf) {
    var spec = layout.spec();
    var columns = layout.columns();
    var ownNames = own.stream().map(Column::name).toList();
    this.view = spec.view();
    this.plane = plane;
    boolean hasOwnStatus = spec.hasHealth() && spec.query().type().id().builtIn();
    for (int i = 0; i < columns.size(); i++) {
      var column = columns.get(i);
      int index = columns.equals(own) ? i : ownNames.indexOf(column.name());
      // The badge says all that a built-in kind's status does.
      boolean wide = column.wide() || (hasOwnStatus && column.name().equals("Status"));
      sources.add(
          new Source(
              new Heading(column.name(), typeOf(column), column.description(), wide),
              new Printed(index, typeOf(column) == Heading.Type.NAME)));
    }
    if (spec.query().type().namespaced() && spec.namespaces().size() != 1) {
      addAfterName("Namespace", item -> item.object().namespace());
    }
    if (!layout.planeHeading().isEmpty()) {
      addAfterName(
          layout.planeHeading(),
          item ->
              item.object().objectName().cluster().isEmpty()
                  ? plane
                  : workspaceOf.apply(item.object().qualifier()));
    }
    if (spec.hasHealth()) {
      addHealth();
    }
    view.ifPresent(this::refine);
    for (var added : spec.added()) {
      sources.add(
          new Source(
              new Heading(unused(added.name()), Heading.Type.TEXT, added.source(), false),
              item -> AddedColumns.cell(added, item.object())));
    }
    this.countsOn = headings().stream().anyMatch(heading -> heading.type() == Heading.Type.ELAPSED);
  }

  private void addAfterName(String name, Function<Item, String> cell) {
    sources.add(
        Math.min(1, sources.size()),
        new Source(new Heading(unused(name), Heading.Type.NAMESPACE, "", false), cell));
  }

  /** The settings tell columns apart by their headings. */
  private String unused(String name) {
    return sources.stream().anyMatch(source -> source.heading().name().equals(name))
        ? unused(name + " ")
        : name;
  }

  private static Heading.Type typeOf(Column column) {
    if (column.name().equalsIgnoreCase("Name")) {
      return Heading.Type.NAME;
    } else if (column.name().equalsIgnoreCase("Age")) {
      return Heading.Type.AGE;
    } else if (column.type().equals("date") || BUILT_IN_TIMES.contains(column.name())) {
      return Heading.Type.ELAPSED;
    } else if (column.name().equals("Duration")) {
      return Heading.Type.DURATION;
    }
    return column.type().equals("integer") || column.type().equals("number")
        ? Heading.Type.NUMBER
        : Heading.Type.TEXT;
  }

  private void addHealth() {
    view.ifPresent(own -> remove(own.healthColumn()));
    int afterNames =
        (int)
            sources.stream()
                .takeWhile(
                    source ->
                        source.heading().type() == Heading.Type.NAME
                            || source.heading().type() == Heading.Type.NAMESPACE)
                .count();
    sources.add(
        afterNames,
        new Source(
            new Heading(
                unused(view.map(KindColumns::healthColumn).orElse("Health")),
                Heading.Type.HEALTH,
                "",
                false),
            _ -> ""));
  }

  private void remove(String name) {
    sources.removeIf(source -> source.heading().name().equalsIgnoreCase(name));
  }

  private void refine(KindColumns refinement) {
    refinement.extras().forEach(extra -> remove(extra.name()));
    int beforeAge =
        (int)
            sources.stream()
                .takeWhile(source -> source.heading().type() != Heading.Type.AGE)
                .count();
    sources.addAll(
        beforeAge,
        refinement.extras().stream()
            .map(
                extra ->
                    new Source(
                        new Heading(extra.name(), Heading.Type.TEXT, "", false),
                        item -> extra.cell().apply(item.object())))
            .toList());
    var cells = new HashMap<String, Function<Item, String>>();
    sources.forEach(source -> cells.put(source.heading().name(), source.cell()));
    var arranged = refinement.arrange(headings());
    sources.clear();
    arranged.forEach(
        heading ->
            sources.add(new Source(heading, Objects.requireNonNull(cells.get(heading.name())))));
  }

  List<Heading> headings() {
    return sources.stream().map(Source::heading).toList();
  }

  /** An object says its own name and age. */
  boolean readsCells() {
    return sources.stream()
        .anyMatch(
            source ->
                source.cell() instanceof Printed printed
                    && !(printed.isName() && printed.index() == 0)
                    && source.heading().type() != Heading.Type.AGE);
  }

  /** The row has yet to be {@link Row#judged}. */
  Row row(Item item) {
    var object = item.object();
    var name = new ObjectName(share(object.namespace()), object.name(), share(object.qualifier()));
    var time = view.isPresent() ? view.get().timeOf(object) : object.created();
    var cells = new String[sources.size()];
    for (int i = 0; i < cells.length; i++) {
      var source = sources.get(i);
      var text =
          source.heading().type() == Heading.Type.AGE && time.isPresent()
              ? ""
              : source.cell().apply(item);
      if (i < above.size() && text.equals(above.get(i))) {
        cells[i] = above.get(i);
      } else {
        cells[i] =
            text.equals(name.name())
                ? name.name()
                : share(
                    Words.shorten(text, MAX_CELL)
                        .replace('\n', ' ')
                        .replace('\r', ' ')
                        .replace('\t', ' '));
      }
    }
    above = List.of(cells);
    return new Row(
        new RowKey(plane, name),
        time.map(Instant::getEpochSecond).orElse(Row.NO_TIME),
        countsOn ? Instant.now().getEpochSecond() : 0,
        Optional.empty(),
        Optional.empty(),
        view.isPresent() ? view.get().linkOf(object) : Optional.empty(),
        above,
        "");
  }

  private String share(String text) {
    if (shared.size() >= MAX_SHARED_CELLS) {
      shared.clear();
    }
    return Objects.requireNonNullElse(shared.putIfAbsent(text, text), text);
  }
}
