package planescope.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import planescope.health.Judge;
import planescope.health.Neighbours;
import planescope.health.Readiness;
import planescope.health.Relation;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.plane.query.Query;
import planescope.plane.watch.Freshness;

/** Makes rows of made-up objects, so that the first real table finds that code compiled. */
public final class RowRehearsal {
  /** Enough for the JIT to take notice. */
  private static final int ROWS = 400;

  private static final Neighbours NONE =
      new Neighbours() {
        @Override
        public <T> Optional<List<T>> find(Relation<T> relation, ObjectName key) {
          return Optional.empty();
        }

        @Override
        public Catalog catalog() {
          throw new IllegalStateException("A made-up object is in no plane.");
        }

        @Override
        public Readiness remember(Object question, Supplier<Readiness> read) {
          return Readiness.good("Ready");
        }
      };

  private RowRehearsal() {}

  /** Does not block, but takes a moment. */
  public static TableSnapshot of(KindColumns view, Judge judge) {
    var query =
        Query.of(
            new ResourceType(view.kind(), "v1", "Example", true), Query.Form.TABLE_WITH_OBJECTS);
    var spec =
        new TableSpec(query, List.of(), Optional.of(view), List.of(), judge, RowMarker.Source.NONE);
    var columns = List.of(Column.NAME, Column.AGE);
    var maker =
        new RowMaker(new RowMaker.Layout(spec, columns, ""), columns, "", cluster -> cluster);
    var changes = new LinkedHashMap<RowKey, Optional<Row>>();
    for (int i = 0; i < ROWS; i++) {
      var object = parse(textOf(view.kind().group(), i));
      var readiness = judge.assess(view.kind(), object).resolve(NONE, Instant.now());
      var row =
          maker.row(new Item(object, List.of(object.name()))).judged(readiness, Optional.empty());
      changes.put(row.key(), Optional.of(row));
    }
    var rows = new SortedRows();
    rows.apply(changes);
    return new TableSnapshot(maker.headings(), rows.rows(), ROWS, new Freshness.Live());
  }

  private static String textOf(String group, int number) {
    return """
      {"apiVersion": "%s/v1", "kind": "Example",
       "metadata": {"name": "example-%d", "namespace": "default", "creationTimestamp": "2026-01-01T00:00:00Z",
         "labels": {"app": "example"}, "managedFields": [{"fieldsV1": {"f:spec": {}}}]},
       "spec": {"type": "Example", "ports": [{"name": "http", "port": 80}]},
       "status": {"conditions": [{"type": "Ready", "status": "True"}]}}"""
        .formatted(group, number);
  }

  /** From bytes, as a reply is. */
  private static Resource parse(String text) {
    try (var parser = Json.parser(new ByteArrayInputStream(text.getBytes(UTF_8)))) {
      parser.nextToken();
      return new Resource(Json.readWithout(parser, "managedFields", "fieldsV1"));
    }
  }
}
