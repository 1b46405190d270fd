package planescope.views.object;

import atlantafx.base.controls.SegmentedControl;
import atlantafx.base.controls.ToggleLabel;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Skin;
import planescope.views.core.DetailTab;

/** The row of an object's tabs. An empty choice is the overview. */
final class TabSwitch extends SegmentedControl {
  private final Consumer<Optional<DetailTab>> onChosen;
  private Optional<DetailTab> shown = Optional.empty();
  private boolean updating;

  TabSwitch(Consumer<Optional<DetailTab>> onChosen) {
    this.onChosen = onChosen;
    setAccessibleText("Tabs of the object");
    setAnimationDuration(javafx.util.Duration.ZERO);
    setMinWidth(USE_PREF_SIZE);
    getStyleClass().add("object-tabs");
  }

  /** The control's own skin selects the first segment, and keeps Tab and Escape to itself. */
  @Override
  protected Skin<?> createDefaultSkin() {
    updating = true;
    var skin = super.createDefaultSkin();
    updating = false;
    var arrows = getOnKeyPressed();
    setOnKeyPressed(
        key -> {
          if (key.getCode().isArrowKey()) {
            arrows.handle(key);
          }
        });
    select(shown);
    return skin;
  }

  void offer(List<DetailTab> tabs) {
    getSegments().setAll(segment("Overview", Optional.empty()));
    tabs.forEach(tab -> getSegments().add(segment(tab.title(), Optional.of(tab))));
    select(shown);
  }

  private ToggleLabel segment(String title, Optional<DetailTab> tab) {
    var segment = new ToggleLabel(title);
    segment.setUserData(tab);
    segment
        .selectedProperty()
        .addListener(
            (_, _, selected) -> {
              if (selected && !updating) {
                onChosen.accept(tab);
              }
            });
    return segment;
  }

  void select(Optional<DetailTab> tab) {
    shown = tab;
    if (getSkin() != null || getOnKeyPressed() != null) {
      boolean wasUpdating = updating;
      updating = true;
      getSegments().stream()
          .filter(segment -> tab.equals(segment.getUserData()))
          .findFirst()
          .or(() -> getSegments().stream().findFirst())
          .ifPresent(segment -> segment.setSelected(true));
      updating = wasUpdating;
    }
  }
}
