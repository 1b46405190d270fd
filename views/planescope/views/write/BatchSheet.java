package planescope.views.write;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import planescope.action.Batch;
import planescope.action.BatchItem;
import planescope.action.ObjectAction;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.edit.Edit;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.Plane;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Fx;
import planescope.views.common.Sheet;
import planescope.views.common.SheetList;
import planescope.views.common.Tone;

/** The review of an action: its questions, each object's dry run, and then progress and results. */
final class BatchSheet {
  private final ActionFlow flow;
  private final Optional<ActionFlow.Editor> editor;
  private final Sheet sheet;
  private final LatestTask worker = Fx.latestTask();
  private final Lifetime working = Fx.lifetime();
  private final VBox where = new VBox();
  private final Banner status = new Banner();
  private final Banner notes = new Banner();
  private final SheetList<BatchItem> list =
      new SheetList<>("batch-objects", "Objects", BatchWords::toneOf, this::lineOf);
  private final EffectsView effects = new EffectsView();
  private final ItemDetail detail;
  private final TextField name = Controls.field("confirm-name", "", "Name of the object to delete");
  private final Label namePrompt = Controls.wrapped("");
  private final VBox nameBox = Controls.column("form-field", namePrompt, name);
  private final Button confirm = Controls.button("", this::send);
  private final Button stop = Controls.button("Stop", () -> {});
  private Optional<QuestionForm> form = Optional.empty();
  private Optional<Batch> batch = Optional.empty();
  private Optional<String> fixedTitle = Optional.empty();
  private boolean isBusy;
  private boolean spansPlanes;

  BatchSheet(ActionFlow flow, Optional<ActionFlow.Editor> editor) {
    this.flow = flow;
    this.editor = editor;
    this.detail = new ItemDetail(flow.overlay(), this::replace, this::updateConfirm);
    this.sheet =
        new Sheet(flow.overlay(), "", editor.isPresent() ? "Keep editing" : "Cancel", where).wide();
    confirm.setId("confirm");
    sheet.with(stop).with(confirm);
    sheet.lifetime().onClose(worker::cancel);
    sheet.lifetime().onClose(working::close);
    sheet.lifetime().onClose(detail::close);
    list.getSelectionModel()
        .selectedItemProperty()
        .addListener((_, _, item) -> detail.show(Optional.ofNullable(item)));
    list.offerTicks(
        item -> Optional.of(item.isTicked()).filter(_ -> item.isOptional() && !item.hasFailed()),
        item -> tick(List.of(item), !item.isTicked()));
    name.textProperty().addListener((_, _, _) -> updateConfirm());
    name.setOnAction(_ -> confirm.fire());
    Stream.of(list, nameBox, stop).forEach(node -> Controls.show(node, false));
  }

  void open(
      ObjectAction action, Catalog catalog, List<ObjectRef> objects, Map<String, String> answers) {
    var label = action.label();
    fixedTitle = action.titleOnPlane();
    sheet.setTitle(
        fixedTitle.orElse(
            label.verb() + (objects.size() == 1 ? " " + objects.getFirst() + "?" : "…")));
    where
        .getChildren()
        .setAll(
            factsOf(
                objects.isEmpty()
                    ? List.of(catalog.plane())
                    : objects.stream().map(ObjectRef::plane).distinct().toList()));
    var questions =
        new QuestionForm(
            action.questions(),
            answers,
            () -> {
              forget();
              status.show(Tone.INFO, "Press Enter to check what these answers would do.");
            },
            given -> {
              catalog.plane().retryLogin();
              forget();
              check(
                  progress -> flow.review().of(action, catalog, objects, given, progress),
                  Optional.empty());
            });
    form = Optional.of(questions);
    sheet.add(questions);
    begin(label);
    questions
        .firstField()
        .ifPresentOrElse(field -> flow.overlay().open(sheet, field, false), sheet::open);
    questions.submit();
  }

  void open(Batch checked) {
    begin(checked.label());
    show(checked, Optional.empty());
    sheet.open();
  }

  private void begin(ObjectAction.Label label) {
    sheet.add(status, notes, effects, list, Controls.grow(detail), nameBox);
    confirm.setText(label.verb());
    confirm.getStyleClass().add(label.isDestructive() ? Styles.DANGER : Styles.ACCENT);
    updateConfirm();
  }

  private static Facts factsOf(List<Plane> planes) {
    return planes.size() == 1
        ? Facts.of(planes.getFirst())
        : new Facts()
            .add(
                "Planes",
                planes.stream().map(plane -> plane.path().toString()).collect(joining(", ")));
  }

  /** What is listed must be what the answers say. */
  private void forget() {
    sheet.holdHeight();
    worker.cancel();
    working.close();
    batch = Optional.empty();
    status.hide();
    notes.hide();
    effects.show(Map.of());
    list.getItems().clear();
    Controls.show(list, false);
    setBusy(false);
  }

  private void check(Function<Consumer<Batch.Progress>, Batch> review, Optional<Integer> select) {
    setBusy(true);
    status.show(Tone.BUSY, "Checking with the server…");
    Mailbox<Batch.Progress> progress =
        working.mailbox(
            now ->
                status.show(
                    Tone.BUSY,
                    "Checked "
                        + Words.number(now.done())
                        + " of "
                        + Words.count(now.total(), "object")
                        + "…"));
    worker.run(
        () -> review.apply(progress),
        checked -> show(checked, select),
        failure -> {
          working.close();
          setBusy(false);
          status.show(Tone.DANGER, failure.getMessage());
        });
  }

  private void replace(BatchItem item, Supplier<Edit> edit) {
    var current = batch.orElseThrow();
    check(
        _ -> flow.review().replacing(current, item, edit.get()),
        Optional.of(current.items().indexOf(item)));
  }

  /** {@code select} is a position in the batch. */
  private void show(Batch shown, Optional<Integer> select) {
    working.close();
    batch = Optional.of(shown);
    spansPlanes = shown.planes().size() > 1;
    if (!shown.planes().isEmpty()) {
      where.getChildren().setAll(factsOf(shown.planes()));
    }
    form.ifPresent(questions -> questions.add(shown.questions()));
    boolean isMany =
        shown.items().size() > 1
            || fixedTitle.isPresent()
            || !shown.items().stream().allMatch(BatchItem::isTicked);
    list.getSelectionModel().clearSelection();
    list.getItems()
        .setAll(
            shown.items().stream()
                .sorted(
                    Comparator.comparingInt(
                        item ->
                            item.hasFailed() ? 0 : !item.isTicked() ? 1 : item.isReady() ? 2 : 3))
                .toList());
    Controls.show(list, isMany);
    list.getSelectionModel()
        .select(select.map(shown.items()::get).map(list.getItems()::indexOf).orElse(0));
    boolean asksName = !shown.nameToType().isEmpty() && !shown.ready().isEmpty();
    namePrompt.setText("To confirm, type \"" + shown.nameToType() + "\" here.");
    Controls.show(nameBox, asksName);
    if (asksName) {
      name.requestFocus();
    }
    describe(shown);
    setBusy(false);
  }

  private void describe(Batch shown) {
    sheet.setTitle(fixedTitle.orElse(BatchWords.title(shown)));
    status.hide();
    if (list.isVisible()) {
      var unticked = shown.items().stream().filter(item -> !item.isTicked()).toList();
      status.show(
          shown.items().stream().anyMatch(BatchItem::hasFailed) ? Tone.WARNING : Tone.INFO,
          BatchWords.summary(shown),
          unticked.size() > 1
              ? new Node[] {Controls.button("Tick all", () -> tick(unticked, true), Styles.SMALL)}
              : new Node[0]);
    }
    notes.hide();
    if (!shown.notes().isEmpty()) {
      notes.show(shown.warns() ? Tone.WARNING : Tone.INFO, shown.notes());
    }
    effects.show(shown.effects());
    confirm.setText(BatchWords.button(shown));
  }

  /** The lines stay where they are. */
  private void tick(List<BatchItem> items, boolean ticked) {
    if (isBusy) {
      list.refresh();
      return;
    }
    var before = batch.orElseThrow();
    var next = before.ticking(items, ticked);
    var replaced = new HashMap<BatchItem, BatchItem>();
    for (int i = 0; i < before.items().size(); i++) {
      replaced.put(before.items().get(i), next.items().get(i));
    }
    batch = Optional.of(next);
    int selected = list.getSelectionModel().getSelectedIndex();
    list.getItems()
        .setAll(list.getItems().stream().map(item -> replaced.getOrDefault(item, item)).toList());
    list.getSelectionModel().select(selected);
    describe(next);
    updateConfirm();
  }

  private String lineOf(BatchItem item) {
    return item.title()
        + item.plane().filter(_ -> spansPlanes).map(plane -> " in " + plane).orElse("")
        + ": "
        + batch.map(shown -> BatchWords.stateOf(item, shown.label())).orElse("");
  }

  private void setBusy(boolean busy) {
    isBusy = busy;
    detail.setDisable(busy);
    updateConfirm();
  }

  private void updateConfirm() {
    confirm.setDisable(
        isBusy
            || !detail.isComplete()
            || batch
                .filter(
                    shown ->
                        !shown.ready().isEmpty()
                            && (shown.nameToType().isEmpty()
                                || shown.nameToType().equals(name.getText())))
                .isEmpty());
  }

  /** A batch of several stays open to show its progress. Closing it leaves the job running. */
  private void send() {
    var sent = batch.orElseThrow();
    if (sent.items().size() == 1) {
      sheet.close();
      editor.ifPresent(ActionFlow.Editor::onSending);
      flow.send(
          sent,
          results -> {
            editor.ifPresent(own -> own.onResults(results));
            return editor.isPresent();
          });
      return;
    }
    var job = flow.send(sent, this::showResults);
    setBusy(true);
    form.ifPresent(questions -> questions.setDisable(true));
    sheet.setCancelLabel("Close");
    stop.setOnAction(_ -> job.cancel());
    Controls.show(stop, true);
    working.onClose(() -> Controls.show(stop, false));
    working.onClose(() -> form.ifPresent(questions -> questions.setDisable(false)));
    working.onClose(job.status().subscribe(now -> status.show(Tone.BUSY, now.text() + "…")));
  }

  private boolean showResults(Batch results) {
    // A late landing must not replace what the user has had checked since.
    if (sheet.getScene() == null
        || batch.filter(shown -> shown.entry().equals(results.entry())).isEmpty()) {
      return false;
    } else if (results.isComplete()) {
      sheet.close();
    } else {
      show(results, Optional.empty());
    }
    return true;
  }
}
