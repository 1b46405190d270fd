package planescope.overview;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import planescope.changes.NewestChanges;
import planescope.health.Judge;
import planescope.health.Neighbours;
import planescope.health.Readiness;
import planescope.health.RecentAnswers;
import planescope.health.Relation;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.Origin;
import planescope.plane.Patience;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.query.Query;
import planescope.plane.tree.Coverage;
import planescope.support.Tasks;
import planescope.table.RowMarker;

/** Follows the kinds of one plane that have a health, and sums them up whenever they change. */
final class PlaneMonitor implements Neighbours {
  private static final Duration IDLE = Duration.ofSeconds(3);
  private static final Duration MIN_REST = Duration.ofMillis(100);
  private static final Duration MIN_REST_OF_FILES = Duration.ofMillis(40);
  private static final int REST_FACTOR = 6;
  private static final Duration BETWEEN_DISCOVERIES = Duration.ofMinutes(15);
  private static final Duration FIRST_RETRY = Duration.ofSeconds(5);
  private static final Duration MAX_RETRY = Duration.ofMinutes(2);

  private record Followed(TrackedKind objects, KindFeed feed, Thread thread) {}

  private final MonitorSetup setup;
  private final RequestBudget budget;
  private final PlanePath path;
  private final BiConsumer<PlaneMonitor, PlaneSummary> onSummary;
  private final BiConsumer<PlanePath, String> onViewChange;
  private final Pace pace = new Pace();
  private final Semaphore news = new Semaphore(0);
  private final List<Thread> threads = new ArrayList<>();
  private volatile Optional<PlaneException> failure = Optional.empty();

  /** Of the object that stands for this plane. */
  private final String uid;

  // Only the thread that sums up touches these.
  private final Map<KindId, Followed> kinds = new HashMap<>();
  private final RecentAnswers answers = new RecentAnswers();
  private final IdentityHashMap<Tracked, Optional<RowMarker.Mark>> pauses = new IdentityHashMap<>();
  private Optional<Catalog> catalog = Optional.empty();
  private Runnable unsubscribe = () -> {};
  private boolean dependsOnTime;
  private Instant nextDeadline = Instant.MAX;
  private volatile Map<PlanePath, String> innerUids = Map.of();

  /** {@code onSummary} is called on the monitor's thread. */
  PlaneMonitor(
      MonitorSetup setup,
      RequestBudget budget,
      PlanePath path,
      String uid,
      BiConsumer<PlaneMonitor, PlaneSummary> onSummary,
      BiConsumer<PlanePath, String> onViewChange) {
    this.onViewChange = onViewChange;
    this.setup = setup;
    this.budget = budget;
    this.path = path;
    this.uid = uid;
    this.onSummary = onSummary;
  }

  void start() {
    threads.add(Tasks.start("discover " + path, this::keepDiscovering));
    threads.add(Tasks.start("monitor " + path, this::keepSummingUp));
  }

  void stop() {
    threads.forEach(Thread::interrupt);
  }

  Pace pace() {
    return pace;
  }

  String uidOf(PlanePath inner) {
    return innerUids.getOrDefault(inner, "");
  }

  private void keepDiscovering() {
    try {
      for (var retry = FIRST_RETRY;
          ;
          retry = Collections.min(List.of(retry.multipliedBy(2), MAX_RETRY))) {
        budget.read(true, this::discover);
        news.release();
        pace.rest(failure.isPresent() ? retry : BETWEEN_DISCOVERIES);
      }
    } catch (InterruptedException _) {
      // Stopped.
    }
  }

  private void discover() {
    try {
      setup.planes().open(path).awaitRecent();
      failure = Optional.empty();
    } catch (RuntimeException | Error e) {
      failure = Optional.of(PlaneException.of(e));
    }
  }

  private void keepSummingUp() {
    boolean answersAreOld = false;
    try {
      while (true) {
        boolean changed = news.tryAcquire(IDLE.toMillis(), TimeUnit.MILLISECONDS);
        news.drainPermits();
        long started = System.nanoTime();
        try {
          changed |= reconnect();
          answersAreOld |= changed || dependsOnTime || nextDeadline.isBefore(Instant.now());
          boolean expired = answersAreOld && answers.expire();
          if (expired) {
            answersAreOld = false;
            pauses.clear();
          }
          if (changed || expired) {
            onSummary.accept(this, sumUp());
          }
        } catch (RuntimeException | Error e) {
          if (!Thread.currentThread().isInterrupted()) {
            onSummary.accept(this, PlaneSummary.unreachable(path, PlaneException.of(e)));
          }
        }
        // A server can bring news without end, and files can't.
        Thread.sleep(
            catalog.filter(open -> !open.plane().origin().isServer()).isPresent()
                ? MIN_REST_OF_FILES
                : MIN_REST.plusNanos((System.nanoTime() - started) * REST_FACTOR));
      }
    } catch (InterruptedException _) {
      disconnect();
    }
  }

  /** A context can come to mean another server. Returns whether it has. */
  private boolean reconnect() {
    var now = setup.planes().tryOpen(path);
    if (now.equals(catalog)) {
      return false;
    }
    boolean isFirst = catalog.isEmpty() && failure.isEmpty();
    disconnect();
    catalog = now;
    unsubscribe = now.map(open -> open.onChange(news::release)).orElse(() -> {});
    if (!isFirst) {
      pace.wake();
    }
    return true;
  }

  private void disconnect() {
    unsubscribe.run();
    kinds.values().forEach(followed -> followed.thread().interrupt());
    kinds.clear();
  }

  private void followKindsOf(Catalog open, Discovery discovery) {
    var wanted = new HashMap<KindId, Kind>();
    var related =
        setup.judge().relations().stream().map(Relation::kind).collect(Collectors.toSet());
    discovery.kinds().stream()
        .filter(kind -> kind.can("list") && (isJudged(kind) || related.contains(kind.id())))
        .forEach(kind -> wanted.put(kind.id(), kind));
    kinds
        .values()
        .removeIf(
            followed -> {
              var kind = followed.objects().kind();
              // A group that fails for a moment keeps its objects, and its feeds say what is wrong.
              boolean isGone =
                  wanted.containsKey(kind.id())
                      ? !kind.equals(wanted.get(kind.id()))
                      : discovery.gapIn(kind.id().group()).isEmpty();
              if (isGone) {
                followed.thread().interrupt();
              }
              return isGone;
            });
    var structure = setup.planes().typesOfChildren(open).stream().map(ResourceType::id).toList();
    // Kubernetes' own kinds come first, since a provider can bring a thousand that are empty.
    wanted.values().stream()
        .sorted(Comparator.comparing(kind -> !kind.id().builtIn()))
        .forEach(
            kind ->
                kinds.computeIfAbsent(
                    kind.id(),
                    id -> {
                      var objects =
                          new TrackedKind(
                              setup,
                              open,
                              kind,
                              isJudged(kind),
                              this::signal,
                              view -> onViewChange.accept(path, view));
                      var form =
                          id.equals(KindId.CONFIG_MAPS)
                              ? Query.Form.METADATA_WITH_MANAGERS
                              : Query.Form.OBJECTS;
                      var feed =
                          new KindFeed(
                              open, kind, form, structure.contains(id), budget, pace, objects);
                      return new Followed(
                          objects,
                          feed,
                          Tasks.start("feed " + id, () -> Patience.briefDuring(feed::run)));
                    }));
  }

  private void signal() {
    if (news.availablePermits() == 0) {
      news.release();
    }
  }

  /** ConfigMaps have no health, but are much of what people change. */
  private static boolean isJudged(Kind kind) {
    return Judge.readsStatusOf(kind.id()) || kind.id().equals(KindId.CONFIG_MAPS);
  }

  private PlaneSummary sumUp() {
    var discovery = catalog.flatMap(Catalog::known);
    if (discovery.isEmpty()) {
      return failure
          .map(cause -> PlaneSummary.unreachable(path, cause))
          .orElse(PlaneSummary.waiting(path));
    }
    followKindsOf(catalog(), discovery.get());
    var digest = new Digest(path, uid);
    var now = catalog().plane().now();
    var changes = new NewestChanges(Survey.MAX_CHANGES);
    Coverage.unreadIn(discovery.get(), path).forEach(digest::cannotRead);
    for (var followed : kinds.values()) {
      for (var tracked : followed.objects().objects()) {
        var pause =
            tracked.object().isEmpty()
                ? tracked.pause()
                : pauses.computeIfAbsent(tracked, followed.objects()::pauseOf);
        digest.add(tracked, tracked.assessment().resolve(this, now), pause);
      }
      followed.objects().changes().forEach(changes::add);
      digest.note(followed.objects().kind(), followed.feed().status());
    }
    dependsOnTime =
        digest.dependsOnTime() && catalog().plane().origin().type() != Origin.Type.FILES;
    nextDeadline =
        catalog().plane().origin().type() == Origin.Type.FILES
            ? Instant.MAX
            : digest.nextDeadline();
    innerUids = digest.innerUids();
    return digest.summary(!discovery.get().pending().isEmpty(), changes.list());
  }

  @Override
  public <T> Optional<List<T>> find(Relation<T> relation, ObjectName key) {
    return Optional.ofNullable(kinds.get(relation.kind()))
        .flatMap(followed -> followed.objects().find(relation, key));
  }

  @Override
  public Catalog catalog() {
    return catalog.orElseThrow();
  }

  @Override
  public Readiness remember(Object question, Supplier<Readiness> read) {
    return answers.get(question, read);
  }
}
