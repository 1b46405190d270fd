package planescope.audit;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.health.Judge;
import planescope.model.Kind;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.snapshot.Redaction;
import planescope.support.Words;

/** Applies every rule to a plane and all below it. Each kind is listed once, and streamed. */
public final class Audit {
  // Controllers copy URLs and tokens into their conditions, which findings quote.
  private static final Redaction REDACTION = new Redaction(false);

  private final PlaneTree planes;
  private final Judge judge;
  private final Plane top;
  private final Instant time;
  private final Queue<Finding> findings = new ConcurrentLinkedQueue<>();
  private final Queue<Coverage.Unread> unread = new ConcurrentLinkedQueue<>();
  private final Queue<Discovery.Gap> skipped = new ConcurrentLinkedQueue<>();
  private final AtomicLong objects = new AtomicLong();
  private volatile Coverage reached = Coverage.STARTING;

  private Audit(PlaneTree planes, Judge judge, Plane top) {
    this.planes = planes;
    this.judge = judge;
    this.top = top;
    this.time = top.now().truncatedTo(ChronoUnit.SECONDS);
  }

  /**
   * Blocks, and throws if the top plane can't be read at all.
   *
   * @param progress is offered the report so far, on any thread
   */
  public static Report run(
      PlaneTree planes, Judge judge, PlanePath top, Consumer<Supplier<Report>> progress) {
    var catalog = planes.open(top);
    catalog.all();
    var audit = new Audit(planes, judge, catalog.plane());
    Runnable tell = () -> progress.accept(() -> audit.report(audit.reached));
    return audit.report(
        PlaneWalk.everywhere(planes)
            .run(
                top,
                each -> audit.visit(each, tell),
                coverage -> {
                  audit.reached = coverage;
                  tell.run();
                }));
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
        top.user(),
        time,
        coverage.with(unread),
        objects.get(),
        skipped.stream().sorted(Comparator.comparing(Discovery.Gap::what)).distinct().toList(),
        findings.stream().sorted(Finding.ORDER).toList());
  }

  private void visit(Catalog catalog, Runnable progress) {
    var kinds = catalog.all();
    var context = new AuditContext(planes, judge, catalog, unread::add, skipped::add);
    unread.addAll(Coverage.unreadIn(kinds, catalog.plane().path()));
    kinds.gaps().stream().filter(gap -> !gap.isFailure()).forEach(skipped::add);
    for (var kind : kinds.kinds()) {
      var rules =
          Rules.ALL.stream().filter(rule -> kind.can("list") && rule.reads().test(kind)).toList();
      if (rules.isEmpty()) {
        continue;
      } else if (HealthRules.ALL.containsAll(rules)) {
        try {
          read(
              context,
              kind,
              Judge.readsStatusOf(kind.id()) ? Query.Form.OBJECTS : Query.Form.METADATA,
              rules,
              progress);
        } catch (PlaneException e) {
          e.rethrowIfCancelled();
          context.cannotJudge(kind.id(), e);
        }
      } else {
        orUnread(
            context,
            kind.id().toString(),
            () -> read(context, kind, Query.Form.OBJECTS, rules, progress));
      }
      progress.run();
    }
  }

  private void read(
      AuditContext context, Kind kind, Query.Form form, List<Rule> rules, Runnable progress) {
    var catalog = context.catalog;
    var all = Stream.concat(rules.stream(), PauseRules.FOR_ANY_KIND.stream()).distinct().toList();
    catalog
        .plane()
        .list(
            Query.of(catalog.typeOf(kind), form),
            item -> {
              all.forEach(
                  rule -> apply(rule, context, new PlaneObject(catalog, kind, item.object())));
              if (objects.incrementAndGet() % ListPage.SIZE == 0) {
                progress.run();
              }
            });
  }

  /** An object gets at most one finding from each rule. */
  private void apply(Rule rule, AuditContext context, PlaneObject subject) {
    orUnread(
        context,
        "what " + rule.id() + " needs for " + subject.kind().id(),
        () -> {
          var message =
              rule.check()
                  .apply(context, subject)
                  .map(String::strip)
                  .map(REDACTION::of)
                  .collect(joining(" "));
          if (!message.isEmpty()) {
            findings.add(
                new Finding(
                    rule,
                    Place.of(subject),
                    subject.object().text("apiVersion"),
                    subject.object().kind(),
                    Words.oneLine(message)));
          }
        });
  }

  private static void orUnread(AuditContext context, String what, Runnable read) {
    try {
      read.run();
    } catch (Throwable e) {
      var failure = PlaneException.of(e);
      failure.rethrowIfCancelled();
      context.cannotRead(what, failure.getMessage());
    }
  }
}
