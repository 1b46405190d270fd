package planescope.kcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import planescope.health.Conventions;
import planescope.health.Readiness;
import planescope.model.Health;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.support.Words;

/** A typed reading of a kcp Shard. */
record Shard(Resource resource) {
  static final String CORDON = "experimental.core.kcp.io/unschedulable";

  private static final String NAME_ANNOTATION = "core.kcp.io/shard";
  private static final String HASH_ANNOTATION = "internal.tenancy.kcp.io/shard";

  /** Blocks. None if root's shards can't be read. */
  static List<Shard> all(Addresses addresses, PlanePath near) {
    try {
      return addresses.planes().open(addresses.locate(near, Kcp.ROOT)).objects(Kcp.SHARDS).stream()
          .map(Shard::new)
          .toList();
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return List.of();
    }
  }

  /**
   * Empty for a workspace with no shard. Older releases note only a hash, for which {@code shards}
   * are asked.
   */
  static String nameFor(Resource workspace, Supplier<List<Shard>> shards) {
    var hash = workspace.annotation(HASH_ANNOTATION);
    if (!workspace.annotation(NAME_ANNOTATION).isEmpty() || hash.isEmpty()) {
      return workspace.annotation(NAME_ANNOTATION);
    }
    return Stream.concat(
            Stream.of(Kcp.ROOT), shards.get().stream().map(shard -> shard.resource.name()))
        .filter(name -> hashOf(name).equals(hash))
        .findFirst()
        .orElse("the shard with hash " + hash);
  }

  private static String hashOf(String name) {
    try {
      var digest = MessageDigest.getInstance("SHA-224").digest(name.getBytes(UTF_8));
      // kcp's base 36 writes a leading zero byte as a 0.
      return ((digest[0] == 0 ? "0" : "") + new BigInteger(1, digest).toString(36)).substring(0, 8);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Any value cordons it. */
  boolean isCordoned() {
    return resource.annotations().containsKey(CORDON);
  }

  /** Both of the other URLs default to the base URL. */
  String url(String field) {
    var own = resource.text("spec", field);
    return Words.withoutLogin(own.isEmpty() ? resource.text("spec", "baseURL") : own);
  }

  /** kcp reports no health for a shard, so one that takes workspaces is not green. */
  Readiness readiness() {
    return Conventions.of(resource)
        .filter(own -> own.health().needsAttention())
        .orElse(
            new Readiness(
                isCordoned() ? Health.paused("Cordoned") : Health.neutral("Schedulable"), ""));
  }
}
