package planescope.views.object;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.edit.Edit;
import planescope.insight.Handoff;
import planescope.insight.Inspector;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Readiness;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.pause.Located;
import planescope.plane.Catalog;
import planescope.plane.Freshness;
import planescope.plane.Origin;
import planescope.plane.PlanePath;
import planescope.settings.Place;
import planescope.trace.Tracer;
import planescope.versions.KindVersions;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Latest;
import planescope.views.common.Lifetime;
import planescope.views.common.Navigator;
import planescope.views.common.Notice;
import planescope.views.common.Shortcut;
import planescope.views.common.Tone;
import planescope.views.draft.Desk;
import planescope.views.draft.DraftView;
import planescope.views.insight.Inspection;
import planescope.views.insight.Intents;
import planescope.views.logs.LogsView;
import planescope.views.versions.ObjectVersionsView;

/** One object: its name and actions, over its overview, its YAML or its owners. */
public final class ObjectView extends VBox {
  /** Which object, and where it was found. */
  public record Target(Catalog catalog, Kind kind, ResourceType type, ObjectName name) {}

  /** Which side of the object shows. */
  public enum Face {
    OVERVIEW,
    TRACE,
    LOGS,
    YAML,
    VERSIONS,
    OWNERS
  }

  /** How the detail is laid out. It carries over from one object to the next. */
  public record Layout(ObjectProperty<Face> face, BooleanProperty expanded) {
    public boolean showsYaml() {
      return face.get() == Face.YAML;
    }

    public boolean needsRoom() {
      return showsYaml() || face.get() == Face.TRACE || face.get() == Face.LOGS;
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
  private @Nullable TraceView trace;
  private @Nullable LogsView logs;

  public ObjectView(
      Desk desk, Navigator navigator, Target target, Layout layout, Runnable onClose) {
    this.desk = desk;
    this.navigator = navigator;
    this.target = target;
    this.layout = layout;
    this.model = new ObjectViewModel(target.catalog(), target.type(), target.name());
    this.inspection = new Inspection(desk, navigator, desk.workbench().inspectors());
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
    var traceTab = tab("Trace", Face.TRACE, Styles.CENTER_PILL);
    var logsTab = tab("Logs", Face.LOGS, Styles.CENTER_PILL);
    Controls.show(logsTab, hasLogs());
    var handOff =
        new ContextMenu(
            handOff().stream()
                .map(command -> Controls.item(command.title(), command.action()))
                .toArray(MenuItem[]::new));
    var copy = Controls.iconButton("Copy a command for this object", Feather.TERMINAL, () -> {});
    copy.setOnAction(_ -> handOff.show(copy, Side.BOTTOM, 0, 0));
    lifetime.onClose(handOff::hide);
    badge.setCursor(Cursor.HAND);
    badge.setOnMouseClicked(_ -> switchTo(Face.TRACE));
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
                Controls.row(
                    "pills", overviewTab, traceTab, logsTab, yamlTab, versionsTab, ownersTab)),
            copy,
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
          .orElseGet(
              () ->
                  Health.ofReady(object)
                      .filter(Health::needsAttention)
                      .filter(_ -> !object.kind().equals("Pod"))
                      .or(() -> Readiness.of(object).map(Readiness::health)))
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
              case ObjectViewModel.Present present -> faceOf(present.object());
              case ObjectViewModel.Loading _ ->
                  Notice.loading("Loading " + target.name().name() + "…");
              case ObjectViewModel.Failed(var cause) -> Notice.failed(cause, "", model::retry);
              // The last lines of a Pod that has gone may be the ones that matter.
              case ObjectViewModel.Absent _ when logs != null && layout.face().get() == Face.LOGS ->
                  logs;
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

  private Node faceOf(Resource object) {
    return switch (layout.face().get()) {
      case VERSIONS -> showsVersions() ? versionsOf(object) : overview;
      case OWNERS -> owners;
      case TRACE -> traceOf(object);
      case LOGS -> hasLogs() ? logsOf(object) : overview;
      case OVERVIEW, YAML -> overview;
    };
  }

  private boolean hasLogs() {
    return Tracer.leadsToPods(target.kind().id())
        && target.catalog().plane().origin().type() == Origin.Type.SERVER;
  }

  private TraceView traceOf(Resource object) {
    if (trace == null) {
      trace = new TraceView(desk, navigator);
      lifetime.onClose(trace::close);
    }
    trace.show(new Inspector.Subject(target.catalog(), target.type(), object));
    return trace;
  }

  private LogsView logsOf(Resource object) {
    if (logs == null) {
      logs = new LogsView(desk, new Located(target.catalog(), target.kind(), object));
      lifetime.onClose(logs::close);
    }
    return logs;
  }

  private List<Command> handOff() {
    return new Intents(desk, navigator)
        .commands(
            new Handoff(desk.workbench().planes())
                .actions(target.catalog().plane(), target.type(), target.name()));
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
            Shortcut.YAML,
            () -> switchTo(layout.showsYaml() ? Face.OVERVIEW : Face.YAML)));
    commands.add(Command.of("Why isn't this ready?", Shortcut.TRACE, () -> switchTo(Face.TRACE)));
    if (hasLogs()) {
      commands.add(Command.of("Show logs", Shortcut.LOGS, () -> switchTo(Face.LOGS)));
    }
    if (logs != null && layout.face().get() == Face.LOGS) {
      commands.addAll(logs.commands());
    } else if (trace != null && layout.face().get() == Face.TRACE) {
      commands.addAll(trace.commands());
    }
    commands.addAll(handOff());
    commands.addAll(inspection.view().commands());
    if (hasVersions.get()) {
      commands.add(Command.of("Show it in another version", () -> switchTo(Face.VERSIONS)));
    }
    commands.add(Command.of("Show field owners", () -> switchTo(Face.OWNERS)));
    commands.add(Command.of("Expand or shrink the object", Shortcut.EXPAND, this::toggleExpanded));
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
    } else if (logs != null && layout.face().get() == Face.LOGS) {
      logs.focus();
    } else if (trace != null && layout.face().get() == Face.TRACE) {
      trace.requestFocus();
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
