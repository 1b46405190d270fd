package planescope.views.files;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.files.FileChecks;
import planescope.plane.PlanePath;
import planescope.support.TextFilter;
import planescope.support.Words;
import planescope.views.common.Choice;
import planescope.views.common.Controls;
import planescope.views.common.Icons;
import planescope.views.common.Picker;
import planescope.views.core.WindowContext;

/**
 * The plane that files are checked against and compared with, and the namespace of the objects that
 * name none.
 */
final class PlaneChoice extends HBox {
  private final WindowContext window;
  private final ReadOnlyObjectWrapper<Optional<PlanePath>> plane;
  private final Button button = Controls.button("", Feather.SERVER, this::choose, Styles.SMALL);
  private final TextField namespace =
      Controls.field("files-namespace", "", "Namespace of the objects that name none");
  private final Runnable onChange;
  private String applied = "";

  PlaneChoice(WindowContext window, Optional<PlanePath> start, Runnable onChange) {
    this.window = window;
    this.onChange = onChange;
    this.plane = new ReadOnlyObjectWrapper<>(start);
    getStyleClass().addAll("row", "plane-choice");
    button.setId("files-plane");
    namespace.setPrefColumnCount(11);
    namespace.setOnAction(_ -> takeNamespace());
    namespace.focusedProperty().addListener((_, _, _) -> takeNamespace());
    Controls.name(namespace, "Namespace of the objects that name none");
    getChildren().addAll(button, namespace);
    plane.subscribe(
        path -> {
          button.setText(
              path.map(own -> Words.shortenInTheMiddle(own.name(), 24)).orElse("No plane"));
          Controls.name(
              button,
              "Choose the plane to check against. Now: "
                  + path.map(own -> own.join(" › ")).orElse("none"));
          Controls.show(namespace, path.isPresent());
        });
  }

  private void takeNamespace() {
    if (!applied.equals(namespace.getText().strip())) {
      applied = namespace.getText().strip();
      onChange.run();
    }
  }

  ReadOnlyObjectProperty<Optional<PlanePath>> planeProperty() {
    return plane.getReadOnlyProperty();
  }

  /** Remembers nothing of the plane yet. */
  FileChecks newChecks() {
    var checks = new FileChecks(plane.get().flatMap(window.workbench().planes()::tryOpen), applied);
    namespace.setPromptText("Namespace: " + checks.namespace());
    return checks;
  }

  void choose() {
    var picker =
        new Picker(
            "Choose a plane",
            new SimpleStringProperty(
                "The files are checked with its schemas, policies and objects."),
            window.overlay());
    var planes = window.workbench().knownPlanes();
    picker
        .typedProperty()
        .subscribe(
            typed ->
                picker.show(
                    Stream.concat(
                            planes.stream()
                                .map(
                                    path ->
                                        new Choice(
                                            Icons.of(path),
                                            path.name(),
                                            path.join(" › "),
                                            0,
                                            () -> set(Optional.of(path)))),
                            Stream.of(
                                new Choice(
                                    Feather.SLASH,
                                    "No plane",
                                    "Bundled schemas, and the CRDs among the files",
                                    0,
                                    () -> set(Optional.empty()))))
                        .filter(
                            choice ->
                                new TextFilter(typed)
                                    .matches(choice.title() + " " + choice.detail()))
                        .toList()));
    picker.open();
  }

  private void set(Optional<PlanePath> path) {
    plane.set(path);
    onChange.run();
  }
}
