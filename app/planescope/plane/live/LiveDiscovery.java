package planescope.plane.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.support.Tasks;
import tools.jackson.databind.JsonNode;

/** Asks a server for its kinds. A group that fails or hangs costs only its own. */
final class LiveDiscovery {
  private static final String AGGREGATED =
      "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList,application/json;g=apidiscovery.k8s.io;v=v2beta1;as=APIGroupDiscoveryList,application/json";
  private static final Duration PATIENCE = Duration.ofSeconds(32);
  private static final Duration PROGRESS_INTERVAL = Duration.ofMillis(150);
  private static final int GROUPS_AT_ONCE = 8;

  private final Connection connection;
  private final ApiRoot root;

  /** The latest answer of each group, which stands in for it while it is asked again. */
  private final Map<String, ApiGroup> answered = new ConcurrentHashMap<>();

  LiveDiscovery(Connection connection, ApiRoot root) {
    this.connection = connection;
    this.root = root;
  }

  Discovery run(Consumer<Discovery> progress) {
    var groups = new ArrayList<>(index("/api"));
    groups.addAll(index("/apis"));

    var names = groups.stream().map(ApiGroup::name).distinct().toList();
    answered.keySet().retainAll(names);
    var slots = new Semaphore(GROUPS_AT_ONCE);
    var remaining = new CountDownLatch(groups.size());
    for (var group : groups) {
      if (group.unread().isEmpty()) {
        answered.put(group.name(), group);
        remaining.countDown();
        continue;
      }
      Tasks.start(
          "discover " + group.name(),
          () -> {
            slots.acquireUninterruptibly();
            connection.discoverySlots().acquireUninterruptibly();
            try {
              answered.put(group.name(), complete(group));
            } finally {
              connection.discoverySlots().release();
              slots.release();
              remaining.countDown();
            }
          });
    }
    try {
      while (!remaining.await(PROGRESS_INTERVAL.toMillis(), TimeUnit.MILLISECONDS)) {
        progress.accept(soFar(names));
      }
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
    return soFar(names);
  }

  private List<ApiGroup> index(String path) {
    try {
      return ApiGroup.listedIn(
          connection.read(Call.get(root.path() + path).accepting(AGGREGATED).waiting(PATIENCE)));
    } catch (PlaneException e) {
      // A server may have no core group at all.
      if (path.equals("/api") && e.is(PlaneException.Reason.NOT_FOUND)) {
        return List.of();
      }
      throw e;
    }
  }

  private ApiGroup complete(ApiGroup listed) {
    var group = listed;
    for (var version : listed.unread()) {
      try {
        group = group.with(version, resourceList(group.name(), version));
      } catch (Throwable e) {
        // As in client-go, a server may list a core group that it does not have.
        if (group.name().isEmpty()
            && e instanceof PlaneException failure
            && failure.is(PlaneException.Reason.NOT_FOUND)) {
          continue;
        }
        group =
            group.without(
                version, PlaneException.of(e), Optional.ofNullable(answered.get(group.name())));
      }
    }
    return group;
  }

  private JsonNode resourceList(String group, String version) {
    return connection.read(
        Call.get(root.groupVersion(new ApiVersion(group, version))).waiting(PATIENCE));
  }

  private Discovery soFar(List<String> names) {
    var kinds = new ArrayList<Kind>();
    var gaps = new ArrayList<Discovery.Gap>();
    var pending = new HashSet<String>();
    for (var name : names) {
      var group = answered.get(name);
      if (group == null) {
        pending.add(name);
      } else {
        kinds.addAll(group.merged());
        gaps.addAll(group.gaps());
      }
    }
    return new Discovery(kinds, gaps, pending);
  }

  /**
   * Classic discovery carries a hash of the storage version. Trying each served version against it
   * finds that version for users who may not read CRDs.
   */
  Optional<String> storageVersion(Kind kind) {
    var group = kind.id().group();
    return Json.items(resourceList(group, kind.versions().getFirst()), "resources").stream()
        .filter(resource -> Json.text(resource, "name").equals(kind.id().plural()))
        .map(resource -> Json.text(resource, "storageVersionHash"))
        .flatMap(
            hash ->
                kind.versions().stream()
                    .filter(
                        version -> hash.equals(hash(group + "/" + version + "/" + kind.name()))))
        .findFirst();
  }

  private static String hash(String groupVersionKind) {
    try {
      var digest = MessageDigest.getInstance("SHA-256").digest(groupVersionKind.getBytes(UTF_8));
      return Base64.getEncoder().encodeToString(Arrays.copyOf(digest, 8));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
