package planescope.edit.draft;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import planescope.admission.ClusterAdmission;
import planescope.async.Delay;
import planescope.async.LatestTask;
import planescope.async.Observed;
import planescope.async.ObservedValue;
import planescope.edit.WritePath;
import planescope.edit.assist.Analysis;
import planescope.edit.assist.Assistant;
import planescope.edit.assist.KnownNames;
import planescope.edit.assist.ServerProblem;
import planescope.model.ApiVersion;
import planescope.plane.Catalog;
import planescope.support.Tasks;
import planescope.validation.PassedRules;

/**
 * Checks a draft against its schema whenever typing pauses. The schema and the plane's policies are
 * read once.
 */
public final class DraftChecker {
  private static final Duration PAUSE = Duration.ofMillis(150);

  private final WritePath writes;
  private final Catalog catalog;
  private final TextBuffer buffer;
  private final Supplier<DraftTarget> target;
  private final LatestTask loading;
  private final LatestTask checking;
  private final LatestTask lookingUp;
  private final KnownNames names;
  private final Delay soon;
  private final PassedRules passed = new PassedRules();
  private final ObservedValue<SchemaState> schema = new ObservedValue<>(new SchemaState.Loading());

  /**
   * Not an observed value, which would compare each analysis with the last on the owner's thread.
   */
  private final Consumer<Analysis> listener;

  private ClusterAdmission admission;
  private List<ServerProblem> fromServer = List.of();
  private List<String> loadedFor = List.of();

  public DraftChecker(
      Tasks tasks,
      WritePath writes,
      Catalog catalog,
      TextBuffer buffer,
      Supplier<DraftTarget> target,
      Consumer<Analysis> listener) {
    this.loading = new LatestTask(tasks);
    this.checking = new LatestTask(tasks);
    this.lookingUp = new LatestTask(tasks);
    this.names = new KnownNames(Optional.of(catalog));
    this.soon = new Delay(tasks, PAUSE, this::check);
    this.listener = listener;
    this.writes = writes;
    this.catalog = catalog;
    this.admission = new ClusterAdmission(catalog);
    this.buffer = buffer;
    this.target = target;
    buffer.onChange(
        () -> {
          checking.cancel();
          soon.restart();
        });
  }

  /**
   * Call it when the draft is shown: one restored from disk must not dial its server before then.
   */
  public void start() {
    if (loadedFor.isEmpty()) {
      load(target.get().type().apiVersion(), target.get().type().kind());
    }
  }

  public Observed<SchemaState> schema() {
    return schema;
  }

  public Assistant assistant() {
    var known = schema.get().known();
    return known.isEmpty()
        ? Assistant.NONE
        : new Assistant(
            _ -> known,
            names,
            target.get() instanceof DraftTarget.New(var _, var namespace) ? namespace : "");
  }

  /** Which of the plane's policies could not be read so far, as sentences. */
  public List<String> unreadPolicies() {
    return admission.unread();
  }

  public void reloadSchema() {
    admission = new ClusterAdmission(catalog);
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
  public void showServerProblems(List<ServerProblem> problems) {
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
    var about = target.get();
    var known = schema.get().known();
    var refused = fromServer;
    var policies = admission;
    checking.run(
        () ->
            passed.during(
                () ->
                    Analysis.of(
                        text.get(),
                        known,
                        policies,
                        names,
                        about::edit,
                        writes::checkLocally,
                        refused)),
        this::onAnalysis,
        failure -> schema.set(new SchemaState.Missing(failure.getMessage())));
  }

  private void onAnalysis(Analysis result) {
    listener.accept(result);
    // Apart from the check, so that a slow server holds up no mark.
    lookingUp.run(
        () -> names.lookUp(result.references()),
        hasNews -> {
          if (hasNews) {
            check();
          }
        });
    // A new object's text may be pasted over with another kind.
    result
        .text()
        .object()
        .filter(
            typed ->
                target.get() instanceof DraftTarget.New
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

  public void close() {
    loading.cancel();
    checking.cancel();
    lookingUp.cancel();
    soon.cancel();
  }
}
