package planescope.views.versions;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import planescope.async.LatestTask;
import planescope.edit.ServerOwned;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.support.Words;
import planescope.versions.Conversions;
import planescope.versions.Difference;
import planescope.versions.KindVersions;
import planescope.versions.ObjectPair;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Tone;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;

/** One object beside itself in another version. Choosing a line lights up its counterpart. */
final class ObjectVersionsView extends VBox implements DetailTab.Content {
  private static final double LINE_HEIGHT = 20;

  private record Comparison(Conversions conversions, Conversions.RoundTrip trip) {}

  private final WindowContext window;
  private final Catalog catalog;
  private final Kind kind;
  private final ComboBox<String> other = Controls.choice("other-version", name -> name);
  private final ComboBox<Conversions.Source> source =
      Controls.choice("conversion-source", Conversions.Source::title);
  private final Label own = Controls.unshrinkable(Controls.label("", "strong"));
  private final ListView<ObjectPair.Line> left = new ListView<>();
  private final ListView<ObjectPair.Line> right = new ListView<>();
  private final Label rightNotice = Controls.wrapped("Reading…", "muted", "map-footer");
  private final Banner roundTrip = new Banner();
  private final LatestTask comparing = Fx.latestTask();
  private final LatestTask converting = Fx.latestTask();
  private final LatestTask dryRunning = Fx.latestTask();
  private Optional<Resource> object = Optional.empty();
  private Optional<KindVersions> versions = Optional.empty();
  private Optional<Conversions> conversions = Optional.empty();
  private boolean linking;

  ObjectVersionsView(WindowContext window, Navigator navigator, Catalog catalog, Kind kind) {
    this.window = window;
    this.catalog = catalog;
    this.kind = kind;
    Controls.style(this, ObjectVersionsView.class, "versions.css");
    other.setAccessibleText("The other version");
    source.setAccessibleText("Where the conversion comes from");
    other.valueProperty().addListener((_, _, _) -> compare());
    source.valueProperty().addListener((_, _, _) -> convert());
    Stream.of(other, source).forEach(box -> box.getStyleClass().add(Styles.SMALL));
    link(left, right, "pair-left", "Not in the other version");
    link(right, left, "pair-right", "Only in this version");
    left.setPlaceholder(new Region());
    right.setPlaceholder(rightNotice);
    var sides =
        Controls.grow(
            Controls.row(
                "pair",
                half(
                    Controls.row(
                        "pair-head",
                        own,
                        Controls.spacer(),
                        Controls.link(
                            "Map of the schemas",
                            () ->
                                navigator.go(
                                    Place.of(catalog.plane().path())
                                        .showingVersionsOf(kind.id())))),
                    left),
                half(Controls.row("pair-head", Controls.unshrinkable(other), source), right)));
    sides.setMinHeight(0);
    setMinHeight(0);
    getChildren().addAll(sides, roundTrip);
  }

  private static VBox half(Node head, ListView<ObjectPair.Line> lines) {
    var half = Controls.grow(Controls.column("pair-half", head, Controls.grow(lines)));
    half.setPrefWidth(1);
    half.setMinSize(0, 0);
    lines.setMinHeight(0);
    return half;
  }

  private void link(
      ListView<ObjectPair.Line> lines,
      ListView<ObjectPair.Line> opposite,
      String id,
      String alone) {
    lines.setId(id);
    lines.setAccessibleText(lines.equals(left) ? "This version" : "The other version's text");
    lines.setFixedCellSize(LINE_HEIGHT);
    lines.setCellFactory(
        _ ->
            new ListCell<>() {
              @Override
              protected void updateItem(ObjectPair.@Nullable Line line, boolean empty) {
                super.updateItem(line, empty);
                boolean isAlone = line != null && line.isAlone();
                setPrefWidth(0);
                setText(
                    line == null
                        ? null
                        : (!isAlone ? "  " : lines.equals(left) ? "- " : "+ ")
                            + Words.shorten(line.text(), 400));
                setAccessibleHelp(isAlone ? alone : null);
                pseudoClassStateChanged(PseudoClass.getPseudoClass("alone"), isAlone);
              }
            });
    lines
        .getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (_, _, line) -> {
              if (line != null && !linking) {
                linking = true;
                opposite.getSelectionModel().clearSelection();
                if (line.counterpart() >= 0) {
                  opposite.getSelectionModel().select(line.counterpart());
                  if (opposite.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
                    flow.scrollTo(line.counterpart());
                  }
                }
                linking = false;
              }
            });
  }

  /** An object whose status alone has changed is left as it is, so that it can be read. */
  @Override
  public void show(PlaneObject shown) {
    var next = shown.object();
    if (object.filter(old -> !ServerOwned.differInSubstance(old, next)).isPresent()) {
      return;
    }
    object = Optional.of(next);
    var version = next.apiVersion().version();
    comparing.run(
        () -> KindVersions.of(catalog, kind),
        found -> {
          var chosen = other.getValue();
          versions = Optional.empty();
          own.setText(found.describe(version));
          other
              .getItems()
              .setAll(found.served().stream().filter(name -> !name.equals(version)).toList());
          other.getSelectionModel().select(Math.max(0, other.getItems().indexOf(chosen)));
          versions = Optional.of(found);
          compare();
        },
        this::fail);
  }

  private void compare() {
    var target = other.getValue();
    dryRunning.cancel();
    roundTrip.hide();
    if (target != null && versions.isPresent() && object.isPresent()) {
      var known = versions.get();
      var current = object.get();
      comparing.run(
          () -> {
            var found = new Conversions(catalog, known, current.apiVersion().version(), target);
            return new Comparison(found, found.tryRoundTrip(current, Optional.empty()));
          },
          found -> {
            var chosen = source.getValue();
            conversions = Optional.empty();
            source.getItems().setAll(found.conversions().sources());
            source.getSelectionModel().select(Math.max(0, source.getItems().indexOf(chosen)));
            conversions = Optional.of(found.conversions());
            showTrip(found.conversions(), found.trip(), found.conversions().canDryRun());
            convert();
          },
          this::fail);
    }
  }

  private void convert() {
    var chosen = source.getValue();
    if (chosen != null && conversions.isPresent() && object.isPresent()) {
      var known = conversions.get();
      var current = object.get();
      converting.run(
          () -> ObjectPair.of(known, current, chosen),
          pair -> {
            left.getItems().setAll(pair.left());
            right.getItems().setAll(pair.right());
          },
          this::fail);
    }
  }

  /** A failure spoils only the other version. */
  private void fail(PlaneException failure) {
    right.getItems().clear();
    rightNotice.setText(failure.getMessage());
    object.ifPresent(
        current ->
            converting.run(
                () -> ObjectPair.linesOf(current), lines -> left.getItems().setAll(lines)));
  }

  private void showTrip(Conversions known, Conversions.RoundTrip trip, boolean offersDryRun) {
    var effects = trip.differences().stream().map(Difference::describe).toList();
    var text =
        "Round trip "
            + known.from()
            + " → "
            + known.to()
            + " → "
            + known.from()
            + ": "
            + (effects.isEmpty()
                ? trip.isKnown() ? "nothing is lost" : "unknown"
                : String.join("; ", effects)
                    + (trip.isKnown() ? "" : "; other effects are unknown"))
            + ". "
            + trip.how();
    var tone = !effects.isEmpty() ? Tone.DANGER : trip.isKnown() ? Tone.GOOD : Tone.NEUTRAL;
    if (!offersDryRun) {
      roundTrip.show(tone, List.of(text));
      return;
    }
    roundTrip.show(
        tone,
        text,
        Controls.button(
            "Check with a dry run",
            () ->
                object.ifPresent(
                    current ->
                        dryRunning.run(
                            () ->
                                known.tryRoundTrip(
                                    current, Optional.of(window.workbench().writes())),
                            result -> showTrip(known, result, false))),
            Styles.SMALL));
  }

  @Override
  public Node node() {
    return this;
  }

  @Override
  public void focus() {
    left.requestFocus();
  }

  @Override
  public void close() {
    Stream.of(comparing, converting, dryRunning).forEach(LatestTask::cancel);
  }
}
