package planescope.views.object;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import planescope.async.Lifetime;
import planescope.model.Condition;
import planescope.model.Resource;
import planescope.panel.Events;
import planescope.support.Ages;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Fx;
import planescope.views.common.Tone;

/** An object's conditions, events, owners and metadata. It is given the object masked. */
final class Overview extends ScrollPane {
  private static final int MAX_ENTRIES = 100;

  private final Lifetime lifetime = Fx.lifetime();
  private final ObjectProperty<Instant> now = new SimpleObjectProperty<>(Instant.now());
  private final Section<List<Condition>> conditions = new Section<>("CONDITIONS", this::conditions);
  private final Section<ObjectViewModel.RecentEvents> events =
      new Section<>("EVENTS", this::events);
  private final Section<Map<String, String>> details = new Section<>("DETAILS", Overview::facts);
  private final Section<List<Resource.Owner>> owners = new Section<>("OWNERS", this::owners);
  private final Section<Map<String, String>> labels = new Section<>("LABELS", Overview::chips);
  private final Section<Map<String, String>> annotations =
      new Section<>("ANNOTATIONS", Overview::stacked);
  private final Consumer<Resource.Owner> openOwner;

  /** {@code panels} go above the rest. */
  Overview(Node panels, Consumer<Resource.Owner> openOwner) {
    this.openOwner = openOwner;
    setId("overview");
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setFocusTraversable(true);
    setAccessibleText("Overview");
    var columns = new GridPane();
    columns.getStyleClass().add("overview-columns");
    for (int percent : new int[] {58, 42}) {
      var column = new ColumnConstraints();
      column.setPercentWidth(percent);
      columns.getColumnConstraints().add(column);
    }
    columns.addRow(
        0,
        Controls.column("sections", conditions, events),
        Controls.column("sections", details, owners, labels, annotations));
    setContent(Controls.column("overview", panels, columns));
    lifetime.every(Duration.ofSeconds(1), () -> now.set(Instant.now()));
  }

  void show(Resource object) {
    var facts = new LinkedHashMap<String, String>();
    facts.put("API version", object.text("apiVersion"));
    facts.put("Phase", object.text("status", "phase"));
    facts.put("Message", object.text("status", "message"));
    facts.put("Created", object.text("metadata", "creationTimestamp"));
    facts.put("Deletion asked", object.text("metadata", "deletionTimestamp"));
    facts.put("Generation", object.text("metadata", "generation"));
    facts.put("Finalizers", String.join("\n", object.finalizers()));
    facts.put("UID", object.uid());
    details.show(facts);
    conditions.show(object.conditions());
    owners.show(object.owners());
    labels.show(object.labels());
    annotations.show(object.annotations());
  }

  void show(ObjectViewModel.RecentEvents current) {
    events.show(current);
  }

  private Optional<Node> conditions(List<Condition> all) {
    var list = Controls.column("entries");
    all.stream()
        .limit(MAX_ENTRIES)
        .forEach(
            condition ->
                list.getChildren()
                    .add(
                        entry(
                            Tone.of(condition.level()),
                            condition.type(),
                            condition.status()
                                + (condition.reason().isEmpty() ? "" : " · " + condition.reason()),
                            condition.since(),
                            condition.message())));
    return Optional.of(
        all.isEmpty() ? Controls.label("This object reports no conditions.", "muted") : list);
  }

  private Optional<Node> events(ObjectViewModel.RecentEvents current) {
    var list = Controls.column("entries");
    for (var event : current.newestFirst()) {
      var count = event.text("count");
      list.getChildren()
          .add(
              entry(
                  event.text("type").equals("Warning") ? Tone.WARNING : Tone.INFO,
                  event.text("reason"),
                  event.text("type")
                      + (count.isEmpty() || count.equals("1") ? "" : " · " + count + " times"),
                  Events.lastSeen(event),
                  event.text("message")));
    }
    if (!current.note().isEmpty()) {
      list.getChildren().add(Controls.wrapped(current.note(), "muted"));
    }
    return Optional.of(list);
  }

  private Node entry(
      Tone tone, String title, String detail, Optional<Instant> time, String message) {
    var age = Controls.unshrinkable(Controls.label("", "muted"));
    time.ifPresent(
        then ->
            age.textProperty()
                .bind(
                    Bindings.createStringBinding(
                        () -> Ages.between(then, now.get()) + " ago", now)));
    var entry =
        Controls.column(
            "entry",
            Controls.row(
                "entry-head",
                tone.icon(),
                Controls.label(title, "strong"),
                Controls.label(detail, "muted"),
                Controls.spacer(),
                age));
    if (!message.isEmpty()) {
      entry.getChildren().add(Controls.copyable(message, 800, "entry-message"));
    }
    return entry;
  }

  private Optional<Node> owners(List<Resource.Owner> all) {
    var list = Controls.column("entries");
    all.forEach(
        owner ->
            list.getChildren()
                .add(
                    Controls.row(
                        "owner",
                        Controls.label(owner.kind(), "muted"),
                        Controls.link(owner.name(), () -> openOwner.accept(owner)),
                        Controls.label(owner.controller() ? "controller" : "", "muted"))));
    return all.isEmpty() ? Optional.empty() : Optional.of(list);
  }

  private static Optional<Node> facts(Map<String, String> entries) {
    var facts = new Facts();
    entries.forEach(facts::add);
    return Optional.of(facts);
  }

  private static Optional<Node> chips(Map<String, String> entries) {
    var chips = new FlowPane(6, 6);
    entries.entrySet().stream()
        .limit(MAX_ENTRIES)
        .forEach(
            entry -> {
              var chip = Controls.copyable(entry.getKey() + "=" + entry.getValue(), 320, "chip");
              chip.setWrapText(false);
              chip.maxWidthProperty().bind(chips.widthProperty());
              chips.getChildren().add(chip);
            });
    return entries.isEmpty() ? Optional.empty() : Optional.of(chips);
  }

  private static Optional<Node> stacked(Map<String, String> entries) {
    var list = Controls.column("entries");
    entries.entrySet().stream()
        .limit(MAX_ENTRIES)
        .forEach(
            entry ->
                list.getChildren()
                    .add(
                        Controls.column(
                            "entry",
                            Controls.label(entry.getKey(), "muted"),
                            Controls.copyable(entry.getValue().strip(), 110))));
    return entries.isEmpty() ? Optional.empty() : Optional.of(list);
  }

  void close() {
    lifetime.close();
  }
}
