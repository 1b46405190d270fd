package planescope.views.panel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import planescope.model.Health;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Diagram;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.panel.Timeline;
import planescope.panel.Tree;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.Intents;

/** A column of panels. One that has not changed keeps its nodes, and with them the keyboard. */
public final class PanelsView extends VBox {
  private static final int PANELS_AT_ONCE = 40;
  private static final int MAX_WAIVERS = 500;

  private final Intents intents;
  private final Selection selection = new Selection();
  private List<Panel> all = List.of();
  private Map<Panel, Node> drawn = Map.of();
  private int most = PANELS_AT_ONCE;

  public PanelsView(Intents intents) {
    this.intents = intents;
    Controls.style(this, PanelsView.class, "panel.css");
    getStyleClass().add("panels");
    setMinWidth(0);
    Controls.show(this, false);
  }

  Selection selection() {
    return selection;
  }

  public void show(List<Panel> panels) {
    all = panels;
    selection.keepWithin(panels);
    var next = new LinkedHashMap<Panel, Node>();
    panels.stream()
        .filter(panel -> !panel.isEmpty() || !panel.title().isEmpty())
        .limit(most)
        .forEach(
            panel -> next.put(panel, drawn.containsKey(panel) ? drawn.get(panel) : draw(panel)));
    drawn = next;
    var nodes = new ArrayList<>(next.values());
    if (panels.size() > most) {
      nodes.add(
          Controls.button(
              "Show more (" + Words.number(panels.size() - most) + " left)",
              () -> {
                most += PANELS_AT_ONCE;
                show(all);
              }));
    }
    Controls.keepInOrder(getChildren(), nodes);
    Controls.show(this, !nodes.isEmpty());
  }

  /** The panels' own buttons, for the palette. */
  public List<Command> commands() {
    return intents.commands(
        Stream.concat(
                all.stream().flatMap(this::actionsOf),
                all.stream().flatMap(PanelsView::waiversOf).limit(MAX_WAIVERS))
            .toList());
  }

  /** A finding's row is the only way to its waiver. */
  private static Stream<PanelButton> waiversOf(Panel panel) {
    var waivers = new ArrayList<PanelButton>();
    for (var block : panel.blocks()) {
      for (var row : block instanceof Block.Grid grid ? grid.rows() : List.<List<Cell>>of()) {
        for (var cell : row) {
          for (var action : cell.actions()) {
            if (action.intent() instanceof Intent.Waive waive) {
              waivers.add(
                  new PanelButton(
                      "Waive " + waive.rule() + " for " + row.getFirst().text() + "…", waive));
            }
          }
        }
      }
    }
    return waivers.stream();
  }

  private boolean isRepeated(PanelButton action) {
    return all.stream()
            .filter(
                panel ->
                    panel.actions().stream()
                        .anyMatch(other -> other.label().equals(action.label())))
            .limit(2)
            .count()
        > 1;
  }

  /**
   * Its own, its notes', and those beside its facts, which need the fact's name to be understood.
   */
  private Stream<PanelButton> actionsOf(Panel panel) {
    var remedies =
        panel.blocks().stream()
            .flatMap(
                block ->
                    block instanceof Block.Note note
                        ? note.remedies().stream()
                        : Stream.<PanelButton>empty());
    // Several panels can have the same button, as each maintenance window does.
    var own =
        panel.actions().stream()
            .map(
                action ->
                    action.intent() instanceof Intent.Start || isRepeated(action)
                        ? new PanelButton(panel.title() + ": " + action.label(), action.intent())
                        : action);
    return Stream.concat(
        Stream.concat(own, remedies),
        panel.blocks().stream()
            .flatMap(
                block ->
                    block instanceof Block.Facts(var entries) ? entries.stream() : Stream.empty())
            .flatMap(
                fact ->
                    fact.getValue().actions().stream()
                        .map(
                            action ->
                                new PanelButton(
                                    fact.getKey() + ": " + action.label(), action.intent()))));
  }

  private Node draw(Panel panel) {
    var column = Controls.column("panel");
    if (!panel.title().isEmpty() || !panel.actions().isEmpty()) {
      var head =
          new WrappingRow(
              "panel-head",
              Controls.label(panel.title(), "panel-title"),
              Controls.label(panel.detail(), "muted"),
              Controls.spacer());
      head.getChildren()
          .add(
              new WrappingRow(
                  "panel-buttons",
                  panel.actions().stream().map(intents::button).toArray(Node[]::new)));
      column.getChildren().add(head);
    }
    panel.blocks().forEach(block -> column.getChildren().add(draw(block)));
    return column;
  }

  private Node draw(Block block) {
    return switch (block) {
      case Block.Note(var level, var text, var remedies) ->
          level == Health.Level.NEUTRAL
              ? Controls.copyable(text, 2000, "muted")
              : new Banner()
                  .show(
                      Tone.of(level),
                      text,
                      remedies.stream().map(intents::button).toArray(Node[]::new));
      case Block.Facts(var entries) -> {
        var facts = new Facts();
        entries.forEach(
            entry -> facts.add(entry.getKey(), GridView.draw(entry.getValue(), intents)));
        yield facts;
      }
      case Tree tree -> new TreeDrawing(tree, intents);
      case Block.Cycle cycle -> new CycleView(cycle);
      case Block.Grid grid -> new SidewaysScroller(new GridView(grid, intents, selection));
      case Timeline timeline -> new SidewaysScroller(new TimelineView(timeline));
      case Diagram diagram ->
          new SidewaysScroller(
              new DiagramView(diagram, place -> intents.run(new Intent.Open(place))));
    };
  }
}
