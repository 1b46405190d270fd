package planescope.trace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import planescope.health.Judge;
import planescope.health.Readiness;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Events;
import planescope.panel.Inspector;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.panel.Tree;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.support.Ages;
import planescope.support.Words;

/** Answers why an object is not ready: the deepest failure first, and then the way there. */
public record TraceInspector(PlaneTree planes, Judge judge) implements Inspector {
  private static final int MAX_EVENTS = 8;
  private static final int MAX_SIBLINGS = 15;
  private static final int MAX_BRANCHES = 200;

  @Override
  public List<Panel> inspect(PlaneObject subject, Consumer<List<Panel>> early) {
    early.accept(List.of(Panel.of("", Block.Note.busy("Tracing…"))));
    var kind = subject.catalog().served(subject.type().id());
    if (kind.isEmpty()) {
      return List.of(Panel.of("", Block.Note.warning("This plane no longer serves the kind.")));
    }
    var located = new PlaneObject(subject.catalog(), kind.get(), subject.object());
    var tracer = new Tracer(planes, judge);
    var above = tracer.above(located);
    var root = tracer.below(located);
    var panels = new ArrayList<Panel>();
    if (located.object().isTerminating()) {
      panels.add(Deletion.of(root, located));
    }
    root.cause()
        .ifPresentOrElse(
            cause -> panels.add(explain(cause, root)),
            () -> panels.add(Panel.of("", allWell(root, tracer.gaps().isEmpty()))));
    var blocks = new ArrayList<Block>(List.of(tree(above, root)));
    if (!tracer.gaps().isEmpty()) {
      blocks.add(
          Block.Note.warning(
              "This may be incomplete. Not searched: " + String.join("; ", tracer.gaps())));
    }
    panels.add(Panel.of("Owners, children and references", blocks));
    return panels;
  }

  private static Block.Note allWell(TraceNode root, boolean isComplete) {
    if (!isComplete) {
      return Block.Note.plain("Nothing that could be read is failing.");
    } else if (root.all().anyMatch(TraceNode::isFailing)) {
      return Block.Note.plain("Nothing is failing but Pods that have ended, or are ending.");
    }
    return root.all().anyMatch(node -> node.readiness().isPresent())
        ? Block.Note.good("Neither this object nor anything found below it is failing.")
        : Block.Note.plain("Nothing here reports its health.");
  }

  private static Panel explain(TraceNode cause, TraceNode root) {
    var readiness = cause.readiness().orElseThrow();
    var blocks =
        new ArrayList<Block>(
            List.of(
                new Block.Note(
                    readiness.health().level(),
                    readiness.health().word() + ". " + readiness.why())));
    cause.found().ifPresent(found -> blocks.add(events(found)));
    return Panel.of("Deepest failure", blocks)
        .detailed(cause.toString())
        .offering(
            cause
                .found()
                .filter(_ -> !cause.equals(root))
                .map(
                    found ->
                        new PanelButton(
                            "Open the " + cause.kind(), new Intent.Open(Place.of(found))))
                .stream()
                .toList());
  }

  private static Block events(PlaneObject about) {
    var name = about.object().objectName();
    try {
      var all =
          about
              .catalog()
              .served(KindId.EVENTS)
              .map(
                  kind ->
                      about
                          .catalog()
                          .plane()
                          .listAll(Events.query(kind, about.kind().name(), name)))
              .orElse(List.of());
      var newest = Events.newestFirst(all, name, about.object().uid(), MAX_EVENTS);
      return newest.isEmpty()
          ? Block.Note.plain("It has no recent events.")
          : new Block.Grid(
              List.of("Event", "Message", "Last seen"),
              newest.stream()
                  .map(
                      event ->
                          List.of(
                              Cell.of(
                                  event.text("type").equals("Warning")
                                      ? Health.warning(event.text("reason"))
                                      : Health.neutral(event.text("reason"))),
                              Cell.of(event.text("message")),
                              Cell.of(
                                  Events.lastSeen(event)
                                      .map(time -> Ages.stamp(time, about.catalog().plane().now()))
                                      .orElse(""))))
                  .toList());
    } catch (PlaneException e) {
      return Block.Note.plain("Its events can't be read. " + e.getMessage());
    }
  }

  private static Tree tree(List<List<TraceNode>> above, TraceNode root) {
    var branches = new ArrayList<Tree.Branch>();
    for (int depth = 0; depth < above.size(); depth++) {
      for (var owner : above.reversed().get(depth).reversed()) {
        branches.add(branch(owner, Optional.empty(), depth, false));
      }
    }
    add(root, Optional.empty(), above.size(), branches);
    return new Tree(branches);
  }

  private static void add(
      TraceNode node, Optional<TraceNode> parent, int depth, List<Tree.Branch> branches) {
    var from = parent.flatMap(TraceNode::found).map(PlaneObject::plane);
    var elsewhere =
        node.found()
            .map(PlaneObject::plane)
            .filter(plane -> from.isPresent() && !from.get().equals(plane));
    branches.add(branch(node, elsewhere, depth, parent.isEmpty()));
    var ordered =
        node.below().stream()
            .sorted(
                Comparator.comparing((TraceNode each) -> each.cause().isEmpty())
                    .thenComparing(each -> each.below().isEmpty())
                    .thenComparing(TraceNode::toString))
            .toList();
    int shown = 0;
    while (shown < Math.min(ordered.size(), MAX_SIBLINGS) && branches.size() < MAX_BRANCHES) {
      add(ordered.get(shown++), Optional.of(node), depth + 1, branches);
    }
    if (shown < ordered.size()) {
      long failing = ordered.stream().skip(shown).filter(each -> each.cause().isPresent()).count();
      branches.add(
          new Tree.Branch(
              depth + 1,
              "",
              Cell.of("and " + Words.number(ordered.size() - shown) + " more"),
              failing == 0
                  ? Optional.empty()
                  : Optional.of(Health.warning(Words.number(failing) + " failing")),
              "",
              false));
    }
  }

  private static Tree.Branch branch(
      TraceNode node, Optional<PlanePath> elsewhere, int depth, boolean isSubject) {
    var name =
        node.found()
            .filter(_ -> !isSubject)
            .map(found -> Cell.link(node.name().name(), Place.of(found)))
            .orElse(Cell.of(node.name().name()));
    return new Tree.Branch(
        depth,
        node.kind(),
        name,
        node.readiness().map(Readiness::health),
        (elsewhere.map(plane -> "In " + plane.name() + ". ").orElse("")
                + node.readiness().map(Readiness::why).orElse(""))
            .strip(),
        isSubject);
  }
}
