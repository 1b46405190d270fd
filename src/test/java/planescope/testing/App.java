package planescope.testing;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.fxmisc.richtext.StyledTextArea;
import org.fxmisc.richtext.model.TwoDimensional;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import planescope.settings.Settings;
import planescope.views.Features;
import planescope.views.core.WindowFeatures;
import planescope.views.shell.Shell;
import planescope.workbench.Workbench;

/** The real window, started from a command line and driven by mouse and keyboard through TestFX. */
public final class App implements AutoCloseable {
  static {
    System.setProperty("testfx.robot", "glass");
    System.setProperty("testfx.robot.write_sleep", "0");
  }

  private final FxRobot robot;

  private final Workbench workbench;
  private final Stage stage;
  private final Shell shell;

  /** Settings go below {@code home}. */
  public App(Path home, String... args) {
    this(home, Map.of(), args);
  }

  public App(Path home, Map<String, String> variables, String... args) {
    this(workbench(home, variables, args), Features.all());
  }

  public static Workbench workbench(Path home, Map<String, String> variables, String... args) {
    var environment = new HashMap<>(variables);
    environment.putAll(Map.of("DISPLAY", "any", "PATH", "/usr/bin:/bin"));
    var started = Cli.run(home, environment, "", args);
    return started.workbench().orElseThrow(() -> new AssertionError(started.err()));
  }

  /** For a test that plugs in features of its own. */
  public App(Workbench workbench, WindowFeatures features) {
    if (QuickRun.isOn()) {
      workbench.close();
    }
    QuickRun.skip("window");
    this.workbench = workbench;
    Unchecked.get(FxToolkit::registerPrimaryStage);
    robot = new FxRobot();
    Thread.setDefaultUncaughtExceptionHandler(UnexpectedErrors::onUncaught);
    if (workbench.settings().current().window().width() == 0) {
      workbench.settings().update(all -> all.with(new Settings.Frame(0, 0, 1280, 720, false)));
    }
    stage =
        onFx(
            () -> {
              Platform.setImplicitExit(false);
              // TestFX's own handler would keep errors from UnexpectedErrors.
              Thread.currentThread().setUncaughtExceptionHandler(UnexpectedErrors::onUncaught);
              return new Stage();
            });
    shell = onFx(() -> new Shell(stage, workbench, features));
    doOnFx(
        () -> {
          shell.show();
          stage.requestFocus();
        });
    robot.targetWindow(stage);
  }

  public static <T> T onFx(Callable<T> work) {
    var task = new FutureTask<>(work);
    Platform.runLater(task);
    return Unchecked.get(() -> task.get(2, TimeUnit.MINUTES));
  }

  public static void doOnFx(Runnable work) {
    onFx(Executors.callable(work));
  }

  public Stage stage() {
    return stage;
  }

  public Shell shell() {
    return shell;
  }

  public Workbench workbench() {
    return workbench;
  }

  /** What the user can reach: the top dialog if there is one, and any open menu. */
  public List<Node> reachable() {
    return Nodes.topLayers(stage).reversed().stream().flatMap(Nodes::shown).toList();
  }

  /** What a person could read without scrolling, resizing or dismissing anything. */
  public List<String> visibleTexts() {
    return onFx(() -> new VisibleText(Nodes.topLayers(stage)).read());
  }

  public App resize(int width, int height) {
    doOnFx(
        () -> {
          stage.setWidth(width);
          stage.setHeight(height);
        });
    eventually(
        () ->
            assertThat(onFx(() -> stage.getScene().getRoot().getLayoutBounds().getWidth()))
                .isEqualTo(width));
    return this;
  }

  /**
   * Every button, field, heading and badge is whole, and in the window or in a pane that scrolls to
   * it.
   */
  public App isWhole() {
    eventually(() -> assertThat(onFx(() -> Clipping.in(reachable()))).isEmpty());
    return this;
  }

  /** The texts within the node that has this id, also those that are scrolled away. */
  public List<String> textsIn(String scope) {
    var node = find("", scope);
    return onFx(
        () ->
            Nodes.shown(node)
                .filter(Labeled.class::isInstance)
                .map(Nodes::textOf)
                .filter(text -> !text.isEmpty())
                .toList());
  }

  /** Every label in full, also those that are cut off or scrolled away. */
  public List<String> texts() {
    return onFx(
        () -> reachable().stream().map(Nodes::textOf).filter(text -> !text.isEmpty()).toList());
  }

  /** The disabled buttons that give a reason, by name. */
  public Map<String, String> disabled() {
    return onFx(
        () ->
            reachable().stream()
                .filter(
                    node ->
                        node instanceof Button
                            && node.isDisabled()
                            && node.getAccessibleHelp() != null)
                .collect(toMap(App::nameOf, Node::getAccessibleHelp, (first, _) -> first)));
  }

  public static String nameOf(Node node) {
    return Nodes.textOf(node).isEmpty()
        ? requireNonNullElse(node.getAccessibleText(), "")
        : Nodes.textOf(node);
  }

  /** Passes only for text that is in the viewport, uncovered and not truncated. */
  public App sees(String... parts) {
    for (var part : parts) {
      eventually(() -> assertThat(String.join("\n", visibleTexts())).contains(part));
    }
    return this;
  }

  /** Scrolls the pane that holds each text until the text can be read. */
  public App scrollsTo(String... parts) {
    for (var part : parts) {
      eventually(
          () -> {
            doOnFx(
                () ->
                    reachable().stream()
                        .filter(node -> Nodes.textOf(node).contains(part))
                        .findFirst()
                        .ifPresent(Nodes::scrollIntoView));
            assertThat(String.join("\n", visibleTexts())).contains(part);
          });
    }
    return this;
  }

  public App noLongerSees(String part) {
    eventually(() -> assertThat(String.join("\n", texts())).doesNotContain(part));
    return this;
  }

  /** Waits for a node by "#id", by its text or by its accessible name, within {@code scope}. */
  public Node find(String scope, String query) {
    var found = new AtomicReference<Optional<Node>>();
    eventually(
        () -> {
          found.set(
              onFx(
                  () ->
                      reachable().stream()
                          .filter(node -> scope.isEmpty() || scope.equals("#" + node.getId()))
                          .flatMap(node -> scope.isEmpty() ? Stream.of(node) : Nodes.shown(node))
                          .filter(
                              node ->
                                  !node.isDisabled()
                                      && (query.equals("#" + node.getId())
                                          || query.equals(Nodes.textOf(node))
                                          || query.equals(node.getAccessibleText())))
                          .findFirst()));
          assertThat(found.get()).as(() -> query + " among " + texts()).isPresent();
        });
    return found.get().orElseThrow();
  }

  public App click(String query) {
    return click("", query);
  }

  public App click(String scope, String query) {
    // Content that is still arriving moves controls, so the target must first stand still.
    var last = new AtomicReference<Point2D>();
    Supplier<Point2D> centre =
        () -> {
          var node = find(scope, query);
          return onFx(
              () ->
                  Optional.ofNullable(node.localToScreen(node.getLayoutBounds()))
                      .map(bounds -> new Point2D(bounds.getCenterX(), bounds.getCenterY()))
                      .orElse(null));
        };
    eventually(
        () -> {
          var node = find(scope, query);
          doOnFx(() -> Nodes.reveal(node));
          var now = centre.get();
          assertThat(last.getAndSet(now)).isNotNull().isEqualTo(now);
          robot.moveTo(now, org.testfx.robot.Motion.DIRECT);
          assertThat(centre.get()).isEqualTo(now);
        });
    robot.clickOn();
    return this;
  }

  /** Double-clicks a point of a node. */
  public App doubleClick(Node node, double x, double y) {
    robot.doubleClickOn(onFx(() -> node.localToScreen(x, y)));
    return this;
  }

  public App press(KeyCode... keys) {
    if (List.of(keys).contains(KeyCode.ESCAPE)) {
      // On a slow machine a tooltip has had time to appear, and it would take the key.
      doOnFx(
          () ->
              List.copyOf(Window.getWindows()).stream()
                  .filter(Tooltip.class::isInstance)
                  .forEach(Window::hide));
    }
    robot.push(keys);
    return this;
  }

  public App type(String text) {
    robot.write(text);
    return this;
  }

  public App paste(String text) {
    doOnFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    return press(KeyCode.SHORTCUT, KeyCode.V);
  }

  /** Picks the line of the palette that reads {@code choice}. */
  public App goTo(String typed, String choice) {
    press(KeyCode.SHORTCUT, KeyCode.K);
    var list = (ListView<?>) find("", "#palette-choices");
    type(typed);
    eventually(
        () ->
            assertThat(
                    onFx(
                        () ->
                            Nodes.shown(list)
                                .filter(
                                    node -> node instanceof ListCell<?> cell && cell.isSelected())
                                .map(Node::getAccessibleText)
                                .findFirst()
                                .orElse("")))
                .startsWith(choice));
    return press(KeyCode.ENTER);
  }

  /** The names that the table's cells show, in order. It scrolls through them, and back. */
  public List<String> rows() {
    var table = (TableView<?>) find("", "#rows");
    return onFx(() -> Nodes.namesIn(table));
  }

  public App seesRows(String... names) {
    eventually(() -> assertThat(rows()).containsExactly(names));
    return this;
  }

  @SuppressWarnings("unchecked")
  public StyledTextArea<?, Collection<String>> editor() {
    return (StyledTextArea<?, Collection<String>>) find("", "#yaml");
  }

  public String yaml() {
    return onFx(editor()::getText);
  }

  public App seesYaml(String part) {
    eventually(() -> assertThat(yaml()).contains(part));
    return this;
  }

  /** Where {@code part} first stands in an object's text, other than in kubectl's copy of it. */
  private static int indexIn(String yaml, String part) {
    var copy = Pattern.compile("last-applied-configuration: \\|\n.*").matcher(yaml);
    int index = yaml.indexOf(part);
    return copy.find() && index > copy.start() && index < copy.end()
        ? yaml.indexOf(part, copy.end())
        : index;
  }

  /** Selects the first {@code old} in the editor, and types over it. */
  public App overtype(String old, String text) {
    seesYaml(old);
    var editor = editor();
    doOnFx(
        () -> {
          int start = indexIn(editor.getText(), old);
          editor.requestFocus();
          editor.selectRange(start, start + old.length());
          editor.requestFollowCaret();
        });
    return type(text);
  }

  /** Rests the mouse on the first {@code word} in the editor. */
  public App hoverOver(String word) {
    var editor = editor();
    var bounds = new AtomicReference<Optional<Bounds>>();
    eventually(
        () -> {
          bounds.set(
              onFx(
                  () -> {
                    int start = indexIn(editor.getText(), word);
                    editor.showParagraphInViewport(
                        editor.offsetToPosition(start, TwoDimensional.Bias.Forward).getMajor());
                    editor.layout();
                    return editor.getCharacterBoundsOnScreen(start, start + word.length());
                  }));
          assertThat(bounds.get()).isPresent();
        });
    robot.moveTo(bounds.get().orElseThrow(), org.testfx.robot.Motion.DIRECT);
    return this;
  }

  /** Saves the window once two pictures in a row are the same. */
  public void screenshot(Path file) {
    Unchecked.get(() -> Files.createDirectories(file.toAbsolutePath().getParent()));
    var last = new AtomicReference<>(new int[0]);
    int width = (int) stage.getScene().getWidth();
    int height = (int) stage.getScene().getHeight();
    eventually(
        () -> {
          WaitForAsyncUtils.waitForFxEvents(20);
          var pixels = new int[width * height];
          doOnFx(
              () ->
                  stage
                      .getScene()
                      .snapshot(null)
                      .getPixelReader()
                      .getPixels(
                          0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width));
          assertThat(Arrays.equals(last.getAndSet(pixels), pixels)).isTrue();
        });
    var image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, width, height, last.get(), 0, width);
    assertThat(Unchecked.get(() -> ImageIO.write(image, "png", file.toFile()))).isTrue();
  }

  @Override
  public void close() {
    robot.release(new KeyCode[0]).release(new MouseButton[0]);
    doOnFx(stage::close);
    workbench.close();
  }
}
