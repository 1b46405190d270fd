package planescope.nav;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;

/** What a tab shows. There is one record for each kind of page. */
public sealed interface Place {
  String ALL_NAMESPACES = "*";

  PlanePath plane();

  /**
   * {@link #ALL_NAMESPACES}, a name, several names with commas between them, or empty for those
   * last chosen in the plane, and else the context's own.
   */
  String namespace();

  /** What needs attention in a plane and below it. */
  record Overview(PlanePath plane, String namespace) implements Place {}

  /** The kinds that a plane serves. */
  record AllKinds(PlanePath plane, String namespace) implements Place {}

  /** A page about a whole plane, such as the audit. */
  record Board(PlanePath plane, String id, String namespace) implements Place {}

  /** The map of a kind's versions. {@code kind} is a word that kubectl would take for it. */
  record VersionMap(PlanePath plane, String kind, String namespace) implements Place {}

  /** The migration of a kind's stored objects, and its backups. {@code kind} is plural.group. */
  record Migration(PlanePath plane, String kind, String namespace) implements Place {}

  /**
   * A kind's table.
   *
   * @param kind a word that kubectl would take for the kind
   * @param object the one that is open
   */
  record Table(Scope scope, String kind, String namespace, Optional<ObjectName> object)
      implements Place {
    /** The planes that the rows come from. */
    public sealed interface Scope {
      PlanePath top();

      /** Whether the planes are an APIExport's virtual workspaces. */
      default boolean isOfConsumers() {
        return this instanceof ChosenPlanes(_, var planes)
            && planes.stream().allMatch(plane -> plane.is(PlanePath.Role.VIRTUAL));
      }
    }

    public record OnePlane(PlanePath top) implements Scope {}

    public record PlaneAndBelow(PlanePath top) implements Scope {}

    /** {@code top} is where the user was when they chose the planes. */
    public record ChosenPlanes(PlanePath top, List<PlanePath> planes) implements Scope {}

    public boolean spansPlanes() {
      return !(scope instanceof OnePlane);
    }

    public Table over(Scope other) {
      return new Table(other, kind, namespace, Optional.empty());
    }

    @Override
    public PlanePath plane() {
      return scope.top();
    }

    public boolean includesBelow() {
      return scope instanceof PlaneAndBelow;
    }

    public Table includingBelow(boolean included) {
      return over(included ? new PlaneAndBelow(plane()) : new OnePlane(plane()));
    }

    public Table inNamespace(String name) {
      return new Table(scope, kind, name, object);
    }

    public Table opening(ObjectName name) {
      return new Table(
          scope, kind, namespace, Optional.of(name).filter(own -> !own.name().isEmpty()));
    }

    public Table withoutObject() {
      return new Table(scope, kind, namespace, Optional.empty());
    }
  }

  /**
   * A link can open a table in any namespace, which the next page must not take for the user's
   * choice.
   */
  private String handedOn() {
    return this instanceof Table ? "" : namespace();
  }

  /** A plane's home. */
  static Place of(PlanePath plane) {
    return new Overview(plane, "");
  }

  /** An object, open in its kind's table. */
  static Table of(PlanePath plane, KindId kind, ObjectName name) {
    return of(plane).showing(kind).opening(name);
  }

  static Table of(PlaneObject object) {
    return of(object.plane(), object.kind().id(), object.ref().name());
  }

  default Table showing(KindId id) {
    return showing(id.qualified());
  }

  default Table showing(String kindWord) {
    return new Table(new Table.OnePlane(plane()), kindWord, handedOn(), Optional.empty());
  }

  default Place showingVersionsOf(KindId id) {
    return new VersionMap(plane(), id.qualified(), handedOn());
  }

  default Place showingMigrationOf(KindId id) {
    return new Migration(plane(), id.qualified(), handedOn());
  }

  default Place showingOverview() {
    return new Overview(plane(), handedOn());
  }

  /** The names in {@link #namespace}; none if it is empty or means all. */
  default List<String> namespaces() {
    return split(namespace());
  }

  static List<String> split(String namespaces) {
    return Stream.of(namespaces.split("[,\\s]+"))
        .filter(name -> !name.isEmpty() && !name.equals(ALL_NAMESPACES))
        .distinct()
        .sorted()
        .toList();
  }

  default Place showingAllKinds() {
    return new AllKinds(plane(), handedOn());
  }

  default Place showingBoard(String id) {
    return new Board(plane(), id, handedOn());
  }

  /** This page in another plane, or with another namespace or object left behind. */
  default Place movedTo(PlanePath other) {
    return switch (this) {
      case Overview _ -> of(other);
      case AllKinds _ -> of(other).showingAllKinds();
      case Board board -> of(other).showingBoard(board.id());
      case VersionMap map -> new VersionMap(other, map.kind(), "");
      case Migration migration -> new Migration(other, migration.kind(), "");
      case Table table -> of(other).showing(table.kind()).includingBelow(table.includesBelow());
    };
  }

  /** Whether both are the same page, perhaps with another namespace or object. */
  default boolean sharesPageWith(Place other) {
    if (this instanceof Table one && other instanceof Table two) {
      return one.scope().equals(two.scope()) && one.kind().equals(two.kind());
    }
    return movedTo(plane()).equals(other.movedTo(other.plane()));
  }
}
