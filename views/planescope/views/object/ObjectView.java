package planescope.views.object;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.async.Lifetime;
import planescope.model.Kind;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.EmptyState;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.common.Shortcut;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;
import planescope.views.panel.Inspection;

/** One object: a header, over its overview or one of the detail tabs. */
public final class ObjectView extends VBox {
  private final WindowContext window;
  private final Navigator navigator;
  private final ObjectRef ref;
  private final Kind kind;
  private final DetailLayout layout;
  private final ObjectViewModel model;
  private final Lifetime lifetime = Fx.lifetime();
  private final ObjectCommands actions;
  private final ObjectHeader header;
  private final Inspection inspection;
  private final ObjectOverview overview;
  private final StackPane body = Controls.grow(new StackPane());
  private final Map<DetailTab, DetailTab.Content> opened = new HashMap<>();
  private List<DetailTab> offered;

  /** {@code namesPlane} is for a table whose rows come from several. */
  public ObjectView(
      WindowContext window,
      Navigator navigator,
      ObjectRef ref,
      Kind kind,
      boolean namesPlane,
      DetailLayout layout,
      Runnable onClose) {
    this.window = window;
    this.navigator = navigator;
    this.ref = ref;
    this.kind = kind;
    this.layout = layout;
    this.model = new ObjectViewModel(Fx.TASKS, ref);
    this.inspection = new Inspection(window, navigator, window.workbench().inspectors());
    this.actions = new ObjectCommands(window, navigator, ref, kind, model);
    this.header =
        new ObjectHeader(window, ref, namesPlane, layout, actions, this::switchTo, onClose);
    this.overview = new ObjectOverview(ref.plane()::now, inspection.view(), actions::openOwner);
    var all = window.features().detailTabs();
    this.offered = all.stream().filter(tab -> tab.appliesTo(ref, kind)).toList();
    Controls.style(this, ObjectView.class, "object.css");
    setMinHeight(120);
    body.setMinHeight(0);
    getChildren().addAll(header, body);
    offered.stream()
        .filter(tab -> tab.isUrgent(window, ref))
        .findFirst()
        .ifPresent(tab -> layout.tab().set(Optional.of(tab)));
    header.offer(offered);
    model.eventsProperty().subscribe(events -> overview.show(events));
    model.stateProperty().subscribe(this::onState);
    var lookup = Fx.latestTask();
    lookup.run(
        () ->
            all.stream()
                .filter(tab -> tab.appliesTo(ref, kind) || tab.appliesOnCloserLook(ref, kind))
                .toList(),
        found -> {
          if (!found.equals(offered)) {
            offered = found;
            header.offer(found);
            showBody();
          }
        });
    lifetime.onClose(lookup::cancel);
    lifetime.onClose(inspection.flags().subscribe(header::showFlags)::unsubscribe);
    lifetime.onClose(layout.tab().subscribe(this::showBody)::unsubscribe);
  }

  private void switchTo(Optional<DetailTab> tab) {
    layout.tab().set(tab);
    focus();
  }

  private void onState(ObjectViewModel.State state) {
    header.show(state);
    if (state instanceof ObjectViewModel.Present(var object, var masked, _)) {
      window.workbench().history().note(ref, object);
      overview.show(masked);
      inspection.show(new PlaneObject(ref, kind, object));
    }
    opened.values().forEach(this::inform);
    showBody();
  }

  private void inform(DetailTab.Content content) {
    var state = model.stateProperty().get();
    if (state instanceof ObjectViewModel.Present || state instanceof ObjectViewModel.Absent) {
      content.follow(model.object());
    }
  }

  /** Empty while the overview is chosen, or a tab that this object lacks. */
  private Optional<DetailTab.Content> chosen() {
    return layout
        .tab()
        .get()
        .filter(offered::contains)
        .map(tab -> opened.computeIfAbsent(tab, this::open));
  }

  private DetailTab.Content open(DetailTab tab) {
    var content = tab.open(window, navigator, ref, kind);
    lifetime.onClose(content::close);
    inform(content);
    return content;
  }

  private void showBody() {
    var content = chosen();
    var state = model.stateProperty().get();
    if (state instanceof ObjectViewModel.Present present) {
      content.ifPresent(tab -> tab.show(new PlaneObject(ref, kind, present.object())));
    }
    var node =
        content
            .filter(tab -> state instanceof ObjectViewModel.Present || tab.outlivesObject())
            .map(DetailTab.Content::node)
            .orElseGet(() -> withoutTab(state));
    if (!body.getChildren().contains(node)) {
      body.getChildren().setAll(node);
    }
  }

  private Node withoutTab(ObjectViewModel.State state) {
    return switch (state) {
      case ObjectViewModel.Present _ -> overview;
      case ObjectViewModel.Loading _ -> EmptyState.loading("Loading " + ref.name().name() + "…");
      case ObjectViewModel.Failed(var cause) -> EmptyState.failed(cause, "", model::retry);
      case ObjectViewModel.Absent _ ->
          new EmptyState(
              new FontIcon(Feather.SLASH),
              "No such object",
              "It was deleted, or never existed. It shows here as soon as it is created.");
    };
  }

  public ObjectRef ref() {
    return ref;
  }

  public List<Command> commands() {
    var commands = new ArrayList<>(chosen().map(DetailTab.Content::commands).orElse(List.of()));
    var back = Command.of("Show overview", () -> switchTo(Optional.empty()));
    for (var tab : offered) {
      var command = tab.command(() -> switchTo(Optional.of(tab)));
      // A tab's shortcut leads back to the overview while that tab shows.
      boolean isShown = layout.tab().get().equals(Optional.of(tab));
      commands.add(isShown ? new Command(back.title(), command.keys(), back.action()) : command);
    }
    commands.addAll(actions.tools());
    commands.addAll(inspection.view().commands());
    commands.add(
        Command.of("Expand or shrink the object", Shortcut.EXPAND, layout::toggleExpanded));
    commands.addAll(actions.commands());
    return commands;
  }

  public void focus() {
    chosen().ifPresentOrElse(DetailTab.Content::focus, overview::requestFocus);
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
    lifetime.close();
  }
}
