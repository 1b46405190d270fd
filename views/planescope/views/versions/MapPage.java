package planescope.views.versions;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.model.ApiVersion;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.Origin;
import planescope.plane.PlaneException;
import planescope.schema.Definition;
import planescope.support.Words;
import planescope.versions.Conversions;
import planescope.versions.Corrections;
import planescope.versions.KindVersions;
import planescope.versions.RoundTripSummary;
import planescope.versions.map.Field;
import planescope.versions.map.MapSvg;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.EmptyState;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Page;
import planescope.views.common.SaveSheet;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;

/** The map between two versions of a kind, and what converting does to its objects. */
public final class MapPage implements Page {
  private static final double MAX_PICTURE_HEIGHT = 170;

  private final WindowContext window;
  private final Place.VersionMap place;
  private final VBox root = new VBox();
  private final StringProperty title = new SimpleStringProperty("Versions");
  private final ComboBox<String> from = Controls.choice("map-from", name -> name);
  private final ComboBox<String> to = Controls.choice("map-to", name -> name);
  private final TextField search =
      Controls.field("map-search", "Search fields", "Search fields and kinds of change");

  private final Banner verdict = new Banner();
  private final Banner summary = new Banner();
  private final MapView map = new MapView(this::correct);
  private final VBox picture = new VBox();
  private final Button migrate;
  private final StackPane body = Controls.grow(new StackPane());
  private final LatestTask loading = Fx.latestTask();
  private final Lifetime counting = Fx.lifetime();
  private Optional<KindVersions> versions = Optional.empty();
  private Optional<Conversions> shown = Optional.empty();

  public MapPage(WindowContext window, Navigator navigator, Place.VersionMap place) {
    this.migrate =
        Controls.button(
            "Migrate stored objects…",
            () ->
                versions.ifPresent(
                    known -> navigator.go(place.showingMigrationOf(known.kind().id()))));
    Controls.show(migrate, false);
    this.window = window;
    this.place = place;
    var heading = Controls.unshrinkable(Controls.label("", "heading"));
    heading.textProperty().bind(title);
    from.setAccessibleText("From version");
    to.setAccessibleText("To version");
    search.setPrefColumnCount(10);
    search.textProperty().addListener((_, _, text) -> map.search(text));
    Stream.of(from, to)
        .forEach(
            box -> Controls.unshrinkable(box).valueProperty().addListener((_, _, _) -> compare()));
    body.setMinHeight(0);
    Controls.style(root, MapPage.class, "versions.css");
    root.getChildren()
        .addAll(
            new WrappingRow(
                "toolbar",
                heading,
                from,
                Controls.iconButton("Swap the versions", Feather.REPEAT, this::swap),
                to,
                Controls.spacer(),
                search,
                Controls.button("Round-trip all objects", this::count),
                migrate,
                Controls.menuButton("Files", Feather.MORE_HORIZONTAL, this::fileCommands)),
            Controls.scrolling(picture, MAX_PICTURE_HEIGHT),
            verdict,
            summary,
            body);
    load();
  }

  private void load() {
    body.getChildren().setAll(EmptyState.loading("Reading the schemas…"));
    loading.run(
        () -> {
          var catalog = catalog();
          return KindVersions.of(
              catalog,
              catalog
                  .findFresh(kinds -> kinds.resolve(place.kind()))
                  .orElseThrow(
                      () ->
                          new PlaneException(
                              PlaneException.Reason.NOT_FOUND,
                              "This plane does not serve " + place.kind() + ".")));
        },
        this::offer,
        this::fail);
  }

  private Catalog catalog() {
    return window.workbench().planes().open(place.plane());
  }

  private void fail(PlaneException failure) {
    shown = Optional.empty();
    verdict.hide();
    body.getChildren().setAll(EmptyState.failed(failure, "", this::load));
  }

  /** Starts with the way that loses data, or else with the upgrade. */
  private void offer(KindVersions found) {
    versions = Optional.empty();
    title.set(found.kind().name() + " versions");
    picture.getChildren().setAll(new VersionsPicture(found));
    Controls.show(
        migrate,
        found.definition().filter(Definition::isCrd).isPresent()
            && catalog().plane().origin().type() != Origin.Type.FILES);
    var newestFirst = found.all().stream().sorted(ApiVersion.PREFERENCE).toList();
    var lossy = found.losses().stream().findFirst().map(KindVersions.Loss::version);
    var pair =
        lossy
            .map(version -> Stream.of(version, found.storage().orElseThrow()))
            .orElseGet(() -> newestFirst.stream().limit(2))
            .sorted(ApiVersion.PREFERENCE)
            .toList();
    Stream.of(from, to).forEach(box -> box.getItems().setAll(newestFirst));
    from.setValue(pair.getLast());
    to.setValue(pair.getFirst());
    versions = Optional.of(found);
    compare();
  }

  private void swap() {
    var other = from.getValue();
    from.setValue(to.getValue());
    to.setValue(other);
  }

  private void compare() {
    var first = from.getValue();
    var second = to.getValue();
    stopCounting();
    versions.ifPresent(
        known ->
            loading.run(
                () -> {
                  var moves = window.workbench().corrections().map(catalog(), known, first, second);
                  var conversions = new Conversions(catalog(), known, first, second, moves);
                  return Map.entry(conversions, known.verdict(first, second));
                },
                found -> {
                  shown = Optional.of(found.getKey());

                  verdict.show(Tone.of(found.getValue().level()), found.getValue().word());
                  map.show(
                      found.getKey().map(),
                      known.describe(first),
                      known.describe(second) + "   ·   " + found.getKey().map().summary());
                  body.getChildren().setAll(map);
                },
                this::fail));
  }

  private Optional<CorrectionSheet.Subject> subject() {
    return shown.map(
        own ->
            new CorrectionSheet.Subject(
                window.workbench().corrections(),
                Corrections.Key.of(catalog(), own.versions(), own.from(), own.to()),
                own.versions(),
                own.map()));
  }

  private void correct(Field field) {
    subject()
        .ifPresent(
            subject -> new CorrectionSheet(window.overlay(), subject, field, this::compare).open());
  }

  private List<Command> fileCommands() {
    var commands = new ArrayList<Command>();
    subject()
        .ifPresent(
            subject ->
                commands.addAll(
                    new MappingFiles(window.overlay(), subject, this::compare).commands()));
    commands.add(Command.of("Export as SVG…", this::export));
    return commands;
  }

  private void count() {
    stopCounting();
    shown.ifPresent(
        conversions -> {
          var trip = conversions.from() + " → " + conversions.to() + " → " + conversions.from();
          var cancel = Controls.button("Cancel", this::stopCounting, Styles.SMALL);
          var worker = Fx.latestTask();
          Mailbox<RoundTripSummary> progress =
              counting.mailbox(
                  so ->
                      summary.show(
                          Tone.BUSY,
                          trip + ": " + Words.count(so.total(), "object") + " so far…",
                          cancel));
          counting.onClose(worker::cancel);
          progress.accept(RoundTripSummary.EMPTY);
          worker.run(
              () -> conversions.summary(window.workbench().writes(), progress),
              result -> {
                progress.close();
                summary.show(
                    !result.effects().isEmpty()
                        ? Tone.WARNING
                        : result.unknown() > 0 ? Tone.NEUTRAL : Tone.GOOD,
                    Stream.concat(Stream.of("Round trip " + trip + ":"), result.lines().stream())
                        .toList());
              },
              failure -> {
                progress.close();
                summary.show(
                    Tone.DANGER,
                    "The objects can't be read as "
                        + conversions.from()
                        + ". "
                        + failure.getMessage());
              });
        });
  }

  private void stopCounting() {
    counting.close();
    summary.hide();
  }

  private void export() {
    shown.ifPresent(
        conversions -> {
          var known = conversions.versions();
          var layout = map.current();
          var name = known.kind().name() + " " + conversions.from() + " to " + conversions.to();
          SaveSheet.ofText(
                  window.overlay(),
                  "Export the map as SVG",
                  name + ".svg",
                  () ->
                      MapSvg.of(
                          layout,
                          name + ": " + conversions.map().summary(),
                          known.verdict(conversions.from(), conversions.to()).word(),
                          known.describe(conversions.from()),
                          known.describe(conversions.to())))
              .open();
        });
  }

  @Override
  public Node node() {
    return root;
  }

  @Override
  public ObservableValue<String> title() {
    return title;
  }

  @Override
  public List<Command> commands() {
    var commands = new ArrayList<>(fileCommands());
    commands.add(Command.of("Search fields", Shortcut.FIND, search::requestFocus));
    commands.add(Command.of("Swap the versions", this::swap));
    commands.add(Command.of("Correct the chosen field…", map::correctChosen));
    commands.add(Command.of("Round-trip all objects", this::count));
    if (migrate.isVisible()) {
      commands.add(Command.of(migrate.getText(), migrate::fire));
    }
    commands.add(Command.of("Reload", Shortcut.RELOAD, this::load));
    return commands;
  }

  @Override
  public void focus() {
    map.focus();
  }

  @Override
  public void close() {
    loading.cancel();
    counting.close();
    map.close();
  }
}
