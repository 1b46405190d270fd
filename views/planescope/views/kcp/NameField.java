package planescope.views.kcp;

import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import planescope.kcp.NewWorkspace;
import planescope.views.common.Controls;

/** Asks for a new workspace's name, and says what is wrong with it while it is typed. */
final class NameField extends VBox {
  private final TextField field = Controls.field("workspace-name", "", "");

  NameField() {
    var problem = Controls.wrapped("", "muted");
    field
        .textProperty()
        .subscribe(
            name -> {
              problem.setText(NewWorkspace.checkName(name));
              Controls.show(problem, !name.isEmpty() && !problem.getText().isEmpty());
            });
    getStyleClass().add("form-field");
    getChildren().addAll(Controls.labelled("Name", field), problem);
  }

  TextField field() {
    return field;
  }

  BooleanBinding isValid() {
    return Bindings.createBooleanBinding(
        () -> NewWorkspace.checkName(field.getText()).isEmpty(), field.textProperty());
  }
}
