package planescope.kcp;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Inspector;
import planescope.panel.Panel;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;

/** Says what a WorkspaceType extends and allows, with what it inherits. */
public record TypeInspector(Addresses addresses) implements Inspector {
  @Override
  public List<Panel> inspect(PlaneObject subject, Consumer<List<Panel>> early) {
    if (!subject.type().id().equals(Kcp.TYPES)) {
      return List.of();
    }
    var here = subject.plane();
    var own = new TypeName(addresses.canonical(here), subject.object().name());
    var types = new WorkspaceTypes(addresses, here).knowing(own, subject.object());
    var rows =
        types.lineage(own).stream()
            .map(
                type ->
                    types
                        .read(type)
                        .map(
                            found ->
                                List.of(
                                    type.equals(own)
                                        ? Cell.of(type.toString())
                                        : link(addresses, here, type),
                                    Cell.of(join(types.extendedBy(type))),
                                    Cell.of(describe(types.limit(type, WorkspaceTypes.CHILDREN))),
                                    Cell.of(describe(types.limit(type, WorkspaceTypes.PARENTS))),
                                    Cell.of(bindings(found, type))))
                        .orElse(
                            List.of(
                                Cell.of(type.toString()),
                                Cell.of(Health.warning("Missing or not readable")),
                                Cell.EMPTY,
                                Cell.EMPTY,
                                Cell.EMPTY)))
            .toList();
    var blocks = new ArrayList<Block>();
    blocks.add(
        new Block.Grid(
            List.of("Type", "Extends", "Allows children", "Allows parents", "Binds"), rows));
    if (rows.size() > 1) {
      blocks.add(
          Block.Note.plain(
              "A workspace of this type counts as every type in this table, so the limits in every row apply."));
    }
    blocks.add(
        Block.Facts.NONE
            .and("Default child type", types.usualChildOf(own).map(TypeName::toString).orElse(""))
            .and("Mounts (a proposal)", types.mountedKind(own))
            .and(
                "Initializer",
                Json.isTrue(subject.object().json(), "spec", "initializer")
                    ? "New workspaces wait for this type's initializing controller."
                    : ""));
    return List.of(Panel.of("What this type extends and allows", blocks));
  }

  static Cell link(Addresses addresses, PlanePath near, TypeName type) {
    try {
      return Cell.link(
          type.toString(),
          Place.of(addresses.locate(near, type.path()), Kcp.TYPES, Kcp.named(type.name())));
    } catch (PlaneException _) {
      return Cell.of(type.toString());
    }
  }

  private static String describe(Optional<List<TypeName>> limit) {
    return limit.map(allowed -> allowed.isEmpty() ? "None" : join(allowed)).orElse("Any");
  }

  private static String join(List<TypeName> types) {
    return types.stream().map(TypeName::toString).collect(joining(", "));
  }

  private static String bindings(Resource type, TypeName name) {
    return Json.items(type.json(), "spec", "defaultAPIBindings").stream()
        .map(
            binding ->
                (binding.has("path") ? Json.text(binding, "path") : name.path())
                    + ":"
                    + Json.text(binding, "export"))
        .collect(joining(", "));
  }
}
