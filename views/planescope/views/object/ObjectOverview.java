package planescope.views.object;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import planescope.async.Lifetime;
import planescope.health.Conditions;
import planescope.model.Annotations;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.panel.Events;
import planescope.support.Ages;
import planescope.views.common.Controls;
import planescope.views.common.Facts;
import planescope.views.common.Fx;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;

/** An object's conditions, events, owners and metadata. It is given the object masked. */
final class ObjectOverview extends ScrollPane {
  private static final int MAX_ENTRIES = 100;

  private final Lifetime lifetime = Fx.lifetime();

  /** Held here, since a binding that nothing refers to is collected. */
  private final ObservableValue<Boolean> isWide;

  private static final double TWO_COLUMNS_FROM = 760;
  private final ObjectProperty<Instant> now = new SimpleObjectProperty<>(Instant.now());
  private final Section<List<Conditions.Located>> conditions =
      new Section<>("CONDITIONS", this::conditions);
  private final Section<ObjectViewModel.RecentEvents> events =
      new Section<>("EVENTS", this::events);
  private final Section<Map<String, String>> details =
      new Section<>("DETAILS", ObjectOverview::facts);
  private final Section<List<Resource.Owner>> owners = new Section<>("OWNERS", this::owners);
  private final Section<Map<String, String>> labels =
      new Section<>("LABELS", ObjectOverview::chips);
  private final Section<Map<String, String>> annotations =
      new Section<>("ANNOTATIONS", ObjectOverview::stacked);
  private final Consumer<Resource.Owner> openOwner;
  private Optional<Resource> shown = Optional.empty();

  /** {@code panels} go above the rest. */
  ObjectOverview(Supplier<Instant> clock, Node panels, Consumer<Resource.Owner> openOwner) {
    now.set(clock.get());
    this.openOwner = openOwner;
    setId("overview");
    setFitToWidth(true);
    setHbarPolicy(ScrollBarPolicy.NEVER);
    setFocusTraversable(true);
    setAccessibleText("Overview");
    var columns = new GridPane();
    columns.getStyleClass().add("overview-columns");
    var state = Controls.column("sections", conditions, events);
    var metadata = Controls.column("sections", details, owners, labels, annotations);
    columns.getChildren().addAll(state, metadata);
    var hasState = conditions.visibleProperty().or(events.visibleProperty());
    state.managedProperty().bind(hasState);
    isWide = widthProperty().greaterThan(TWO_COLUMNS_FROM).and(hasState);
    isWide.subscribe(
        wide -> {
          columns.getColumnConstraints().clear();
          for (int percent : wide ? new int[] {58, 42} : new int[] {100}) {
            var column = new ColumnConstraints();
            column.setPercentWidth(percent);
            columns.getColumnConstraints().add(column);
          }
          GridPane.setConstraints(metadata, wide ? 1 : 0, wide ? 0 : 1);
        });
    setContent(Controls.column("overview", panels, columns));
    lifetime.every(
        Duration.ofSeconds(10),
        () -> {
          now.set(clock.get());
          shown.ifPresent(this::show);
        });
  }

  private String stamp(Resource object, String field) {
    return Json.instant(object.json(), "metadata", field)
        .map(time -> Ages.stamp(time, now.get()))
        .orElse("");
  }

  void show(Resource object) {
    shown = Optional.of(object);
    var facts = new LinkedHashMap<String, String>();
    facts.put("API version", object.text("apiVersion"));
    facts.put("Phase", object.text("status", "phase"));
    facts.put("Message", object.text("status", "message"));
    facts.put("Created", stamp(object, "creationTimestamp"));
    facts.put("Deletion asked", stamp(object, "deletionTimestamp"));
    facts.put("Generation", object.text("metadata", "generation"));
    facts.put("Finalizers", String.join("\n", object.finalizers()));
    facts.put("UID", object.uid());
    details.show(facts);
    conditions.show(Conditions.of(object));
    owners.show(object.owners());
    labels.show(object.labels());
    var own = new LinkedHashMap<>(object.annotations());
    own.keySet().removeIf(Annotations::isMachineMade);
    annotations.show(own);
  }

  void show(ObjectViewModel.RecentEvents current) {
    events.show(current);
  }

  private Optional<Node> conditions(List<Conditions.Located> all) {
    var list = Controls.column("entries");
    for (var located : all.subList(0, Math.min(all.size(), MAX_ENTRIES))) {
      var condition = located.condition();
      var detail =
          Stream.of(condition.status(), condition.reason(), located.place())
              .filter(part -> !part.isEmpty())
              .collect(Collectors.joining(" · "));
      // While an object is stuck in its deletion, a tick would read as good news.
      var level = Conditions.levelOf(condition);
      boolean isMoot =
          level == Health.Level.GOOD && shown.filter(Resource::isTerminating).isPresent();
      list.getChildren()
          .add(
              entry(
                  isMoot ? Tone.NEUTRAL : Tone.of(level),
                  condition.type(),
                  detail,
                  condition.since(),
                  condition.message()));
    }
    return all.isEmpty() ? Optional.empty() : Optional.of(list);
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
    return list.getChildren().isEmpty() ? Optional.empty() : Optional.of(list);
  }

  private Node entry(
      Tone tone, String title, String detail, Optional<Instant> time, String message) {
    var age = Controls.unshrinkable(Controls.label("", "muted", "entry-time"));
    time.ifPresent(
        then ->
            age.textProperty()
                .bind(Bindings.createStringBinding(() -> Ages.stamp(then, now.get()), now)));
    var entry =
        Controls.column(
            "entry",
            new WrappingRow(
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
