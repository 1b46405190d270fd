package planescope.views.panel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import planescope.model.Health;
import planescope.panel.Block;
import planescope.panel.Inspector;
import planescope.panel.Panel;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.views.common.Controls;
import planescope.views.common.Navigator;
import planescope.views.core.Intents;
import planescope.views.core.WindowContext;

/**
 * What the inspectors say of one object, kept up to date. A panel that flags the object leads. An
 * inspector that fails spoils only its own part.
 */
public final class Inspection implements AutoCloseable {
  private final List<Inspector> inspectors;
  private final PanelsView view;
  private final PanelPoller reading;
  private volatile @Nullable PlaneObject subject;

  public Inspection(WindowContext window, Navigator navigator, List<Inspector> inspectors) {
    this.inspectors = inspectors;
    this.view = new PanelsView(new Intents(window, navigator));
    this.reading = new PanelPoller(this::read, () -> Controls.isShown(view.getParent()));
    reading.stateProperty().subscribe(state -> view.show(arranged(state.panels())));
  }

  /** Of two notes that say the same, the later stays, as it stands beside what it explains. */
  private static List<Panel> arranged(List<Panel> panels) {
    var said = new HashSet<String>();
    var arranged = new ArrayList<Panel>();
    for (var panel : panels.reversed()) {
      var blocks =
          panel.blocks().stream()
              .filter(block -> !(block instanceof Block.Note note && said.contains(note.text())))
              .toList();
      blocks.forEach(block -> said.add(block instanceof Block.Note note ? note.text() : ""));
      arranged.addFirst(
          new Panel(panel.title(), panel.detail(), panel.actions(), blocks, panel.flag()));
    }
    arranged.sort(Comparator.comparing(panel -> panel.flag().isEmpty()));
    return arranged;
  }

  public PanelsView view() {
    return view;
  }

  /** The badges that the panels have for the object's header. */
  public ObservableValue<List<Health>> flags() {
    return reading
        .stateProperty()
        .map(state -> state.panels().stream().flatMap(panel -> panel.flag().stream()).toList());
  }

  public void show(PlaneObject next) {
    if (!next.equals(subject)) {
      subject = next;
      reading.start();
    }
  }

  private List<Panel> read(Consumer<List<Panel>> early) {
    var current = requireNonNull(subject);
    var panels = new ArrayList<Panel>();
    for (var inspector : inspectors) {
      try {
        panels.addAll(
            inspector.inspect(
                current,
                some -> early.accept(Stream.concat(panels.stream(), some.stream()).toList())));
      } catch (RuntimeException e) {
        panels.add(
            Panel.of(
                "",
                Block.Note.warning(
                    "Part of this overview can't be read. " + PlaneException.of(e).getMessage())));
      }
      early.accept(List.copyOf(panels));
    }
    return panels;
  }

  @Override
  public void close() {
    reading.close();
  }
}
