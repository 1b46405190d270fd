package planescope.nav;

import java.util.Optional;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;

/** What a tab shows. There is one record for each kind of page. */
public sealed interface Place {
  String ALL_NAMESPACES = "*";

  PlanePath plane();

  /**
   * {@link #ALL_NAMESPACES}, a name, or empty for the context's own. It carries over to the next
   * page.
   */
  String namespace();

  /** The kinds that a plane serves. */
  record AllKinds(PlanePath plane, String namespace) implements Place {}

  /** A page about a whole plane, such as the audit. */
  record Board(PlanePath plane, String id, String namespace) implements Place {}

  /** The map of a kind's versions. {@code kind} is a word that kubectl would take for it. */
  record VersionMap(PlanePath plane, String kind, String namespace) implements Place {}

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
    }

    public record OnePlane(PlanePath top) implements Scope {}

    public record PlaneAndBelow(PlanePath top) implements Scope {}

    @Override
    public PlanePath plane() {
      return scope.top();
    }

    public boolean includesBelow() {
      return scope instanceof PlaneAndBelow;
    }

    public Table includingBelow(boolean included) {
      return new Table(
          included ? new PlaneAndBelow(plane()) : new OnePlane(plane()),
          kind,
          namespace,
          Optional.empty());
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

  static Place of(PlanePath plane) {
    return new AllKinds(plane, "");
  }

  /** An object, open in its kind's table. */
  static Table of(PlanePath plane, KindId kind, ObjectName name) {
    return of(plane).showing(kind).inNamespace(name.namespace()).opening(name);
  }

  static Table of(PlaneObject object) {
    return of(object.plane(), object.kind().id(), object.ref().name());
  }

  default Table showing(KindId id) {
    return showing(id.qualified());
  }

  default Table showing(String kindWord) {
    return new Table(new Table.OnePlane(plane()), kindWord, namespace(), Optional.empty());
  }

  default Place showingVersionsOf(KindId id) {
    return new VersionMap(plane(), id.qualified(), namespace());
  }

  default Place showingAllKinds() {
    return new AllKinds(plane(), namespace());
  }

  default Place showingBoard(String id) {
    return new Board(plane(), id, namespace());
  }

  /** This page in another plane, or with another namespace or object left behind. */
  default Place movedTo(PlanePath other) {
    return switch (this) {
      case AllKinds _ -> of(other);
      case Board board -> of(other).showingBoard(board.id());
      case VersionMap map -> new VersionMap(other, map.kind(), "");
      case Table table -> of(other).showing(table.kind()).includingBelow(table.includesBelow());
    };
  }

  /** Whether both are the same page, perhaps with another namespace or object. */
  default boolean sharesPageWith(Place other) {
    return movedTo(plane()).equals(other.movedTo(other.plane()));
  }
}
