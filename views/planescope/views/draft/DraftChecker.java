package planescope.views.draft;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import planescope.edit.WritePath;
import planescope.edit.assist.Analysis;
import planescope.edit.assist.ServerProblem;
import planescope.model.ApiVersion;
import planescope.plane.Catalog;
import planescope.views.common.Delay;
import planescope.views.common.Latest;
import planescope.views.editor.TextBuffer;

/**
 * Checks a draft against its schema whenever typing pauses. Only loading the schema sends requests.
 */
final class DraftChecker {
  private static final Duration PAUSE = Duration.ofMillis(150);

  private final WritePath writes;
  private final Catalog catalog;
  private final TextBuffer buffer;
  private final Supplier<Subject> subject;
  private final Latest loading = new Latest();
  private final Latest checking = new Latest();
  private final Delay soon = new Delay(PAUSE, this::check);
  private final ReadOnlyObjectWrapper<SchemaState> schema =
      new ReadOnlyObjectWrapper<>(new SchemaState.Loading());

  /** Not a property, which would compare each analysis with the last on the FX thread. */
  private final Consumer<Analysis> listener;

  private List<ServerProblem> fromServer = List.of();
  private List<String> loadedFor = List.of();

  DraftChecker(
      WritePath writes,
      Catalog catalog,
      TextBuffer buffer,
      Supplier<Subject> subject,
      Consumer<Analysis> listener) {
    this.listener = listener;
    this.writes = writes;
    this.catalog = catalog;
    this.buffer = buffer;
    this.subject = subject;
    buffer.onChange(
        () -> {
          checking.cancel();
          soon.restart();
        });
  }

  /**
   * Call it when the draft is shown: one restored from disk must not dial its server before then.
   */
  void start() {
    if (loadedFor.isEmpty()) {
      load(subject.get().type().apiVersion(), subject.get().type().kind());
    }
  }

  ReadOnlyObjectProperty<SchemaState> schemaProperty() {
    return schema.getReadOnlyProperty();
  }

  void reloadSchema() {
    load(loadedFor.getFirst(), loadedFor.getLast());
  }

  private void load(String apiVersion, String kind) {
    loadedFor = List.of(apiVersion, kind);
    schema.set(new SchemaState.Loading());
    loading.run(
        () -> SchemaState.read(catalog, ApiVersion.parse(apiVersion), kind),
        this::onSchema,
        failure -> onSchema(new SchemaState.Missing(failure.getMessage())));
  }

  private void onSchema(SchemaState state) {
    schema.set(state);
    check();
  }

  /** Marks the fields that the server refused or warned of, each until it changes. */
  void showServerProblems(List<ServerProblem> problems) {
    fromServer = problems;
    check();
  }

  private void check() {
    soon.cancel();
    if (buffer.holds("") || loadedFor.isEmpty()) {
      listener.accept(Analysis.EMPTY);
      return;
    }
    var text = buffer.snapshot();
    var about = subject.get();
    var known = schema.get().known();
    var refused = fromServer;
    checking.run(
        () -> Analysis.of(text.get(), known, about::edit, writes::checkLocally, refused),
        this::onAnalysis,
        failure -> schema.set(new SchemaState.Missing(failure.getMessage())));
  }

  private void onAnalysis(Analysis result) {
    listener.accept(result);
    // A new object's text may be pasted over with another kind.
    result
        .text()
        .object()
        .filter(
            typed ->
                subject.get() instanceof Subject.New
                    && !loadedFor.equals(List.of(typed.text("apiVersion"), typed.kind())))
        .ifPresent(
            typed -> {
              var version = typed.apiVersion();
              if (catalog
                  .known()
                  .flatMap(discovery -> discovery.find(version.group(), typed.kind()))
                  .filter(kind -> kind.versions().contains(version.version()))
                  .isPresent()) {
                load(typed.text("apiVersion"), typed.kind());
              } else {
                loading.cancel();
                loadedFor = List.of(typed.text("apiVersion"), typed.kind());
                schema.set(
                    new SchemaState.Missing("this plane does not serve that kind and version"));
              }
            });
  }

  void close() {
    loading.cancel();
    checking.cancel();
    soon.cancel();
  }
}
