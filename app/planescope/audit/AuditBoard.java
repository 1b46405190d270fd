package planescope.audit;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import planescope.health.Judge;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.support.Throttle;

/** An audit of a plane and all below it. It runs once, since it reads a great deal. */
public final class AuditBoard implements Board {
  private record Listener(PlanePath plane, Runnable redraw) {}

  private final PlaneTree planes;
  private final Judge judge;
  private final Supplier<Optional<Path>> waiversFile;
  private final Set<Listener> listeners = ConcurrentHashMap.newKeySet();

  /** Reports to draw again with other waivers, in place of the next audit of their plane. */
  private final Map<PlanePath, Report> toRedraw = new ConcurrentHashMap<>();

  public AuditBoard(PlaneTree planes, Judge judge, Supplier<Optional<Path>> waiversFile) {
    this.planes = planes;
    this.judge = judge;
    this.waiversFile = waiversFile;
  }

  @Override
  public String id() {
    return "audit";
  }

  @Override
  public String title() {
    return "Audit";
  }

  @Override
  public String icon() {
    return "shield";
  }

  @Override
  public boolean suits(Discovery kinds) {
    return true;
  }

  @Override
  public boolean repeats() {
    return false;
  }

  @Override
  public Runnable onRedraw(PlanePath plane, Runnable redraw) {
    var listener = new Listener(plane, redraw);
    listeners.add(listener);
    return () -> {
      listeners.remove(listener);
      toRedraw.remove(plane);
    };
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    var top = catalog.plane().path();
    var kept = toRedraw.remove(top);
    if (kept != null) {
      return draw(kept);
    }
    try (var throttle = new Throttle(Duration.ofMillis(400))) {
      return draw(
          Audit.run(
              planes,
              judge,
              top,
              AuditScope.EVERYTHING,
              soFar -> throttle.run(() -> early.accept(draw(soFar.get())))));
    }
  }

  public static List<PanelButton> snapshotActions(PlanePath plane) {
    return List.of(
        new PanelButton("Save a snapshot…", new Intent.TakeSnapshot(plane)),
        new PanelButton("Compare with a snapshot…", new Intent.Compare(plane)));
  }

  private List<Panel> draw(Report report) {
    Runnable redraw =
        () -> {
          for (var listener : listeners) {
            if (listener.plane().equals(report.top())) {
              toRedraw.put(report.top(), report);
              listener.redraw().run();
            }
          }
        };
    var file = waiversFile.get();
    try {
      return new AuditPanels(
              Waivers.apply(file.map(WaiverFile::read).orElse(List.of()), report), file, redraw)
          .all();
    } catch (AuditInputException e) {
      var panels = new ArrayList<>(new AuditPanels(report, file, redraw).all());
      panels.addFirst(Panel.of("", Block.Note.warning("No waiver applies. " + e.getMessage())));
      return panels;
    }
  }
}
