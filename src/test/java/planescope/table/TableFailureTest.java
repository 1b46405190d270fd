package planescope.table;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.snakeyaml.engine.v2.exceptions.Mark;
import planescope.cli.Wiring;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.nav.Place;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.query.Query;
import planescope.plane.source.PlaneSource;
import planescope.plane.stored.StoredSource;
import planescope.plane.watch.Freshness;
import planescope.testing.FaultyPlane;
import planescope.testing.Tables;
import planescope.testing.UnexpectedErrors;

/** A table whose worker fails says so, and recovers when it can. */
class TableFailureTest {
  private static final Query WORKSPACES =
      Query.of(
          new ResourceType(
              new KindId("tenancy.kcp.io", "workspaces"), "v1alpha1", "Workspace", false),
          Query.Form.TABLE_WITH_OBJECTS);

  @AutoClose private final PlaneSource sample = StoredSource.sample(true);
  private final String root = sample.contents().roots().getFirst().name();
  private final List<TableSnapshot> shown =
      new CopyOnWriteArrayList<>(List.of(TableSnapshot.LOADING));
  private final AtomicBoolean broken = new AtomicBoolean();

  @BeforeEach
  void expectTheError() {
    UnexpectedErrors.expect(LinkageError.class);
  }

  private void failIfBroken() {
    if (broken.get()) {
      throw new LinkageError();
    }
  }

  private void becomes(Class<? extends Freshness> freshness) {
    eventually(() -> assertThat(shown.getLast().freshness()).isInstanceOf(freshness));
  }

  private List<String> names() {
    return shown.getLast().rows().stream().map(row -> row.name().name()).toList();
  }

  private void put(RowPublisher publisher, String name) {
    var key = new RowKey("", new ObjectName("", name));
    var cells =
        new AbstractList<String>() {
          @Override
          public String get(int index) {
            failIfBroken();
            return name;
          }

          @Override
          public int size() {
            return 1;
          }
        };

    publisher.put(key, Optional.of(Tables.row(key, cells, name)));
  }

  private LiveTable open(Plane plane, Optional<RowMarker> marker) {
    return Tables.open(plane, WORKSPACES, marker, shown::add);
  }

  @Test
  void aFailedSortKeepsTheRowsAsStaleAndLosesNoChange() {
    try (var publisher = new RowPublisher(new Arrangement("Text", true, "", false), shown::add)) {
      publisher.setHeadings(List.of(new Heading("Text", Heading.Type.TEXT, "", false)));
      put(publisher, "a");
      put(publisher, "b");
      publisher.setFreshness(new Freshness.Live());
      becomes(Freshness.Live.class);

      broken.set(true);
      put(publisher, "c");
      becomes(Freshness.Stale.class);
      assertThat(names()).containsExactly("b", "a");
      assertThat(((Freshness.Stale) shown.getLast().freshness()).cause())
          .hasMessageContaining("LinkageError");
      publisher.put(new RowKey("", new ObjectName("", "a")), Optional.empty());

      broken.set(false);
      becomes(Freshness.Live.class);
      assertThat(names()).containsExactly("c", "b");
    }
  }

  @Test
  void aFollowerReportsAnErrorAndListsAgain() {
    try (var _ = open(FaultyPlane.failingOnce(sample.open(root), "watch"), Optional.empty())) {
      becomes(Freshness.Live.class);
      assertThat(shown).anyMatch(snapshot -> snapshot.freshness() instanceof Freshness.Stale);
    }
  }

  @Test
  void badgesThatCannotBeWorkedOutMakeTheTableStale() {
    var marker =
        new RowMarker() {
          @Override
          public Needs needs() {
            return Needs.NEIGHBOURS;
          }

          @Override
          public Optional<Mark> mark(Resource object) {
            failIfBroken();
            return Optional.empty();
          }
        };
    try (var _ = open(sample.open(root), Optional.of(marker))) {
      becomes(Freshness.Live.class);
      broken.set(true);
      becomes(Freshness.Stale.class);
      broken.set(false);
      becomes(Freshness.Live.class);
    }
  }

  @Test
  void aFailedWalkEndsAndSaysWhatIsMissing() {
    var extents = new CopyOnWriteArrayList<>(List.of(MultiPlaneTable.Extent.STARTING));
    broken.set(true);
    try (var _ =
        new MultiPlaneTable(
            Wiring.planes(sample),
            new Place.Table.PlaneAndBelow(PlanePath.of(root)),
            Tables.spec(WORKSPACES, RowMarker.Source.NONE),
            Arrangement.DEFAULT,
            shown::add,
            extent -> {
              if (extent.isReading()) {
                failIfBroken();
              }
              extents.add(extent);
            })) {
      eventually(() -> assertThat(extents.getLast().isReading()).isFalse());
      assertThat(extents.getLast().coverage().unread())
          .anyMatch(unread -> unread.why().contains("LinkageError"));
    }
  }
}
