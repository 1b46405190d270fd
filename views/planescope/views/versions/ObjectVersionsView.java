package planescope.views.versions;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.async.LatestTask;
import planescope.edit.ServerOwned;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.versions.Conversions;
import planescope.versions.Corrections;
import planescope.versions.Difference;
import planescope.versions.KindVersions;
import planescope.versions.ObjectPair;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;

/** One object beside itself in another version, over what a round trip does to it. */
final class ObjectVersionsView extends VBox implements DetailTab.Content {

  private record Comparison(Conversions conversions, Conversions.RoundTrip trip) {}

  private final WindowContext window;
  private final Catalog catalog;
  private final Kind kind;
  private final ComboBox<String> other = Controls.choice("other-version", name -> name);
  private final ComboBox<Conversions.Source> source =
      Controls.choice("conversion-source", Conversions.Source::title);
  private final Label own = Controls.unshrinkable(Controls.label("", "strong"));
  private final PairView pair = new PairView();
  private final Banner failure = new Banner();
  private final Banner roundTrip = new Banner();
  private final LatestTask comparing = Fx.latestTask();
  private final LatestTask converting = Fx.latestTask();
  private final LatestTask dryRunning = Fx.latestTask();
  private Optional<Resource> object = Optional.empty();
  private Optional<KindVersions> versions = Optional.empty();
  private Optional<Conversions> conversions = Optional.empty();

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
    var map =
        Controls.link(
            "Map of the schemas",
            () -> navigator.go(Place.of(catalog.plane().path()).showingVersionsOf(kind.id())));
    var head =
        new WrappingRow(
            "pair-head",
            own,
            new FontIcon(Feather.ARROW_RIGHT),
            other,
            source,
            Controls.spacer(),
            pair.unfoldSwitch(),
            map);
    setMinHeight(0);
    getChildren().addAll(head, failure, Controls.grow(pair), roundTrip);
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
            var from = current.apiVersion().version();
            var mapping =
                window
                    .workbench()
                    .corrections()
                    .of(Corrections.Key.of(catalog, known, from, target));
            var found =
                new Conversions(catalog, known, from, target, known.map(from, target, mapping));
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
          () -> known.pair(current, chosen),
          lines -> {
            failure.hide();
            pair.show(lines);
          },
          this::fail);
    }
  }

  /** A failure spoils only the other version. */
  private void fail(PlaneException cause) {
    failure.show(Tone.DANGER, cause.getMessage());
    object.ifPresent(current -> converting.run(() -> ObjectPair.alone(current), pair::show));
  }

  private void showTrip(Conversions known, Conversions.RoundTrip trip, boolean offersDryRun) {
    var effects =
        object.map(own -> Difference.describeAll(trip.differences(), own)).orElse(List.of());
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
    pair.focus();
  }

  @Override
  public void close() {
    Stream.of(comparing, converting, dryRunning).forEach(LatestTask::cancel);
  }
}
