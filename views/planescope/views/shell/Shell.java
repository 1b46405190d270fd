package planescope.views.shell;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.time.Duration;
import java.util.List;
import javafx.application.Platform;
import javafx.beans.property.SimpleObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import planescope.action.Jobs;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.edit.store.JournalledWrite;
import planescope.forward.Forwards;
import planescope.nav.Place;
import planescope.overview.Survey;
import planescope.plane.Catalog;
import planescope.plane.Route;
import planescope.plane.source.PlaneSource;
import planescope.settings.SettingsFile;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Command;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Icons;
import planescope.views.common.Overlay;
import planescope.views.common.Pins;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;
import planescope.views.core.Sessions;
import planescope.views.core.WindowContext;
import planescope.views.core.WindowFeatures;
import planescope.views.draft.DraftView;
import planescope.views.draft.Drafts;
import planescope.views.login.LoginCard;
import planescope.views.tree.PlaneTreeView;
import planescope.views.write.ActionFlow;
import planescope.workbench.Workbench;

/** Puts the window together. */
public final class Shell {
  /** How often the current plane is asked for new kinds, and the tree for new children. */
  private static final Duration REFRESH_INTERVAL = Duration.ofSeconds(20);

  private final Stage stage;
  private final Workbench workbench;
  private final Lifetime lifetime = Fx.lifetime();
  private final Overlay overlay = new Overlay();
  private final Banner sourceTrouble = new Banner();
  private final WindowContext window;
  private final Tabs tabs;
  private final PlaneTreeView tree;
  private final Commands commands;
  private boolean wantsOtherSource;

  public Shell(Stage stage, Workbench workbench, WindowFeatures features) {
    this.stage = stage;
    this.workbench = workbench;
    var themes = new Themes(workbench.settings(), lifetime);
    var jobs = new Jobs(Fx.TASKS, workbench.writes());
    var actions = new ActionFlow(workbench, overlay, jobs);
    lifetime.onClose(jobs::abandonAll);
    var forwards = new Forwards(Fx.TASKS);
    lifetime.onClose(forwards::close);
    this.window =
        new WindowContext(
            workbench,
            features,
            overlay,
            new Drafts(workbench, overlay, actions),
            actions,
            jobs,
            forwards,
            new Sessions(),
            new Pins(workbench.settings(), workbench.planes().source().key()),
            workbench.other().map(other -> Command.of(other.offer(), () -> askToClose(true))));
    this.tabs = new Tabs(window);
    var survey = new SimpleObjectProperty<>(workbench.monitor().survey());
    Mailbox<Survey> surveys = lifetime.mailbox(survey::set);
    lifetime.onClose(
        workbench.monitor().onChange(() -> surveys.accept(workbench.monitor().survey())));
    this.tree =
        new PlaneTreeView(
            workbench.planes(), survey, tabs, tabs::enter, new PlaneCommands(window, tabs)::on);
    var sidebar = new Sidebar(window, tabs, tree, survey);
    var main = new VBox();
    features
        .banners()
        .forEach(banner -> main.getChildren().add(banner.create(window, tabs, lifetime)));
    main.getChildren().add(Controls.grow(tabs));
    var frame = new SidebarFrame(sidebar, main);
    frame
        .narrowProperty()
        .subscribe(
            narrow ->
                overlay.pseudoClassStateChanged(PseudoClass.getPseudoClass("narrow"), narrow));
    tabs.onMoved(() -> frame.setDrawerOpen(false));
    this.commands = new Commands(window, tabs, tree, frame, themes, () -> askToClose(false));
    overlay.setContent(
        new VBox(
            new TopBar(window, tabs, commands, themes, frame),
            ModeBanner.of(window, tabs),
            sourceTrouble,
            Controls.grow(frame)));
    lifetime.onClose(sidebar::close);
    lifetime.onClose(tree::close);
    lifetime.onClose(
        () -> {
          tabs.close();
          window.drafts().close();
        });

    // Without a size, the scene would be laid out once more to find one.
    var size = WindowFrame.sizeOf(workbench.settings().current().window());
    var scene = new Scene(overlay, size.getWidth(), size.getHeight());
    // On the scene, so that menus and tooltips are styled too.
    scene
        .getStylesheets()
        .addAll(
            requireNonNull(Controls.class.getResource("common.css")).toExternalForm(),
            requireNonNull(Shell.class.getResource("shell.css")).toExternalForm());
    scene.addEventFilter(KeyEvent.KEY_PRESSED, commands::onKey);
    scene.addEventFilter(
        MouseEvent.MOUSE_CLICKED,
        click -> {
          if (!overlay.isBusy()
              && (click.getButton() == MouseButton.BACK
                  || click.getButton() == MouseButton.FORWARD)) {
            click.consume();
            tabs.current().step(click.getButton() == MouseButton.FORWARD);
          }
        });
    stage.setScene(scene);
  }

  /** Does what needs no workbench, while one is being made. */
  public static void prepare() {
    Themes.prepare();
  }

  public void show() {
    listenToWorkbench();
    tabs.onMoved(
        () -> {
          var plane = tabs.current().place().map(Place::plane);
          tree.reveal(plane);
          stage.setTitle(
              plane.map(path -> path.join(" › ") + " – ").orElse("")
                  + "Planescope"
                  + (workbench.readOnly() ? " (read-only)" : ""));
        });
    lifetime.every(
        REFRESH_INTERVAL,
        () -> {
          if (!stage.isIconified()) {
            tabs.current().catalog().ifPresent(Catalog::refresh);
            tree.refresh(false);
          }
        });
    stage.getIcons().addAll(Icons.app(64), Icons.app(128));
    WindowFrame.restore(stage, workbench.settings().current().window());
    stage.setOnCloseRequest(
        request -> {
          request.consume();
          askToClose(false);
        });
    stage.setOnHiding(
        _ -> {
          WindowFrame.remember(stage, workbench.settings());
          lifetime.close();
        });
    window.drafts().restore();
    tabs.start();
    stage.show();
  }

  List<Command> commands() {
    return commands.available();
  }

  private void listenToWorkbench() {
    var source = workbench.planes().source();
    source.onLogin(LoginCard.listenerIn(overlay));
    Mailbox<PlaneSource> changes =
        lifetime.mailbox(
            _ -> {
              showSourceTrouble();
              tree.showRoots();
              tree.refresh(false);
              tabs.onSourceChanged();
            });
    source.onChange(() -> changes.accept(source));
    source.onReroute((root, route) -> Platform.runLater(() -> onReroute(root, route)));
    Mailbox<SettingsFile> marks =
        lifetime.mailbox(
            _ -> {
              tree.showRoots();
              tabs.rebuildAll();
              window.forwards().stopWhereReadOnly();
            });
    workbench.settings().onMarksChanged(() -> marks.accept(workbench.settings()));
    showSourceTrouble();
    workbench
        .storageWarnings()
        .listen(message -> Platform.runLater(() -> overlay.toast(Tone.WARNING, message)));
    workbench
        .journal()
        .onWrite(
            lifetime.<JournalledWrite>mailbox(
                _ -> {
                  tabs.current().catalog().ifPresent(Catalog::refresh);
                  tree.refresh(false);
                }));
  }

  private void onReroute(String root, Route route) {
    if (stage.isShowing()) {
      overlay.note(
          Tone.WARNING,
          route.change() + " Lists are reloaded, and any open review is checked again.");
      tabs.reload(root);
      tree.refresh(false);
    }
  }

  private void showSourceTrouble() {
    var problems = workbench.planes().source().contents().problems();
    if (problems.isEmpty()) {
      sourceTrouble.hide();
    } else {
      sourceTrouble.show(
          Tone.WARNING, "The kubeconfig can't be read. " + String.join("; ", problems));
    }
  }

  /** Whether the window was closed to make way for {@link Workbench#other}. */
  public boolean wantsOtherSource() {
    return wantsOtherSource;
  }

  private void askToClose(boolean forOtherSource) {
    wantsOtherSource = forOtherSource;
    Runnable goOn = this::askToEndSessions;
    var running = window.jobs().running().get();
    if (running.isEmpty()) {
      goOn.run();
      return;
    }
    var verb = forOtherSource ? "Leave" : "Quit";
    new Sheet(
            overlay,
            verb + " with " + Words.count(running.size(), "running job") + "?",
            "Keep waiting",
            Controls.wrapped(
                running.stream()
                    .limit(8)
                    .map(job -> job.title() + ": " + job.status().get().text())
                    .collect(joining("\n"))),
            Controls.wrapped(
                "Completed writes stay in place. The remaining writes are not sent, and no final result is shown.",
                "muted"))
        .action(verb + " anyway", Styles.DANGER, goOn)
        .open();
  }

  private void askToEndSessions() {
    Runnable goOn = () -> window.drafts().keepAll(this::askToLose);
    var losses = window.sessions().losses();
    if (losses.isEmpty()) {
      goOn.run();
      return;
    }
    var verb = wantsOtherSource ? "Leave" : "Quit";
    new Sheet(
            overlay,
            verb + " now?",
            "Stay",
            Controls.wrapped(losses.stream().limit(8).collect(joining("\n"))))
        .action(verb + " anyway", Styles.DANGER, goOn)
        .open();
  }

  private void askToLose(List<DraftView> unsaved) {
    if (unsaved.isEmpty()) {
      stage.close();
      return;
    }
    var names =
        unsaved.stream()
            .limit(8)
            .map(draft -> draft.title() + " in " + draft.plane().path())
            .collect(joining("\n"));
    new Sheet(
            overlay,
            (wantsOtherSource ? "Leave" : "Quit")
                + " with "
                + Words.count(unsaved.size(), "unsaved draft")
                + "?",
            "Keep editing",
            Controls.wrapped(names),
            Controls.wrapped(
                "A draft that holds a Secret, or whose file can't be written, is not kept for next time.",
                "muted"))
        .action(
            wantsOtherSource ? "Discard and leave" : "Discard and quit",
            Styles.DANGER,
            stage::close)
        .open();
  }
}
