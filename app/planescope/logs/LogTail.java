package planescope.logs;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.health.Conventions;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.query.LogQuery;
import planescope.support.Tasks;
import planescope.support.Throttle;
import planescope.trace.Dependents;

/** The merged logs of a Pod, or of all Pods of a workload or a provider, new ones included. */
public final class LogTail implements AutoCloseable {
  public static final int MAX_STREAMS = 12;
  private static final Duration BETWEEN_LOOKS_FOR_PODS = Duration.ofSeconds(5);

  /**
   * Which logs to read.
   *
   * @param container empty for all but init containers that have done their work
   */
  public record Choice(String container, boolean previous, boolean follow) {}

  /**
   * What there is to show.
   *
   * @param containers all that can be chosen
   * @param troubles why some logs are missing
   */
  public record State(
      LogBuffer.Excerpt excerpt,
      int pods,
      int streams,
      List<String> containers,
      List<String> troubles,
      boolean isStarting) {}

  private final Choice choice;
  private final Consumer<State> listener;
  private final LogBuffer buffer = new LogBuffer();
  private final Throttle throttle = new Throttle(Duration.ofMillis(150));
  private final AtomicBoolean hasNews = new AtomicBoolean();
  private final Map<LogQuery, Thread> streams = new ConcurrentHashMap<>();
  private final Set<LogQuery> answered = ConcurrentHashMap.newKeySet();
  private final Map<String, String> troubles = new ConcurrentSkipListMap<>();
  private final Thread finder;
  private volatile Optional<List<Resource>> pods = Optional.empty();
  private volatile String search;

  /** {@code listener} is called on a worker thread, a few times a second at most. */
  public LogTail(PlaneObject subject, Choice choice, String search, Consumer<State> listener) {
    this.choice = choice;
    this.search = search;
    this.listener = listener;
    this.finder = Tasks.start("find Pods", () -> findPods(subject));
  }

  private void findPods(PlaneObject subject) {
    try {
      while (true) {
        look(subject);
        Thread.sleep(choice.follow() ? BETWEEN_LOOKS_FOR_PODS : ChronoUnit.MILLENNIA.getDuration());
      }
    } catch (InterruptedException _) {
      streams.values().forEach(Thread::interrupt);
    }
  }

  private void look(PlaneObject subject) {
    var gaps = new ConcurrentSkipListSet<String>();
    try {
      // By name, as a StatefulSet's Pod comes back with another UID.
      var now = PlaneObject.find(subject.catalog(), subject.kind(), subject.object().objectName());
      // Where there are too many, those that fail matter most.
      var found =
          now.map(new Dependents(gaps)::pods).orElse(List.of()).stream()
              .sorted(
                  Comparator.comparing((Resource pod) -> !isFailing(pod))
                      .thenComparing(Resource::name))
              .toList();
      var wanted =
          found.stream()
              .flatMap(
                  pod ->
                      chosenOf(pod)
                          .map(
                              name ->
                                  new LogQuery(
                                      pod.objectName(),
                                      name,
                                      choice.previous(),
                                      choice.follow(),
                                      Optional.empty())))
              .toList();
      if (gaps.isEmpty()) {
        streams.keySet().stream()
            .filter(query -> !wanted.contains(query))
            .toList()
            .forEach(this::stop);
      }
      makeRoom(wanted, found.stream().filter(LogTail::isFailing).flatMap(this::chosenOf).count());
      wanted.stream()
          .filter(query -> !streams.containsKey(query))
          .limit(MAX_STREAMS - streams.size())
          .toList()
          .forEach(query -> start(subject.catalog().plane(), query));
      pods = Optional.of(found);
      note(
          "",
          Stream.concat(
                  gaps.stream().map(gap -> "Not searched: " + gap + "."),
                  Stream.of(
                          "Only "
                              + streams.size()
                              + " of "
                              + wanted.size()
                              + " containers are read. Choose a container or a Pod.")
                      .filter(_ -> wanted.size() > streams.size()))
              .collect(joining(" ")));
    } catch (Throwable e) {
      pods = pods.or(() -> Optional.of(List.of()));
      note("", PlaneException.of(e).getMessage());
    }
  }

  private static boolean isFailing(Resource pod) {
    return Conventions.of(pod).filter(own -> own.health().needsAttention()).isPresent();
  }

  /** The first {@code urgent} of {@code wanted} displace the last that are being read. */
  private void makeRoom(List<LogQuery> wanted, long urgent) {
    long waiting =
        wanted.stream().limit(urgent).filter(query -> !streams.containsKey(query)).count();
    wanted.stream().skip(urgent).toList().reversed().stream()
        .filter(streams::containsKey)
        .limit(Math.max(0, streams.size() + waiting - MAX_STREAMS))
        .toList()
        .forEach(this::stop);
  }

  private static Stream<String> names(Resource pod, String... lists) {
    return Stream.of(lists)
        .flatMap(list -> Json.items(pod.json(), "spec", list).stream())
        .map(container -> Json.text(container, "name"));
  }

  private static Stream<String> allOf(Resource pod) {
    return names(pod, "containers", "initContainers", "ephemeralContainers");
  }

  private Stream<String> chosenOf(Resource pod) {
    var done =
        Json.items(pod.json(), "status", "initContainerStatuses").stream()
            .filter(status -> Json.text(status, "state", "terminated", "exitCode").equals("0"))
            .map(status -> Json.text(status, "name"))
            .toList();
    return allOf(pod)
        .filter(
            name ->
                choice.container().isEmpty()
                    ? !done.contains(name)
                    : name.equals(choice.container()));
  }

  private void start(Plane plane, LogQuery query) {
    var log =
        new ContainerLog(
            plane,
            query,
            line -> {
              buffer.add(line);
              announce();
            },
            trouble -> {
              answered.add(query);
              if (!Thread.currentThread().isInterrupted()) {
                note(ContainerLog.sourceOf(query), trouble);
              }
            });
    streams.put(query, Tasks.startBusy("log " + query.pod(), log));
  }

  private void stop(LogQuery query) {
    requireNonNull(streams.remove(query)).interrupt();
    note(ContainerLog.sourceOf(query), "");
  }

  private void note(String source, String trouble) {
    troubles.compute(
        source,
        (_, _) -> trouble.isEmpty() ? null : (source.isEmpty() ? "" : source + ": ") + trouble);
    announce();
  }

  public void search(String words) {
    search = words;
    announce();
  }

  private void announce() {
    if (!hasNews.getAndSet(true)) {
      throttle.run(this::publish);
    }
  }

  private void publish() {
    hasNews.set(false);
    var known = pods.orElse(List.of());
    listener.accept(
        new State(
            buffer.matching(search),
            known.size(),
            streams.size(),
            known.stream().flatMap(LogTail::allOf).distinct().toList(),
            troubles.values().stream().toList(),
            pods.isEmpty() || !answered.containsAll(streams.keySet())));
  }

  /** Stops reading. The lines stay, and can still be searched. */
  public void stop() {
    finder.interrupt();
  }

  @Override
  public void close() {
    stop();
    throttle.close();
  }
}
