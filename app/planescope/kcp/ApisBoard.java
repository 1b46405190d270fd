package planescope.kcp;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.nav.CountedView;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Inspector;
import planescope.panel.Panel;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;

/**
 * A workspace's exports, lifecycles and bindings: all of them as a board, or one as an inspector.
 */
public record ApisBoard(Addresses addresses) implements Board, Inspector, CountedView {
  @Override
  public boolean counts(KindId kind, Resource object) {
    return kind.equals(Kcp.EXPORTS) || kind.equals(Kcp.BINDINGS);
  }

  @Override
  public String id() {
    return "apis";
  }

  @Override
  public String title() {
    return "Exports and bindings";
  }

  @Override
  public String icon() {
    return "package";
  }

  @Override
  public boolean suits(Discovery kinds) {
    return kinds.find(Kcp.EXPORTS).or(() -> kinds.find(Kcp.BINDINGS)).isPresent();
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    var refusals = new ArrayList<Panel>();
    var exports = orNote("Exports", () -> catalog.objects(Kcp.EXPORTS), refusals);
    var lifecycles = orNote("Lifecycles", () -> catalog.objects(Kcp.LIFECYCLES), refusals);
    var bindings =
        orNote("Bindings", () -> Consumers.in(addresses, catalog), refusals).stream()
            .map(new ApiPanels(addresses)::binding)
            .toList();
    UnaryOperator<List<Panel>> all =
        provided -> Stream.of(refusals, provided, bindings).flatMap(List::stream).toList();
    var panels =
        all.apply(
            exports.isEmpty() && lifecycles.isEmpty()
                ? List.of()
                : provided(catalog, exports, lifecycles, some -> early.accept(all.apply(some))));
    return panels.isEmpty()
        ? List.of(
            Panel.of("", Block.Note.plain("This plane has no APIExports and no APIBindings.")))
        : panels;
  }

  private static <T> List<T> orNote(String what, Supplier<List<T>> read, List<Panel> notes) {
    try {
      return read.get();
    } catch (PlaneException e) {
      if (!e.is(PlaneException.Reason.FORBIDDEN)) {
        throw e;
      }
      notes.add(
          Panel.of("", Block.Note.warning(what + " can't be listed here. " + e.getMessage())));
      return List.of();
    }
  }

  @Override
  public List<Panel> inspect(PlaneObject subject, Consumer<List<Panel>> early) {
    var catalog = subject.catalog();
    var id = subject.type().id();
    if (!List.of(Kcp.BINDINGS, Kcp.EXPORTS, Kcp.LIFECYCLES).contains(id)) {
      return List.of();
    }
    // The table may show an older version, which has no room for verbs and selectors.
    var type = catalog.served(id).map(catalog::typeOf).orElse(subject.type());
    var object =
        type.equals(subject.type())
            ? subject.object()
            : catalog.plane().get(type, subject.object().objectName());
    if (id.equals(Kcp.BINDINGS)) {
      return List.of(
          new ApiPanels(addresses)
              .binding(
                  new Consumers.Entry(
                      subject.plane(), addresses.of(subject.plane()), type, new Binding(object))));
    } else if (id.equals(Kcp.EXPORTS)) {
      var lifecycles =
          PlaneException.unlessDenied(() -> catalog.objects(Kcp.LIFECYCLES))
              .orElse(List.of())
              .stream()
              .filter(each -> new Lifecycle(each).exportName().equals(object.name()))
              .toList();
      return provided(catalog, List.of(object), lifecycles, early);
    }
    return provided(catalog, List.of(), List.of(object), early);
  }

  private List<Panel> provided(
      Catalog catalog,
      List<Resource> drawn,
      List<Resource> lifecycles,
      Consumer<List<Panel>> early) {
    var here = catalog.plane().path();
    var path = addresses.of(here);
    var known = new ArrayList<>(drawn);
    var refused = new HashSet<String>();
    for (var lifecycle : lifecycles) {
      var name = new Lifecycle(lifecycle).exportName();
      if (!name.isEmpty() && known.stream().noneMatch(each -> each.name().equals(name))) {
        PlaneException.unlessDenied(() -> catalog.object(Kcp.EXPORTS, Kcp.named(name)))
            .ifPresentOrElse(found -> found.ifPresent(known::add), () -> refused.add(name));
      }
    }
    var exports = known.stream().map(each -> new Export(here, path, each)).toList();
    var schemas =
        catalog
            .served(Kcp.SCHEMAS)
            .flatMap(
                kind ->
                    PlaneException.unlessDenied(
                        () ->
                            catalog
                                .plane()
                                .listAll(Query.of(kind.preferred(), Query.Form.METADATA))))
            .map(all -> all.stream().map(Resource::name).collect(toSet()));
    var views = ProviderView.of(catalog, exports);
    Function<Consumers, List<Panel>> draw =
        consumers -> {
          var panels = new ArrayList<Panel>();
          boolean searching = !consumers.coverage().isDone();
          views.stream()
              .filter(view -> drawn.contains(view.export().resource()))
              .map(
                  view ->
                      new ApiPanels(addresses).export(view, schemas, consumers.of(view.export())))
              .map(panel -> searching ? panel.detailed("Looking for consumers…") : panel)
              .forEach(panels::add);
          for (var lifecycle : lifecycles.stream().map(Lifecycle::new).toList()) {
            var export =
                exports.stream()
                    .filter(each -> each.resource().name().equals(lifecycle.exportName()))
                    .findFirst();
            if (refused.contains(lifecycle.exportName())) {
              panels.add(
                  lifecycle.describeAlone(
                      Block.Note.warning(
                          "You may not read the export, so its bindings and claims are not known.")));
            } else if (searching) {
              panels.add(lifecycle.describeAlone(Block.Note.busy("Looking for bindings…")));
            } else {
              panels.add(lifecycle.describe(export, export.map(consumers::of).orElse(List.of())));
            }
          }
          panels.add(consumers.reach());
          return panels;
        };
    early.accept(draw.apply(new Consumers(List.of(), Coverage.STARTING)));
    return draw.apply(
        Consumers.find(addresses, here, views, consumers -> early.accept(draw.apply(consumers))));
  }
}
