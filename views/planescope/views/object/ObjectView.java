package planescope.views.object;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.edit.Edit;
import planescope.insight.Inspector;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Freshness;
import planescope.plane.PlanePath;
import planescope.settings.Place;
import planescope.versions.KindVersions;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Latest;
import planescope.views.common.Lifetime;
import planescope.views.common.Navigator;
import planescope.views.common.Notice;
import planescope.views.common.Tone;
import planescope.views.draft.Desk;
import planescope.views.draft.DraftView;
import planescope.views.insight.Inspection;
import planescope.views.versions.ObjectVersionsView;

/** One object: its name and actions, over its overview, its YAML or its owners. */
public final class ObjectView extends VBox {
  /** Which object, and where it was found. */
  public record Target(Catalog catalog, Kind kind, ResourceType type, ObjectName name) {}

  /** Which side of the object shows. */
  public enum Face {
    OVERVIEW,
    YAML,
    VERSIONS,
    OWNERS
  }

  /** How the detail is laid out. It carries over from one object to the next. */
  public record Layout(ObjectProperty<Face> face, BooleanProperty expanded) {
    public boolean showsYaml() {
      return face.get() == Face.YAML;
    }
  }

  private final Desk desk;
  private final Navigator navigator;
  private final Target target;
  private final Layout layout;
  private final ObjectViewModel model;
  private final Lifetime lifetime = new Lifetime();
  private final Latest ownerLookup = new Latest();
  private final Inspection inspection;
  private final Overview overview;

  private final OwnersView owners = new OwnersView();
  private final StackPane body = Controls.grow(new StackPane());
  private final HBox badge = Controls.row("object-badge");
  private final HBox flags = Controls.row("object-badge");
  private final Button enter =
      Controls.button(
          "Enter", Feather.LOG_IN, () -> childPlane().ifPresent(this::enter), Styles.SMALL);
  private final Button delete = Controls.iconButton("Delete…", Feather.TRASH_2, this::delete);
  private final Latest versionLookup = new Latest();
  private final BooleanProperty hasVersions = new SimpleBooleanProperty();
  private @Nullable ObjectVersionsView versions;
  private @Nullable DraftView draft;

  public ObjectView(
      Desk desk, Navigator navigator, Target target, Layout layout, Runnable onClose) {
    this.desk = desk;
    this.navigator = navigator;
    this.target = target;
    this.layout = layout;
    this.model = new ObjectViewModel(target.catalog(), target.type(), target.name());
    this.inspection = new Inspection(desk, navigator);
    this.overview = new Overview(inspection.view(), this::openOwner);
    Controls.style(this, ObjectView.class, "object.css");
    setMinHeight(120);
    body.setMinHeight(0);
    getChildren().addAll(header(onClose), body);
    desk.drafts()
        .find(target.catalog(), target.type(), target.name())
        .ifPresent(
            found -> {
              adopt(found);
              if (found.isEdited()) {
                layout.face().set(Face.YAML);
              }
            });
    model.eventsProperty().subscribe(events -> overview.show(events));
    model.stateProperty().subscribe(this::onState);
    hasVersions.set(target.kind().versions().size() > 1);
    versionLookup.run(
        () -> KindVersions.hasSeveral(target.catalog(), target.kind()),
        several -> {
          hasVersions.set(several);
          showBody();
        });
    lifetime.onClose(
        inspection
                .flags()
                .subscribe(
                    all -> flags.getChildren().setAll(all.stream().map(Tone::badge).toList()))
            ::unsubscribe);
    lifetime.onClose(layout.face().subscribe(_ -> showBody())::unsubscribe);
  }

  private Node header(Runnable onClose) {
    var overviewTab = tab("Overview", Face.OVERVIEW, Styles.LEFT_PILL);
    var yamlTab = tab("YAML", Face.YAML, Styles.CENTER_PILL);
    var versionsTab = tab("Versions", Face.VERSIONS, Styles.CENTER_PILL);
    hasVersions.subscribe(several -> Controls.show(versionsTab, several));
    var ownersTab = tab("Owners", Face.OWNERS, Styles.RIGHT_PILL);
    var expand = Controls.iconButton("Expand or shrink", Feather.MAXIMIZE_2, this::toggleExpanded);
    lifetime.onClose(
        layout
                .expanded()
                .subscribe(
                    expanded ->
                        expand.setGraphic(
                            new FontIcon(expanded ? Feather.MINIMIZE_2 : Feather.MAXIMIZE_2)))
            ::unsubscribe);
    var place =
        target.type().kind()
            + (target.name().namespace().isEmpty() ? "" : " in " + target.name().namespace());
    var header =
        Controls.row(
            "toolbar",
            Controls.label(target.name().name(), "heading"),
            Controls.label(place, "muted"),
            badge,
            flags,
            Controls.spacer(),
            enter,
            Controls.unshrinkable(
                Controls.row("pills", overviewTab, yamlTab, versionsTab, ownersTab)),
            Controls.guarded(
                delete,
                model
                    .stateProperty()
                    .map(
                        _ ->
                            desk.workbench()
                                .whyReadOnly(target.catalog().plane().path())
                                .or(
                                    () ->
                                        Optional.of("It has not been read.")
                                            .filter(_ -> object().isEmpty())))),
            expand,
            Controls.iconButton("Close", Feather.X, onClose));
    header.getStyleClass().add("object-header");
    return header;
  }

  private ToggleButton tab(String title, Face face, String shape) {
    var tab = new ToggleButton(title);
    tab.getStyleClass().addAll(Styles.SMALL, shape);
    lifetime.onClose(layout.face().subscribe(shown -> tab.setSelected(shown == face))::unsubscribe);
    tab.setOnAction(
        _ -> {
          tab.setSelected(true);
          switchTo(face);
        });
    return tab;
  }

  private void switchTo(Face face) {
    layout.face().set(face);
    focus();
  }

  private void toggleExpanded() {
    layout.expanded().set(!layout.expanded().get());
  }

  private void onState(ObjectViewModel.State state) {
    badge.getChildren().clear();
    if (state instanceof ObjectViewModel.Present(var object, var masked, var freshness)) {
      overview.show(masked);
      owners.show(masked);
      inspection.show(new Inspector.Subject(target.catalog(), target.type(), object));
      desk.workbench()
          .viewOf(target.kind().id())
          .map(view -> view.health(object))
          .orElseGet(() -> Health.ofReady(object))
          .ifPresent(health -> badge.getChildren().add(Tone.badge(health)));
      if (freshness instanceof Freshness.Stale) {
        badge.getChildren().add(Tone.WARNING.badge("Stale", Feather.WIFI_OFF));
      }
    }
    if (draft != null
        && (state instanceof ObjectViewModel.Present || state instanceof ObjectViewModel.Absent)) {
      draft.onServerCopy(object());
    }
    Controls.show(enter, childPlane().isPresent());
    // Disabled rather than hidden, so that it does not appear under a click meant for another.
    Controls.show(delete, target.kind().can("delete"));
    showBody();
  }

  private Optional<Resource> object() {
    return model.stateProperty().get() instanceof ObjectViewModel.Present present
        ? Optional.of(present.object())
        : Optional.empty();
  }

  private void showBody() {
    var state = model.stateProperty().get();
    if (layout.showsYaml() && draft == null) {
      object()
          .ifPresent(
              object ->
                  adopt(desk.drafts().of(target.catalog(), target.kind(), target.type(), object)));
    }
    Node content =
        layout.showsYaml() && draft != null
            ? draft
            : switch (state) {
              case ObjectViewModel.Present present ->
                  showsVersions()
                      ? versionsOf(present.object())
                      : layout.face().get() == Face.OWNERS ? owners : overview;
              case ObjectViewModel.Loading _ ->
                  Notice.loading("Loading " + target.name().name() + "…");
              case ObjectViewModel.Failed(var cause) -> Notice.failed(cause, "", model::retry);
              case ObjectViewModel.Absent _ ->
                  new Notice(
                      new FontIcon(Feather.SLASH),
                      "No such object",
                      "It was deleted, or never existed. It shows here as soon as it is created.");
            };
    // A draft that another tab is showing comes back when this tab is chosen.
    boolean shownElsewhere = content.getParent() != null && body.getChildren().isEmpty();
    if (!body.getChildren().contains(content) && !shownElsewhere) {
      body.getChildren().setAll(content);
    }
  }

  private boolean showsVersions() {
    return layout.face().get() == Face.VERSIONS && hasVersions.get();
  }

  private ObjectVersionsView versionsOf(Resource object) {
    if (versions == null) {
      versions = new ObjectVersionsView(desk, navigator, target.catalog(), target.kind());
      lifetime.onClose(versions::close);
    }
    versions.show(object);
    return versions;
  }

  private void adopt(DraftView found) {
    draft = found;
    lifetime.onClose(desk.drafts().hold(found));
  }

  private Optional<PlanePath> childPlane() {
    return object()
        .flatMap(
            object ->
                desk.workbench()
                    .planes()
                    .planeOf(target.catalog().plane().path(), target.kind().id(), object));
  }

  private void enter(PlanePath plane) {
    navigator.go(desk.workbench().homeOf(plane));
  }

  private boolean offersDelete() {
    return target.kind().can("delete") && target.catalog().plane().writer().isPresent();
  }

  private void delete() {
    object()
        .ifPresent(
            object -> desk.edits().start(target.catalog(), new Edit.Delete(target.type(), object)));
  }

  private void openOwner(Resource.Owner owner) {
    var catalog = target.catalog();
    ownerLookup.run(
        () ->
            catalog.findFresh(
                discovery -> discovery.find(owner.apiVersion().group(), owner.kind())),
        found ->
            found.ifPresentOrElse(
                kind -> {
                  var namespace = kind.namespaced() ? target.name().namespace() : "";
                  navigator.go(
                      Place.of(
                          catalog.plane().path(),
                          kind.id(),
                          new ObjectName(namespace, owner.name())));
                },
                () ->
                    desk.overlay()
                        .toast(Tone.WARNING, "This plane does not serve " + owner.kind() + ".")),
        failure -> desk.overlay().toast(Tone.DANGER, failure.getMessage()));
  }

  public Target target() {
    return target;
  }

  public List<Command> commands() {
    var commands = new ArrayList<Command>();
    if (draft != null && layout.showsYaml()) {
      commands.addAll(draft.commands());
    }
    commands.add(
        Command.of(
            layout.showsYaml() ? "Show overview" : "Show YAML",
            "Shortcut+E",
            () -> switchTo(layout.showsYaml() ? Face.OVERVIEW : Face.YAML)));
    commands.addAll(inspection.view().commands());
    if (hasVersions.get()) {
      commands.add(Command.of("Show it in another version", () -> switchTo(Face.VERSIONS)));
    }
    commands.add(Command.of("Show field owners", () -> switchTo(Face.OWNERS)));
    commands.add(
        Command.of("Expand or shrink the object", "Shortcut+Shift+E", this::toggleExpanded));
    childPlane()
        .ifPresent(plane -> commands.add(Command.of("Enter " + plane.name(), () -> enter(plane))));
    if (offersDelete() && object().isPresent()) {
      commands.add(Command.of("Delete " + target.name().name() + "…", this::delete));
    }
    return commands;
  }

  /** Takes back the editor, if another tab was showing the same draft. */
  public void reclaim() {
    if (draft != null && layout.showsYaml() && !body.getChildren().contains(draft)) {
      body.getChildren().setAll(draft);
    }
  }

  public void focus() {
    reclaim();
    if (draft != null && layout.showsYaml()) {
      draft.focus();
    } else if (versions != null && showsVersions()) {
      versions.focus();
    } else {
      (layout.face().get() == Face.OWNERS ? owners : overview).requestFocus();
    }
  }

  public void retry() {
    model.retry();
  }

  public void close() {
    model.close();
    overview.close();
    inspection.close();
    ownerLookup.cancel();
    versionLookup.cancel();
    lifetime.close();
  }
}
