package planescope.views.common;

import atlantafx.base.controls.Breadcrumbs;
import atlantafx.base.controls.BreadcrumbsSkin;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Skin;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A path whose steps are links. Where it is tight, the steps are shortened and none is lost. */
public final class Crumbs<T> extends Breadcrumbs<T> {
  public Crumbs(Function<T, String> name, Consumer<T> onChosen) {
    setAutoNavigationEnabled(false);
    setMinWidth(0);
    setCrumbFactory(
        item -> {
          var link = Controls.link(name.apply(item.getValue()), () -> {});
          link.setFocusTraversable(false);
          if (item.getChildren().isEmpty()) {
            link.getStyleClass().add("current");
          }
          return link;
        });
    setDividerFactory(
        item ->
            item == null || item.getChildren().isEmpty()
                ? null
                : new FontIcon(Feather.CHEVRON_RIGHT));
    setOnCrumbAction(event -> onChosen.accept(event.getSelectedCrumb().getValue()));
  }

  public void show(List<T> steps) {
    BreadCrumbItem<T> last = null;
    for (var step : steps) {
      var item = new BreadCrumbItem<>(step);
      if (last != null) {
        last.getChildren().add(item);
      }
      last = item;
    }
    setSelectedCrumb(last);
  }

  /** The control's own skin lets long steps run over their neighbours. */
  @Override
  protected Skin<?> createDefaultSkin() {
    return new BreadcrumbsSkin<>(this) {
      private static final double GAP = 3;

      @Override
      protected double computePrefWidth(
          double height, double top, double right, double bottom, double left) {
        return getChildren().stream()
            .mapToDouble(node -> Math.ceil(node.prefWidth(-1)) + GAP)
            .sum();
      }

      @Override
      protected void layoutChildren(double x, double y, double width, double height) {
        double links =
            getChildren().stream()
                .filter(Node::isResizable)
                .mapToDouble(node -> node.prefWidth(-1))
                .sum();
        double share =
            Math.clamp(1 - (computePrefWidth(-1, 0, 0, 0, 0) - width) / Math.max(1, links), 0, 1);
        double left = x;
        for (var node : getChildren()) {
          double own = Math.ceil(node.prefWidth(-1) * (node.isResizable() ? share : 1));
          layoutInArea(node, left, y, own, height, 0, HPos.LEFT, VPos.CENTER);
          left += own + GAP;
        }
      }
    };
  }
}
