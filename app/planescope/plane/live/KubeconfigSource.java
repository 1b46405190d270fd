package planescope.plane.live;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planescope.plane.Origin;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.Route;
import planescope.plane.live.kubeconfig.Context;
import planescope.plane.live.kubeconfig.Kubeconfig;
import planescope.plane.live.login.Environment;
import planescope.plane.source.EnteredPlanes;
import planescope.plane.source.LoginListener;
import planescope.plane.source.PlaneSource;
import planescope.plane.source.RequestLog;
import planescope.support.ErrorLog;
import planescope.support.Tasks;

/** The contexts of a kubeconfig, read again whenever its files change. */
public final class KubeconfigSource implements PlaneSource {
  /** Polled, because watching folders misses symlinks and is slow on macOS. */
  private static final Duration POLL_INTERVAL = Duration.ofMillis(400);

  /** A poll that comes this late means that the computer was asleep. */
  private static final Duration MIN_SLEEP = Duration.ofSeconds(10);

  private static final int MAX_NOTICES = 100;

  private final InstantSource clock;
  private final List<Path> files;
  private final boolean readOnly;
  private final Environment environment;

  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
  private final Map<String, LivePlane> opened = new HashMap<>();

  /** Also those whose context now means another server: a draft may still be bound for the old. */
  private final List<Connection> connections = new ArrayList<>();

  private final RequestLog requests = new RequestLog();
  private final List<BiConsumer<String, Route>> rerouteListeners = new CopyOnWriteArrayList<>();
  private volatile Restrictions restrictions = _ -> false;
  private final Thread poller;
  private final LiveEnteredPlanes entered;
  private volatile LoginListener loginListener = LoginListener.SILENT;
  private final Set<String> notices = ConcurrentHashMap.newKeySet();
  private volatile Consumer<String> noticeListener = _ -> {};
  private Kubeconfig config;
  private Contents contents;

  public KubeconfigSource(List<Path> files, boolean readOnly, Map<String, String> environment) {
    this(files, readOnly, environment, InstantSource.system());
  }

  /** {@code clock} must go on while the computer sleeps. */
  public KubeconfigSource(
      List<Path> files, boolean readOnly, Map<String, String> environment, InstantSource clock) {
    this.clock = clock;
    this.files = files.stream().map(file -> file.toAbsolutePath().normalize()).toList();
    this.readOnly = readOnly;
    this.environment = new Environment(environment);
    this.entered = new LiveEnteredPlanes(setup(), () -> listeners.forEach(Runnable::run));

    var stamps = stamps();
    this.config = Kubeconfig.read(this.files);
    this.contents = describe(config, config.problems());
    // On a virtual thread, a long wait for a carrier would look like a sleep.
    this.poller = Tasks.startBusy("follow the kubeconfig", () -> poll(stamps));
  }

  @Override
  public String key() {
    return "kubeconfig:" + files.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }

  @Override
  public synchronized Contents contents() {
    return new Contents(
        Stream.concat(contents.roots().stream(), entered.roots().stream()).toList(),
        contents.current(),
        contents.problems());
  }

  @Override
  public Optional<EnteredPlanes> entered() {
    return Optional.of(entered);
  }

  @Override
  public Plane open(String root) {
    return entered.find(root).orElseGet(() -> openContext(root));
  }

  private synchronized Plane openContext(String root) {
    var context = config.context(root);
    var plane = opened.get(root);
    if (plane == null || !plane.origin().address().equals(context.origin().address())) {
      var connection = new Connection(context, setup());
      connections.add(connection);
      plane = new LivePlane(PlanePath.of(root), connection, new ApiRoot(context.apiRoot()));
      opened.put(root, plane);
    }
    return plane;
  }

  private Connection.Setup setup() {
    return new Connection.Setup(
        new Restrictions() {
          @Override
          public boolean isReadOnly(String root) {
            return readOnly || restrictions.isReadOnly(root);
          }

          @Override
          public void refresh() {
            restrictions.refresh();
          }
        },
        requests,
        environment,
        () -> loginListener,
        (root, route) -> rerouteListeners.forEach(listener -> listener.accept(root, route)),
        notice -> {
          if (notices.size() < MAX_NOTICES && notices.add(notice)) {
            noticeListener.accept(notice);
          }
        });
  }

  @Override
  public void onReroute(BiConsumer<String, Route> listener) {
    rerouteListeners.add(listener);
  }

  @Override
  public synchronized Optional<Access> access(String root) {
    return usable(config, root)
        .map(context -> new Access(files, context.shareableCluster(), context.userName()));
  }

  @Override
  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  @Override
  public void onNotice(Consumer<String> listener) {
    noticeListener = listener;
  }

  @Override
  public void onLogin(LoginListener listener) {
    loginListener = listener;
  }

  private static Contents describe(Kubeconfig config, List<String> problems) {
    var roots =
        config.contextNames().stream()
            .map(
                name ->
                    new Root(
                        name,
                        usable(config, name)
                            .map(Context::origin)
                            .orElse(new Origin(Origin.Type.SERVER, "", ""))))
            .toList();
    return new Contents(roots, config.currentContext(), problems);
  }

  /** A broken context stays listed, and explains itself when it is opened. */
  private static Optional<Context> usable(Kubeconfig config, String name) {
    try {
      return Optional.of(config.context(name));
    } catch (PlaneException _) {
      return Optional.empty();
    }
  }

  private void poll(List<String> initial) {
    try {
      var previous = initial;
      var lastPoll = clock.instant();
      for (var seen = initial; ; ) {
        Thread.sleep(POLL_INTERVAL);
        var time = clock.instant();
        if (time.isAfter(lastPoll.plus(MIN_SLEEP))) {
          wake();
        }
        lastPoll = time;
        var now = stamps();
        // A file is read once it has stopped changing, so that it is not caught half-written.
        boolean settled = now.equals(previous);
        previous = now;
        if (settled && !now.equals(seen)) {
          seen = now;
          try {
            reload(Kubeconfig.read(files));
            listeners.forEach(Runnable::run);
          } catch (RuntimeException | Error e) {
            // A poller that ended would miss every later change of server.
            ErrorLog.report(e);
          }
        }
      }
    } catch (InterruptedException _) {
      // Closed.
    }
  }

  private synchronized void wake() {
    connections.forEach(Connection::wake);
    entered.connections().forEach(Connection::wake);
  }

  private List<String> stamps() {
    return files.stream()
        .map(
            file -> {
              try {
                var attributes = Files.readAttributes(file, BasicFileAttributes.class);
                // A pipe, as in --kubeconfig <(...), can be read only once.
                return attributes.isOther()
                    ? ""
                    : attributes.fileKey()
                        + " "
                        + attributes.size()
                        + " "
                        + attributes.lastModifiedTime();
              } catch (IOException _) {
                return "";
              }
            })
        .toList();
  }

  private synchronized void reload(Kubeconfig fresh) {
    var earlier = config;
    // A file that is newly broken must not close what is open.
    if (config.problems().containsAll(fresh.problems())) {
      config = fresh;
    }
    contents = describe(config, fresh.problems());
    opened.forEach(
        (name, plane) -> {
          var address = plane.origin().address();
          Predicate<Context> isSame = context -> context.origin().address().equals(address);
          var context = usable(config, name);
          if (context.filter(isSame).isPresent()) {
            plane.connection().update(context.get());
          } else if (usable(earlier, name).filter(isSame).isPresent()) {
            plane
                .connection()
                .end(
                    plane.route(),
                    "The context %s no longer points to %s. Existing drafts are still saved to that address."
                        .formatted(name, address));
          }
        });
  }

  @Override
  public synchronized void close() {
    poller.interrupt();
    connections.forEach(Connection::close);
    entered.connections().forEach(Connection::close);
  }

  @Override
  public RequestLog requests() {
    return requests;
  }

  @Override
  public void restrict(Restrictions marks) {
    restrictions = marks;
  }
}
