package planescope.views;

import static org.assertj.core.api.Assertions.assertThat;
import static planescope.testing.Waiting.eventually;

import java.nio.file.Path;
import javafx.scene.control.CheckBox;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.settings.Settings;
import planescope.settings.SettingsFile;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.App;
import planescope.testing.Kinds;
import planescope.testing.Kubeconfigs;
import planescope.testing.Values;

/** A context's read-only mark holds in every window, and fails closed. */
class ReadOnlyMarksTest {
  private static final String MARK = "Read-only: send only read requests to this context";

  private final ApiServer server = ApiServer.shared();
  private final Admin admin = server.admin();
  private final String namespace = admin.newNamespace();
  private final String path = admin.apply(Kinds.widget(namespace, "one", "{size: 1}"));
  @TempDir Path home;

  private App start() {
    var kubeconfig = Kubeconfigs.write(home, server.url(), server.token("admin"));
    return new App(home, "--kubeconfig", kubeconfig.toString(), "-n", namespace, "widget/one");
  }

  private SettingsFile anotherWindow() {
    return new SettingsFile(home.resolve(".config/planescope"), Assertions::fail);
  }

  private void markInAnotherWindow() {
    try (var settings = anotherWindow()) {
      settings.update(all -> all.with("test", new Settings.Marking(true, Settings.Colour.NONE)));
    }
  }

  @Test
  void aMarkFromAnotherWindowStopsAReviewThatIsAlreadyOpen() {
    try (var app = start()) {
      app.click("YAML").overtype("size: 1", "size: 2").click("#review").sees("1 → 2");
      markInAnotherWindow();
      app.click("Save to test").sees("Not saved.", "This context is marked read-only.");
      assertThat(admin.get(path).text("spec", "size")).isEqualTo("1");
    }
  }

  @Test
  void choosingAColourDoesNotEraseAMarkFromAnotherWindow() {
    try (var app = start()) {
      app.seesRows("one").goTo("context settings", "Context settings").sees(MARK);
      markInAnotherWindow();
      var box = (CheckBox) app.find("", MARK);
      eventually(() -> assertThat(App.onFx(box::isSelected)).isTrue());
      app.click("#context-colour").click("Red").click("Save").sees("marked read-only");
    }
    try (var settings = anotherWindow()) {
      assertThat(settings.current().markingOf("test"))
          .isEqualTo(new Settings.Marking(true, Settings.Colour.RED));
    }
  }

  @Test
  void withDamagedSettingsNothingIsWrittenUntilTheUserAgrees() {
    Values.write(home.resolve(".config/planescope/settings.json"), "{\"contexts\": {\"test\"");
    try (var app = start()) {
      app.sees("It is not known which contexts are marked read-only", "until you allow writes");
      eventually(() -> assertThat(app.disabled()).containsKey("Delete…"));
      app.click("Allow writes…").click("Allow writes").noLongerSees("until you allow writes");
      app.click("YAML").overtype("size: 1", "size: 2").click("#review").click("Save to test");
      app.sees("Saved Widget");
    }
  }
}
