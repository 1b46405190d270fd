package planescope.views.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import planescope.action.Question;
import planescope.views.common.Controls;

/** An action's questions, as controls. */
final class QuestionForm extends VBox {
  private final Map<String, String> answers;
  private final Set<Question> asked = new LinkedHashSet<>();
  private final Runnable onEdited;
  private final Consumer<Map<String, String>> onSubmit;
  private final List<TextField> fields = new ArrayList<>();
  private final HBox inputs = Controls.row("question-inputs");

  QuestionForm(
      List<Question> questions,
      Map<String, String> given,
      Runnable onEdited,
      Consumer<Map<String, String>> onSubmit) {
    super(10);
    this.answers = new HashMap<>(given);
    this.onEdited = onEdited;
    this.onSubmit = onSubmit;
    add(questions);
    if (!fields.isEmpty()) {
      inputs.getChildren().add(Controls.button("Check", this::submit));
      getChildren().addFirst(inputs);
      Controls.show(this, true);
    }
  }

  /** Those that are there already keep their answers. */
  void add(List<Question> questions) {
    for (var question : questions) {
      if (asked.add(question)) {
        addControls(question);
      }
    }
    Controls.show(this, !getChildren().isEmpty());
  }

  private void addControls(Question question) {
    switch (question) {
      case Question.File file -> {
        var field = field(file, file.label());
        inputs.getChildren().addAll(Controls.grow(field), Controls.browse(field, false));
      }
      case Question.Text text -> {
        var field = field(text, text.fallback());
        field.setPrefColumnCount(9);
        inputs
            .getChildren()
            .addAll(Controls.unshrinkable(Controls.label(text.label(), "muted")), field);
      }
      case Question.Toggle toggle -> {
        var box = new CheckBox(toggle.label());
        box.setSelected(Boolean.parseBoolean(answers.get(toggle.id())));
        box.selectedProperty()
            .addListener(
                (_, _, checked) -> {
                  answers.put(toggle.id(), checked.toString());
                  submit();
                });
        getChildren().add(box);
      }
    }
  }

  private TextField field(Question question, String prompt) {
    var field = Controls.field(question.id(), prompt, question.label());
    field.setText(answers.getOrDefault(question.id(), ""));
    field.setOnAction(_ -> submit());
    field
        .textProperty()
        .addListener(
            (_, _, text) -> {
              answers.put(question.id(), text.strip());
              onEdited.run();
            });
    fields.add(field);
    return field;
  }

  Optional<TextField> firstField() {
    return fields.stream().findFirst();
  }

  /** Does nothing while a required answer is missing. */
  void submit() {
    if (asked.stream()
        .noneMatch(
            question ->
                question.isRequired() && answers.getOrDefault(question.id(), "").isEmpty())) {
      onSubmit.accept(Map.copyOf(answers));
    }
  }
}
