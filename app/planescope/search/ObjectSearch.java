package planescope.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;

/** Finds objects by name in one plane. It blocks, and reads each kind's names once. */
public final class ObjectSearch {
  /** Past this many pages an object is found by its whole name only. */
  private static final int MAX_PAGES = 4;

  private record Names(List<ObjectName> names, boolean complete) {}

  private final Plane plane;
  private final String namespace;
  private final Map<KindId, Names> read = new ConcurrentHashMap<>();

  /** {@code namespace} is searched when all namespaces may not be; it may be empty. */
  public ObjectSearch(Plane plane, String namespace) {
    this.plane = plane;
    this.namespace = namespace;
  }

  public List<ObjectName> find(Kind kind, String typed) {
    var query = Query.of(kind.preferred(), Query.Form.METADATA);
    var known = read.get(kind.id());
    if (known == null) {
      known = withinRights(query);
      read.put(kind.id(), known);
    }
    var exact =
        known.complete() || typed.isEmpty()
            ? List.<ObjectName>of()
            : withinRights(query.where("metadata.name", typed)).names();
    return Stream.concat(exact.stream(), known.names().stream())
        .filter(name -> Match.rank(typed, name) != Match.NONE)
        .distinct()
        .toList();
  }

  private Names withinRights(Query query) {
    try {
      return names(query);
    } catch (PlaneException e) {
      if (e.is(PlaneException.Reason.FORBIDDEN) && !namespace.isEmpty()) {
        return names(query.inNamespace(namespace));
      }
      throw e;
    }
  }

  private Names names(Query query) {
    var names = new ArrayList<ObjectName>();
    boolean complete =
        plane.listUpTo(MAX_PAGES, query, item -> names.add(item.object().objectName()));
    return new Names(names, complete);
  }
}
