package planescope.views.access;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import planescope.access.AccessAnswer;
import planescope.access.AccessQuestion;
import planescope.async.LatestTask;
import planescope.plane.Catalog;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;

/** Asks whether a user or a group may do something in a plane. */
public final class AccessSheet {
  private static final List<String> VERBS =
      List.of(
          "get",
          "list",
          "watch",
          "create",
          "update",
          "patch",
          "delete",
          "deletecollection",
          "access",
          "bind",
          "escalate",
          "impersonate",
          "*");

  private final Catalog catalog;
  private final TextField user =
      Controls.field("access-user", "Or system:serviceaccount:NS:NAME", "User");
  private final TextField groups = Controls.field("access-groups", "Separated by commas", "Groups");
  private final ComboBox<String> verb = new ComboBox<>(FXCollections.observableArrayList(VERBS));
  private final TextField kind =
      Controls.field("access-kind", "secrets, pods/log, or a path such as /", "Kind");
  private final TextField namespace = Controls.field("access-namespace", "All", "Namespace");
  private final TextField name = Controls.field("access-name", "Any", "Name");
  private final Banner verdict = new Banner();
  private final Label reasons = Controls.wrapped("", "muted");
  private final LatestTask asking = Fx.latestTask();

  private AccessSheet(Catalog catalog) {
    this.catalog = catalog;
  }

  public static void open(Overlay overlay, Catalog catalog, boolean isGroup, String subject) {
    var form = new AccessSheet(catalog);
    (isGroup ? form.groups : form.user).setText(subject);
    form.sheet(overlay).focusing(subject.isEmpty() ? form.user : form.kind).open();
  }

  private Sheet sheet(Overlay overlay) {
    verb.setId("access-verb");
    verb.setEditable(true);
    verb.setValue(VERBS.getFirst());
    verb.valueProperty()
        .addListener(
            (_, _, chosen) -> {
              if ("access".equals(chosen)) {
                kind.setText("/");
              }
            });
    for (var field : List.of(user, groups, verb.getEditor(), kind, namespace, name)) {
      // An answer must not stand beside another question.
      field.textProperty().addListener((_, _, _) -> forget());
      field.setOnAction(_ -> ask());
    }
    forget();
    var check = Controls.button("Check", this::ask, Styles.ACCENT);
    check.setId("confirm");
    var sheet =
        new Sheet(
                overlay,
                "Check access to " + catalog.plane().path().name(),
                "Close",
                pair("User", user, "Groups", groups),
                pair("Verb", verb, "Kind", kind),
                pair("Namespace", namespace, "Name", name),
                verdict,
                reasons)
            .with(check);
    sheet.lifetime().onClose(asking::cancel);
    return sheet;
  }

  private static Node pair(String leftName, Control left, String rightName, Control right) {
    var halves = List.of(Controls.labelled(leftName, left), Controls.labelled(rightName, right));
    halves.forEach(half -> Controls.grow(half).setPrefWidth(1));
    halves.forEach(half -> half.setMinWidth(0));
    return Controls.row("form-pair", halves.toArray(Node[]::new));
  }

  private void forget() {
    asking.cancel();
    verdict.hide();
    Controls.show(reasons, false);
  }

  private void ask() {
    var who = user.getText().strip();
    var memberOf =
        Arrays.stream(groups.getText().split(","))
            .map(String::strip)
            .filter(group -> !group.isEmpty())
            .toList();
    var what = verb.getEditor().getText().strip();
    var on = List.of(kind.getText().strip(), namespace.getText().strip(), name.getText().strip());
    forget();
    if ((who.isEmpty() && memberOf.isEmpty()) || what.isEmpty() || on.getFirst().isEmpty()) {
      verdict.show(Tone.WARNING, "Give a user or a group, a verb and a kind.");
      return;
    }
    verdict.show(Tone.BUSY, "Asking…");
    asking.run(
        () ->
            AccessAnswer.to(
                new AccessQuestion(
                    who,
                    memberOf,
                    what,
                    AccessQuestion.target(catalog, on.get(0), on.get(1), on.get(2))),
                catalog),
        this::show,
        failure -> verdict.show(Tone.DANGER, failure.getMessage()));
  }

  private void show(AccessAnswer answer) {
    var word = answer.allowed() ? "Allowed" : "Not allowed";
    verdict.show(
        answer.allowed() ? Tone.GOOD : answer.isPartial() ? Tone.WARNING : Tone.DANGER,
        answer.isPartial()
            ? word + ", based on partial information."
            : word + ", according to the server.");
    reasons.setText(Words.shorten(String.join("\n", answer.reasons()), 1200));
    Controls.show(reasons, !answer.reasons().isEmpty());
  }
}
