package planescope.views.object;

import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.views.common.Controls;

/** A titled part of the overview. It is rebuilt only when its own data changes, so focus stays. */
final class Section<T> extends VBox {
  private final Function<T, Optional<Node>> render;
  private @Nullable T shown;

  /** The section hides while {@code render} gives nothing. */
  Section(String title, Function<T, Optional<Node>> render) {
    this.render = render;
    getStyleClass().add("section");
    getChildren().add(Controls.label(title, "caption"));
    Controls.show(this, false);
  }

  void show(T data) {
    if (!data.equals(shown)) {
      shown = data;
      var content = render.apply(data);
      getChildren().remove(1, getChildren().size());
      content.ifPresent(getChildren()::add);
      Controls.show(this, content.isPresent());
    }
  }
}
