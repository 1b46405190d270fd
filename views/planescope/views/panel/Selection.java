package planescope.views.panel;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckBox;
import planescope.panel.Block;
import planescope.panel.Panel;
import planescope.plane.ObjectRef;

/**
 * The objects that are ticked in a page's tables. It outlasts the tables, which are drawn anew as
 * they change.
 */
final class Selection {
  private final Set<ObjectRef> ticked = new LinkedHashSet<>();
  private final ReadOnlyObjectWrapper<List<ObjectRef>> objects =
      new ReadOnlyObjectWrapper<>(List.of());
  private List<ObjectRef> offered = List.of();

  static List<ObjectRef> objectsIn(Block block) {
    return block instanceof Block.Grid grid
        ? grid.rows().stream().flatMap(row -> row.getFirst().selects().stream()).distinct().toList()
        : List.of();
  }

  ObservableValue<List<ObjectRef>> objects() {
    return objects.getReadOnlyProperty();
  }

  /** No action may reach a row that the user can no longer see. */
  void keepWithin(List<Panel> shown) {
    offered =
        shown.stream()
            .flatMap(panel -> panel.blocks().stream())
            .flatMap(block -> objectsIn(block).stream())
            .toList();
    ticked.retainAll(Set.copyOf(offered));
    publish();
  }

  boolean offersAny() {
    return !offered.isEmpty();
  }

  void setAll(boolean on) {
    set(offered, on);
  }

  private void set(List<ObjectRef> some, boolean on) {
    for (var object : some) {
      if (on) {
        ticked.add(object);
      } else {
        ticked.remove(object);
      }
    }
    publish();
  }

  private void publish() {
    if (!objects.get().equals(List.copyOf(ticked))) {
      objects.set(List.copyOf(ticked));
    }
  }

  /** A check box that stands for all of these. */
  CheckBox box(String name, List<ObjectRef> some) {
    var box = new CheckBox();
    box.setAccessibleText(name);
    box.setOnAction(_ -> set(some, box.isSelected()));
    // A box that has left the window no longer listens.
    objects
        .when(box.sceneProperty().isNotNull())
        .subscribe(
            _ -> {
              box.setSelected(ticked.containsAll(some));
              box.setIndeterminate(!box.isSelected() && some.stream().anyMatch(ticked::contains));
            });
    return box;
  }
}
