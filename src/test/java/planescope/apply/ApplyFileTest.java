package planescope.apply;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.action.Batch;
import planescope.action.Question;
import planescope.edit.Outcome;
import planescope.edit.store.JournalEntry;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.testing.Actions;
import planescope.testing.Admin;
import planescope.testing.ApiServer;
import planescope.testing.Failures;
import planescope.testing.Kinds;
import planescope.testing.Sources;
import planescope.testing.Values;

class ApplyFileTest {
  private final ApiServer server = ApiServer.shared();
  private final String namespace = server.admin().newNamespace();
  @AutoClose private final Sources sources = new Sources();
  @AutoClose private Actions actions;
  @TempDir Path folder;
  private Catalog catalog;

  @BeforeEach
  void connect() {
    catalog = sources.catalog(folder, server.url(), server.token("admin"));
    actions = new Actions(folder);
  }

  private Batch review(Path file) {
    return actions.review(
        new ApplyFileAction(new Kustomize(Map::of)),
        catalog,
        List.of(),
        Map.of(ApplyFileAction.FILE, file.toString(), Question.NAMESPACE, namespace));
  }

  private Batch review(String... documents) {
    return review(Values.write(folder.resolve("objects.yaml"), String.join("\n---\n", documents)));
  }

  @Test
  void eachObjectOfAFileHasItsOwnResultAndNoneIsSentUnseen() {
    var later = Admin.unique("later");
    var batch =
        review(
            "{apiVersion: v1, kind: Namespace, metadata: {name: " + later + "}}",
            Kinds.widget(later, "inside", "{size: 1}"),
            Kinds.widget(namespace, "bad", "{size: -1}"),
            "{apiVersion: demo.test/v1, kind: Widget, metadata: {name: plain}, spec: {size: 1}}",
            "just text");
    assertThat(batch.items().get(2).problems().getFirst()).startsWith("Line 5, spec.size");

    var first = actions.send(batch);

    assertThat(first.items())
        .extracting(item -> item.outcome().getClass().getSimpleName())
        .containsExactly("Saved", "Review", "Refused", "Saved", "Refused");
    assertThat(first.items().get(3).title()).isEqualTo("Widget " + namespace + "/plain");
    assertThat(actions.send(first).items().get(1).outcome()).isInstanceOf(Outcome.Saved.class);
    assertThat(actions.journal().entries())
        .map(JournalEntry::title)
        .containsExactly("Apply 3 objects in test");
    assertThat(review(Kinds.widget(later, "inside", "{size: 1}")).items().getFirst().outcome())
        .isInstanceOf(Outcome.Unchanged.class);
  }

  @Test
  void aFileThatCannotBeUsedSaysWhy() {
    Failures.assertFails(
        () -> review("a: 1\nb: [\n"), PlaneException.Reason.INVALID, "objects.yaml", "line");
    Failures.assertFails(
        () -> review("# nothing\n"), PlaneException.Reason.INVALID, "holds no object");
    Failures.assertFails(
        () -> review(folder.resolve("absent.yaml")), PlaneException.Reason.INVALID, "absent.yaml");
  }
}
