package planescope.views.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.StackPane;
import planescope.apply.Kustomize;
import planescope.apply.ManifestSet;
import planescope.async.LatestTask;
import planescope.drift.Drift;
import planescope.drift.DriftPanels;
import planescope.plane.Catalog;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.EmptyState;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.core.Intents;
import planescope.views.core.WindowContext;
import planescope.views.panel.PanelsView;

/**
 * How a plane differs from a file, a folder or a kustomization. It compares when it is asked to.
 */
final class DriftView extends StackPane {
  private final Kustomize kustomize;
  private final Path folder;
  private final DriftPanels.Actions actions;
  private final PanelsView panels;
  private final ScrollPane scroller;
  private final LatestTask worker = Fx.latestTask();
  private List<Object> shown = List.of();

  DriftView(WindowContext window, Navigator navigator, Path folder, DriftPanels.Actions actions) {
    this.kustomize = window.workbench().files().kustomize();
    this.folder = folder;
    this.actions = actions;
    this.panels = new PanelsView(new Intents(window, navigator));
    this.scroller = new ScrollPane(panels);
    panels.getStyleClass().add("board");
    scroller.setId("drift");
    scroller.setFitToWidth(true);
    scroller.setFocusTraversable(true);
    scroller.setAccessibleText("Drift");
    setMinSize(0, 0);
  }

  /** {@code unsaved} stands in for the text of the files that are being edited. */
  void compare(Path path, Catalog catalog, String namespace, Map<Path, String> unsaved) {
    // The same comparison stays on screen, and keeps its place, until its news has come.
    if (!shown.equals(List.of(path, catalog, namespace))) {
      getChildren().setAll(EmptyState.loading("Comparing…"));
    }
    worker.run(
        () -> {
          var files = new ManifestSet();
          files.add(path, kustomize, unsaved);
          return new DriftPanels(catalog.plane(), folder, actions)
              .of(Drift.of(catalog, files, namespace), catalog);
        },
        found -> {
          shown = List.of(path, catalog, namespace);
          panels.show(found);
          Controls.keepInOrder(getChildren(), List.of(scroller));
          if (isFocused()) {
            scroller.requestFocus();
          }
        },
        failure -> {
          shown = List.of();
          getChildren()
              .setAll(
                  EmptyState.failed(
                      failure,
                      "",
                      () -> {
                        catalog.plane().retryLogin();
                        compare(path, catalog, namespace, unsaved);
                      }));
        });
  }

  List<Command> commands() {
    return shown.isEmpty() ? List.of() : panels.commands();
  }

  /** While it compares, it keeps the keyboard for the result. */
  void focus() {
    (scroller.getScene() == null ? this : scroller).requestFocus();
  }

  void stop() {
    worker.cancel();
    shown = List.of();
  }
}
