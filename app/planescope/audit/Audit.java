package planescope.audit;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.health.Judge;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.SnapshotInfo;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.snapshot.Redaction;
import planescope.snapshot.SnapshotLimits;
import planescope.support.Words;

/** Applies rules to a plane and all below it. Each kind is listed once, and streamed. */
public final class Audit {
  // Controllers copy URLs and tokens into their conditions, which findings quote.
  private static final Redaction REDACTION = new Redaction(false);

  private final PlaneTree planes;
  private final Judge judge;
  private final Plane top;
  private final AuditScope scope;
  private final Consumer<Supplier<Report>> progress;
  private final Instant time;
  private final Queue<Finding> findings = new ConcurrentLinkedQueue<>();
  private final Omissions omissions = new Omissions();
  private final Set<Rule> applied = ConcurrentHashMap.newKeySet();
  private final Set<String> namespacesFound = ConcurrentHashMap.newKeySet();
  private final AtomicLong objects = new AtomicLong();
  private volatile Coverage reached = Coverage.STARTING;

  private Audit(
      PlaneTree planes,
      Judge judge,
      Plane top,
      AuditScope scope,
      Consumer<Supplier<Report>> progress) {
    this.planes = planes;
    this.judge = judge;
    this.top = top;
    this.scope = scope;
    this.progress = progress;
    this.time = top.now().truncatedTo(ChronoUnit.SECONDS);
  }

  /**
   * Blocks, and throws if the top plane can't be read at all.
   *
   * @param progress is offered the report so far, on any thread
   */
  public static Report run(
      PlaneTree planes,
      Judge judge,
      PlanePath top,
      AuditScope scope,
      Consumer<Supplier<Report>> progress) {
    var catalog = planes.open(top);
    catalog.all();
    return new Audit(planes, judge, catalog.plane(), scope, progress).walk();
  }

  private Report walk() {
    PlaneWalk.Shortcut shortcut =
        scope.namespaces().isEmpty()
            ? PlaneWalk.Shortcut.NONE
            : catalog -> Optional.of(visitNamespaces(catalog));
    var whole =
        new PlaneWalk(planes, false, this::enters)
            .run(
                top.path(),
                shortcut,
                this::visit,
                coverage -> {
                  reached = coverage;
                  tell();
                });
    // A slip in a name would otherwise keep a pipeline green.
    for (var namespace : scope.namespaces()) {
      if (!namespacesFound.contains(namespace)) {
        omissions.cannotRead(
            new Coverage.Unread(
                top.path(),
                "the namespace " + namespace,
                "No plane that could be read has this namespace.",
                "",
                namespace));
      }
    }
    return report(whole);
  }

  private boolean enters(PlanePath plane) {
    if (plane.isOutside(scope.namespaces())) {
      return false;
    }
    if (!planes.includes(plane)) {
      omissions.passOver(
          "The plane " + plane,
          new Coverage.Unread(
              plane,
              Coverage.Unread.WHOLE_PLANE,
              "The source holds the object that stands for this plane, but nothing from inside the plane."));
      return false;
    }
    return true;
  }

  /**
   * Someone with rights in a namespace alone can't list the planes below, and does not ask for
   * them.
   */
  private List<PlanePath> visitNamespaces(Catalog catalog) {
    visit(catalog);
    scope.namespaces().stream()
        .filter(name -> !namespacesFound.contains(name) && mayHave(catalog, name))
        .forEach(namespacesFound::add);
    var plane = catalog.plane().path();
    var children = planes.children(plane);
    for (var failure : children.failures()) {
      var part = new Coverage.Unread(plane, Coverage.Unread.PLANES_BELOW, failure.getMessage());
      if (failure.is(PlaneException.Reason.FORBIDDEN)) {
        omissions.passOver("The planes below " + plane, part);
      } else {
        omissions.cannotRead(part);
      }
    }
    return children.planesBelow(plane);
  }

  /**
   * Files need not hold the Namespace of their objects, and a tenant may not be able to read it.
   */
  private static boolean mayHave(Catalog catalog, String namespace) {
    try {
      return catalog.object(KindId.NAMESPACES, new ObjectName("", namespace)).isPresent();
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return true;
    }
  }

  private void tell() {
    progress.accept(() -> report(reached));
  }

  private Report report(Coverage coverage) {
    var source =
        top.capture()
            .map(
                capture ->
                    "Snapshot "
                        + top.path()
                        + " of "
                        + capture.context()
                        + " ("
                        + capture.address()
                        + ")")
            .orElse(top.path() + " (" + top.origin().address() + ")");
    return new Report(
        top.path(),
        source,
        top.capture().map(SnapshotInfo::context),
        top.user(),
        time,
        scope.keeping(applied),
        coverage.with(omissions.unread()),
        objects.get(),
        omissions.skipped(),
        omissions.unjudged(),
        Finding.sorted(findings),
        List.of(),
        Optional.empty());
  }

  private void visit(Catalog catalog) {
    var kinds = catalog.all();
    var context = new AuditContext(planes, judge, catalog, omissions);
    var held = catalog.plane().capture().map(SnapshotInfo::namespaces).orElse(List.of());
    boolean holdsScope = !scope.namespaces().isEmpty() && held.containsAll(scope.namespaces());
    Coverage.unreadIn(kinds, catalog.plane().path()).stream()
        .filter(part -> !(holdsScope && part.what().equals(SnapshotLimits.OTHER_NAMESPACES)))
        .forEach(omissions::cannotRead);
    kinds.gaps().stream().filter(gap -> !gap.isFailure()).forEach(omissions::skip);
    for (var kind : kinds.kinds()) {
      var rules =
          scope.rules().stream()
              .filter(rule -> kind.can("list") && rule.reads().test(kind))
              .toList();
      if (rules.isEmpty()) {
        continue;
      }
      if (scope.namespaces().isEmpty()) {
        read(context, kind, "", rules);
      } else if (kind.namespaced()) {
        applied.addAll(rules);
        scope.namespaces().forEach(namespace -> read(context, kind, namespace, rules));
      }
      tell();
    }
  }

  private void read(AuditContext context, Kind kind, String namespace, List<Rule> rules) {
    boolean isForHealthAlone = HealthRules.ALL.containsAll(rules);
    var plane = context.catalog.plane();
    var own = plane.defaultNamespace();
    var failure = list(context, kind, namespace, rules);
    if (failure.isEmpty()) {
      return;
    }
    var part =
        new Coverage.Unread(
            plane.path(),
            kind.id() + (namespace.isEmpty() ? "" : " in " + namespace),
            failure.get().getMessage(),
            kind.name(),
            namespace);
    // As kubectl does, someone who may not list everywhere reads the context's own namespace.
    if (failure.get().is(PlaneException.Reason.FORBIDDEN)
        && namespace.isEmpty()
        && kind.namespaced()
        && !own.isEmpty()
        && list(context, kind, own, rules).isEmpty()) {
      part =
          new Coverage.Unread(
              plane.path(),
              "other namespaces",
              "Some kinds may be listed only in the context's namespace. To audit that namespace alone, give -n "
                  + own
                  + ".");
    }
    if (isForHealthAlone) {
      context.cannotJudge(part, failure.get());
    } else {
      omissions.cannotRead(part);
    }
  }

  private Optional<PlaneException> list(
      AuditContext context, Kind kind, String namespace, List<Rule> rules) {
    var catalog = context.catalog;
    var form =
        HealthRules.ALL.containsAll(rules) && !Judge.readsStatusOf(kind.id())
            ? Query.Form.METADATA
            : Query.Form.OBJECTS;
    var all =
        Stream.concat(
                rules.stream(), PauseRules.FOR_ANY_KIND.stream().filter(scope.rules()::contains))
            .distinct()
            .toList();
    context.readIn(namespace);
    return failureOf(
        () ->
            catalog
                .plane()
                .list(
                    Query.of(catalog.typeOf(kind), form).inNamespace(namespace),
                    item -> {
                      all.forEach(
                          rule ->
                              apply(rule, context, new PlaneObject(catalog, kind, item.object())));
                      namespacesFound.add(namespace);
                      if (objects.incrementAndGet() % ListPage.SIZE == 0) {
                        tell();
                      }
                    }));
  }

  /** An object gets at most one finding from each rule. */
  private void apply(Rule rule, AuditContext context, PlaneObject subject) {
    failureOf(
            () -> {
              var message =
                  rule.check()
                      .apply(context, subject)
                      .map(String::strip)
                      .map(REDACTION::of)
                      .collect(joining(" "));
              if (!message.isEmpty()) {
                findings.add(Finding.of(rule, subject, Words.oneLine(message)));
              }
            })
        .ifPresent(
            failure ->
                omissions.cannotRead(
                    new Coverage.Unread(
                        context.catalog.plane().path(),
                        "what " + rule.id() + " needs for " + subject.kind().id(),
                        failure.getMessage(),
                        subject.kind().name(),
                        "")));
  }

  private static Optional<PlaneException> failureOf(Runnable read) {
    try {
      read.run();
      return Optional.empty();
    } catch (Throwable e) {
      var failure = PlaneException.of(e);
      failure.rethrowIfCancelled();
      return Optional.of(failure);
    }
  }
}
