package planescope.kcp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import tools.jackson.databind.JsonNode;

/** kcp's rules for which type may stand below which. It reads each type once; its methods block. */
public final class WorkspaceTypes {
  static final String CHILDREN = "limitAllowedChildren";
  static final String PARENTS = "limitAllowedParents";

  /**
   * What a parent allows.
   *
   * @param usual the type that kcp fills in when none is given
   * @param unread what could not be read, so that the list may be wrong
   */
  public record Offer(List<TypeName> allowed, Optional<TypeName> usual, List<String> unread) {}

  private final Addresses addresses;
  private final PlanePath near;
  private final Map<TypeName, Optional<Resource>> known = new HashMap<>();
  private final Set<String> unread = new TreeSet<>();

  public WorkspaceTypes(Addresses addresses, PlanePath near) {
    this.addresses = addresses;
    this.near = near;
  }

  /** Spares reading a type that is at hand, which may lie where no path leads. */
  WorkspaceTypes knowing(TypeName name, Resource type) {
    known.put(name, Optional.of(type));
    return this;
  }

  /** Empty for a type that is missing or may not be read. */
  Optional<Resource> read(TypeName type) {
    return known.computeIfAbsent(
        type,
        _ -> attempt("the type " + type, () -> type.read(addresses, near)).flatMap(found -> found));
  }

  private <T> Optional<T> attempt(String what, Supplier<T> read) {
    try {
      return Optional.of(read.get());
    } catch (PlaneException _) {
      unread.add(what);
      return Optional.empty();
    }
  }

  /** {@code holder} is the path of the workspace that holds the Workspace object. */
  Optional<TypeName> typeOf(Resource workspace, String holder) {
    return resolve(Json.at(workspace.json(), "spec", "type"), holder);
  }

  /**
   * From v0.29, kcp looks for a type with no path in {@code holder}, then in each workspace above
   * it, and then in root.
   */
  private Optional<TypeName> resolve(JsonNode reference, String holder) {
    var path = Json.text(reference, "path");
    var name = Json.text(reference, "name");
    if (name.isEmpty() || !path.isEmpty()) {
      return Optional.of(new TypeName(path, name)).filter(_ -> !name.isEmpty());
    }
    return upwardsFrom(holder)
        .map(each -> new TypeName(each, name))
        .filter(type -> read(type).isPresent())
        .findFirst()
        .or(() -> Optional.of(new TypeName(holder, name)));
  }

  private List<TypeName> references(TypeName type, String field, String list) {
    return read(type).stream()
        .flatMap(found -> Json.items(found.json(), "spec", field, list).stream())
        .flatMap(reference -> resolve(reference, type.path()).stream())
        .toList();
  }

  List<TypeName> extendedBy(TypeName type) {
    return references(type, "extend", "with");
  }

  /** The type itself, then all that it extends, the nearest first. A circle ends. */
  List<TypeName> lineage(TypeName type) {
    var all = new ArrayList<>(List.of(type));
    for (int i = 0; i < all.size(); i++) {
      extendedBy(all.get(i)).stream()
          .filter(base -> !all.contains(base))
          .distinct()
          .toList()
          .forEach(all::add);
    }
    return all;
  }

  /** The only types that {@code limit} lets through. Empty if this very type sets no limit. */
  Optional<List<TypeName>> limit(TypeName type, String limit) {
    if (read(type).filter(found -> Json.isTrue(found.json(), "spec", limit, "none")).isPresent()) {
      return Optional.of(List.of());
    }
    return Optional.of(references(type, limit, "types")).filter(types -> !types.isEmpty());
  }

  /** Every inherited limit must hold, and a type counts as each type that it extends. */
  private boolean admits(TypeName type, String limit, TypeName other) {
    return lineage(type).stream()
        .flatMap(each -> limit(each, limit).stream())
        .allMatch(allowed -> !Collections.disjoint(allowed, lineage(other)));
  }

  Optional<TypeName> usualChildOf(TypeName type) {
    return read(type)
        .flatMap(
            found ->
                resolve(Json.at(found.json(), "spec", "defaultChildWorkspaceType"), type.path()));
  }

  /** Looks in the workspace itself, in those above it, and wherever its type points. */
  public Offer forChildren() {
    var own = ownType();
    var usual = own.flatMap(this::usualChildOf);
    var candidates = new TreeSet<>(Comparator.comparing(TypeName::toString));
    upwardsFrom(addresses.canonical(near)).forEach(path -> candidates.addAll(typesIn(path)));
    usual.ifPresent(candidates::add);
    own.stream()
        .flatMap(type -> lineage(type).stream())
        .forEach(type -> limit(type, CHILDREN).ifPresent(candidates::addAll));
    Predicate<TypeName> fits =
        child ->
            own.map(parent -> admits(parent, CHILDREN, child) && admits(child, PARENTS, parent))
                .orElse(true);
    var allowed = candidates.stream().filter(fits).toList();
    return new Offer(allowed, usual.filter(allowed::contains), List.copyOf(unread));
  }

  /** Without the proposal's mount types, which are of no use unless a mount object is named. */
  public Offer forOrdinaryChildren() {
    var offer = forChildren();
    var ordinary = offer.allowed().stream().filter(type -> mountedKind(type).isEmpty()).toList();
    return new Offer(ordinary, offer.usual().filter(ordinary::contains), offer.unread());
  }

  private Optional<TypeName> ownType() {
    var path = addresses.canonical(near);
    var type =
        Kcp.logicalCluster(addresses.planes().open(near))
            .flatMap(cluster -> TypeName.parse(cluster.annotation("internal.tenancy.kcp.io/type")))
            .or(
                () ->
                    path.equals(Kcp.ROOT)
                        ? Optional.of(new TypeName(Kcp.ROOT, Kcp.ROOT))
                        : TypeName.parse(path).flatMap(this::typeFromOutside));
    if (type.isEmpty()) {
      unread.add("the type of " + path);
    }
    return type;
  }

  /** {@code own} is the workspace's path, split before its last name. */
  private Optional<TypeName> typeFromOutside(TypeName own) {
    return attempt(
            "the type of " + own,
            () ->
                addresses
                    .planes()
                    .open(addresses.locate(near, own.path()))
                    .object(Kcp.WORKSPACES, Kcp.named(own.name())))
        .flatMap(found -> found)
        .flatMap(workspace -> typeOf(workspace, own.path()));
  }

  private static Stream<String> upwardsFrom(String start) {
    var above =
        Stream.iterate(start, path -> !path.isEmpty(), path -> path.replaceFirst(":?[^:]*$", ""));
    return Stream.concat(above, Stream.of(Kcp.ROOT)).distinct();
  }

  private List<TypeName> typesIn(String path) {
    var types =
        attempt(
                "the types in " + path,
                () -> addresses.planes().open(addresses.locate(near, path)).objects(Kcp.TYPES))
            .orElse(List.of());
    types.forEach(type -> known.put(new TypeName(path, type.name()), Optional.of(type)));
    return types.stream().map(type -> new TypeName(path, type.name())).toList();
  }

  /** The kind that a type mounts, in the proposal; empty for an ordinary type. */
  public String mountedKind(TypeName type) {
    return read(type).map(found -> found.text("spec", "mount", "kind")).orElse("");
  }
}
