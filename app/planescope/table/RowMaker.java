package planescope.table;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.health.Readiness;
import planescope.model.Health;
import planescope.model.ObjectName;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.plane.query.Query;
import planescope.support.Words;

/** Lays out a table from the server's columns and a view's, and reduces objects to its rows. */
final class RowMaker {
  private static final int MAX_CELL = 1000;
  private static final int MAX_SHARED_CELLS = 4096;
  private static final Set<String> BUILT_IN_DURATIONS =
      Set.of("Last Seen", "First Seen", "Last Schedule", "Duration");

  /** What all rows of a table share, whichever plane they come from. */
  record Layout(Query query, List<Column> columns, Optional<KindColumns> view) {}

  private record Source(Heading heading, Function<Item, String> cell) {}

  private final List<Source> sources = new ArrayList<>();
  private final Optional<KindColumns> view;

  /** Most cells repeat from row to row, so one copy of each is kept. */
  private final Map<String, String> shared = new HashMap<>();

  private final String workspace;

  /** {@code own} are the columns of the items that will come, which the layout may not share. */
  RowMaker(Layout layout, List<Column> own, String workspace) {
    var query = layout.query();
    var columns = layout.columns();
    var ownNames = own.stream().map(Column::name).toList();
    this.view = layout.view();
    this.workspace = workspace;
    for (int i = 0; i < columns.size(); i++) {
      var column = columns.get(i);
      int index = columns.equals(own) ? i : ownNames.indexOf(column.name());
      sources.add(
          new Source(
              new Heading(column.name(), typeOf(column), column.description(), column.wide()),
              item -> index >= 0 && index < item.cells().size() ? item.cells().get(index) : ""));
    }
    if (query.type().namespaced() && query.namespace().isEmpty()) {
      sources.add(
          Math.min(1, sources.size()),
          new Source(
              new Heading("Namespace", Heading.Type.NAMESPACE, "", false),
              item -> item.object().namespace()));
    }
    if (!workspace.isEmpty()) {
      sources.add(
          Math.min(1, sources.size()),
          new Source(new Heading("Workspace", Heading.Type.NAMESPACE, "", false), _ -> workspace));
    }
    view.ifPresent(this::refine);
  }

  private static Heading.Type typeOf(Column column) {
    if (column.name().equalsIgnoreCase("Name")) {
      return Heading.Type.NAME;
    } else if (column.name().equalsIgnoreCase("Age")) {
      return Heading.Type.AGE;
    } else if (column.type().equals("date") || BUILT_IN_DURATIONS.contains(column.name())) {
      return Heading.Type.DURATION;
    }
    return column.type().equals("integer") || column.type().equals("number")
        ? Heading.Type.NUMBER
        : Heading.Type.TEXT;
  }

  private void refine(KindColumns refinement) {
    var own =
        Stream.concat(
                Stream.of(refinement.healthColumn()),
                refinement.extras().stream().map(KindColumns.Extra::name))
            .toList();
    sources.removeIf(source -> own.stream().anyMatch(source.heading().name()::equalsIgnoreCase));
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
            new Heading(refinement.healthColumn(), Heading.Type.HEALTH, "", false), _ -> ""));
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
  }

  List<Heading> headings() {
    return sources.stream().map(Source::heading).toList();
  }

  Row row(Item item, Optional<Health> mark) {
    var object = item.object();
    var name = new ObjectName(share(object.namespace()), object.name());
    var created = object.created();
    var health = view.flatMap(refinement -> refinement.health(object));
    var cells = new String[sources.size()];
    var searchText = new StringBuilder(128);
    for (int i = 0; i < cells.length; i++) {
      var source = sources.get(i);
      var text =
          switch (source.heading().type()) {
            case HEALTH -> health.map(Health::word).orElse("");
            case AGE -> created.isPresent() ? "" : source.cell().apply(item);
            default -> source.cell().apply(item);
          };
      cells[i] =
          text.equals(name.name())
              ? name.name()
              : share(
                  Words.shorten(text, MAX_CELL)
                      .replace('\n', ' ')
                      .replace('\r', ' ')
                      .replace('\t', ' '));
      searchText.append(cells[i]).append('\n');
    }
    mark.ifPresent(badge -> searchText.append(badge.word()));

    return new Row(
        new RowKey(workspace, name),
        created.map(Instant::getEpochSecond).orElse(Row.NO_TIME),
        object.isTerminating(),
        health
            .or(() -> Readiness.of(object).map(Readiness::health))
            .filter(Health::needsAttention)
            .isPresent(),
        health.map(Health::level).orElse(Health.Level.NEUTRAL),
        mark,
        List.of(cells),
        searchText.toString().toLowerCase(Locale.ROOT));
  }

  private String share(String text) {
    if (shared.size() >= MAX_SHARED_CELLS) {
      shared.clear();
    }
    return shared.computeIfAbsent(text, _ -> text);
  }
}
