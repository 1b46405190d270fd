package planescope.views.object;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.insight.Inspector;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.pause.Located;
import planescope.plane.Catalog;
import planescope.trace.Tracer;
import planescope.versions.KindVersions;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Latest;
import planescope.views.common.Lifetime;
import planescope.views.common.Navigator;
import planescope.views.common.Notice;
import planescope.views.common.Shortcut;
import planescope.views.draft.Desk;
import planescope.views.draft.DraftView;
import planescope.views.insight.Inspection;
import planescope.views.logs.LogsView;
import planescope.views.versions.ObjectVersionsView;

/** One object: a header, over whichever of its faces is chosen. */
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

    void toggleExpanded() {
      expanded.set(!expanded.get());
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
  private final ObjectActions actions;
  private final ObjectHeader header;
  private final Inspection inspection;
  private final Overview overview;

  private final OwnersView owners = new OwnersView();
  private final StackPane body = Controls.grow(new StackPane());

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
    this.actions = new ObjectActions(desk, navigator, target, model);
    this.header = new ObjectHeader(desk, target, layout, actions, this::switchTo, onClose);
    this.overview = new Overview(inspection.view(), actions::openOwner);
    Controls.style(this, ObjectView.class, "object.css");
    setMinHeight(120);
    body.setMinHeight(0);
    getChildren().addAll(header, body);
    header.offer(Face.LOGS, hasLogs());
    hasVersions.subscribe(several -> header.offer(Face.VERSIONS, several));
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
    lifetime.onClose(inspection.flags().subscribe(header::showFlags)::unsubscribe);
    lifetime.onClose(layout.face().subscribe(_ -> showBody())::unsubscribe);
  }

  private void switchTo(Face face) {
    layout.face().set(face);
    focus();
  }

  private void onState(ObjectViewModel.State state) {
    header.show(state);
    if (state instanceof ObjectViewModel.Present(var object, var masked, _)) {
      overview.show(masked);
      owners.show(masked);
      inspection.show(new Inspector.Subject(target.catalog(), target.type(), object));
    }
    if (draft != null
        && (state instanceof ObjectViewModel.Present || state instanceof ObjectViewModel.Absent)) {
      draft.onServerCopy(model.object());
    }
    showBody();
  }

  private void showBody() {
    var state = model.stateProperty().get();
    if (layout.showsYaml() && draft == null) {
      model
          .object()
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
    return Tracer.leadsToPods(target.kind().id()) && target.catalog().plane().origin().isServer();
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
    commands.addAll(actions.handOff());
    commands.addAll(inspection.view().commands());
    if (hasVersions.get()) {
      commands.add(Command.of("Show it in another version", () -> switchTo(Face.VERSIONS)));
    }
    commands.add(Command.of("Show field owners", () -> switchTo(Face.OWNERS)));
    commands.add(
        Command.of("Expand or shrink the object", Shortcut.EXPAND, layout::toggleExpanded));
    commands.addAll(actions.commands());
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
    header.close();
    actions.close();
    versionLookup.cancel();
    lifetime.close();
  }
}
