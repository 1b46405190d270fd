package planescope.views.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import planescope.action.Question;
import planescope.views.common.Controls;

/** An action's questions, as controls. */
final class QuestionForm extends VBox {
  private final Map<String, String> answers;
  private final Map<String, Question> asked = new LinkedHashMap<>();
  private final Runnable onEdited;
  private final Consumer<Map<String, String>> onSubmit;
  private final List<TextField> fields = new ArrayList<>();
  private final HBox inputs = Controls.row("question-inputs");
  private final Button check = Controls.button("Check", this::submit);

  QuestionForm(
      List<Question> questions,
      Map<String, String> given,
      Runnable onEdited,
      Consumer<Map<String, String>> onSubmit) {
    super(10);
    this.answers = new HashMap<>(given);
    this.onEdited = onEdited;
    this.onSubmit = onSubmit;
    inputs.getChildren().add(check);
    getChildren().add(inputs);
    add(questions);
  }

  /** Those that are there already keep their answers. */
  void add(List<Question> questions) {
    for (var question : questions) {
      if (asked.putIfAbsent(question.id(), question) == null) {
        addControls(question);
      }
    }
    Controls.show(check, !fields.isEmpty());
    Controls.show(inputs, inputs.getChildren().size() > 1);
    Controls.show(this, !asked.isEmpty());
  }

  private void addControls(Question question) {
    switch (question) {
      case Question.File file -> {
        var field = field(file, file.label());
        addInputs(
            Controls.grow(field), Controls.browse(field, false), Controls.browseFolder(field));
      }
      case Question.Text text -> {
        var field = field(text, text.fallback());
        field.setPrefColumnCount(9);
        field.setMaxWidth(340);
        // A path needs the room more.
        boolean grows = asked.values().stream().noneMatch(Question.File.class::isInstance);
        addInputs(captionOf(text), grows ? Controls.grow(field) : field);
      }
      case Question.Choice choice -> addInputs(captionOf(choice), box(choice));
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

  private void addInputs(Node... controls) {
    inputs.getChildren().addAll(inputs.getChildren().indexOf(check), List.of(controls));
  }

  private static Node captionOf(Question question) {
    return Controls.unshrinkable(Controls.label(question.label(), "muted"));
  }

  private Node box(Question.Choice choice) {
    var box = Controls.choice(choice.id(), Question.Choice.Option::text);
    box.setAccessibleText(choice.label());
    box.setMinWidth(120);
    box.getItems().setAll(choice.options());
    box.setValue(
        choice.options().stream()
            .filter(option -> option.value().equals(answers.get(choice.id())))
            .findFirst()
            .orElse(choice.options().getFirst()));
    // From now on the answer is what the box shows, even if the options have changed on the server.
    answers.put(choice.id(), box.getValue().value());
    box.valueProperty()
        .addListener(
            (_, _, option) -> {
              answers.put(choice.id(), option.value());
              submit();
            });
    return box;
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
    if (asked.values().stream()
        .noneMatch(
            question ->
                question.isRequired() && answers.getOrDefault(question.id(), "").isEmpty())) {
      onSubmit.accept(Map.copyOf(answers));
    }
  }
}
