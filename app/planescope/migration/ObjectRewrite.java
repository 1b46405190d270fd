package planescope.migration;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.edit.ServerOwned;
import planescope.edit.WritePath;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.PlaneWriter;
import planescope.plane.Write;
import planescope.snapshot.Redaction;
import planescope.versions.Difference;
import planescope.versions.LostValues;
import planescope.versions.map.Basis;

/** Rewrites one object in the storage version: dry run, write, and read back. It blocks. */
record ObjectRewrite(
    MigrationState state, ValueSources sources, WritePath writes, PlaneWriter writer) {
  private static final int MAX_TRIES = 10;
  private static final Duration REST = Duration.ofMillis(200);

  /** How it ended. */
  sealed interface Result {}

  /** {@code fromBackup} is true if another client's write had dropped a value that is back now. */
  record Done(boolean fromBackup) implements Result {}

  record Gone() implements Result {}

  /** {@code losesValues} is true if accepting the loss would let it be rewritten. */
  record Failed(String why, boolean losesValues) implements Result {}

  private record Overtaken() implements Result {}

  /** Throws a {@link PlaneException} that would meet every other object too. */
  Result run(ObjectName name, String uid, boolean acceptsLoss) {
    var seen = new HashMap<String, Resource>();

    for (int tries = 0; tries < MAX_TRIES; tries++) {
      try {
        var result = tryOnce(name, uid, acceptsLoss, seen);
        if (!(result instanceof Overtaken)) {
          return result;
        }
      } catch (PlaneException e) {
        switch (e.reason()) {
          case CONFLICT, NOT_FOUND -> {}
          case INVALID, FORBIDDEN -> {
            return new Failed(
                "The server refuses the write. " + new Redaction(false).of(e.getMessage()), false);
          }
          // A write that got no answer carried a resourceVersion, so it can't land twice.
          case UNAVAILABLE, NO_ANSWER -> {
            if (tries == MAX_TRIES - 1) {
              throw e;
            }
            rest(Collections.max(List.of(e.retryAfter(), REST.multipliedBy(tries + 1L))));
          }
          default -> throw e;
        }
      }
    }
    return new Failed("The object changes faster than it can be rewritten.", false);
  }

  static void rest(Duration time) {
    try {
      Thread.sleep(time);
    } catch (InterruptedException _) {
      throw PlaneException.cancelled();
    }
  }

  private Result tryOnce(
      ObjectName name, String uid, boolean acceptsLoss, Map<String, Resource> seen) {
    var type = sources.target().type();
    var current =
        state.plane().find(type, name).filter(object -> object.uid().equals(uid)).orElse(null);
    if (current == null) {
      // A version that is no longer served answers 404 too, and the final list would show that.
      return new Gone();
    }

    var earlier = new HashMap<String, Resource>();
    for (var version : sources.maps().keySet()) {
      if (state.versions().served().contains(version)) {
        var copy = state.plane().get(state.versions().kind().in(version), name);
        if (!copy.resourceVersion().equals(current.resourceVersion())) {
          return new Overtaken();
        }
        earlier.put(version, copy);
      }
    }
    var carry = sources.carry(current, earlier, seen);
    boolean wasHidden = earlier.values().stream().anyMatch(carry::hidesValues);
    if (wasHidden) {
      seen.putAll(earlier);
    }
    var losses = new ArrayList<>(carry.homeless());
    losses.addAll(carry.obstacles());
    losses.addAll(lostByConverter(earlier, current));
    if (!losses.isEmpty() && !acceptsLoss) {
      return new Failed(String.join(" ", losses), true);
    }
    var wanted = carry.result();
    var owners = new FieldOwners(current, sources.maps());
    var dropped = missing(wanted, write(wanted, current, owners, true), carry);
    if (!dropped.isEmpty() && !acceptsLoss) {
      return new Failed(
          "The dry run shows that the server would drop or change "
              + Difference.named(dropped)
              + ".",
          true);
    }
    var written = write(wanted, current, owners, false);
    if (owners.movesAppliedField() && !carry.placed().isEmpty()) {
      written = writes.rewrite(writer, new Write.Replace(type, owners.into(written)), false);
    }
    var lost = readBack(wanted, written, earlier, carry);
    if (lost.isEmpty()) {
      return new Overtaken();
    }
    return lost.get().isEmpty() || acceptsLoss
        ? new Done(!wasHidden && seen.isEmpty() && !carry.placed().isEmpty())
        : new Failed(
            "After the write, the object lacks "
                + Difference.named(lost.get())
                + ". The backup has those values.",
            true);
  }

  /** Where the server converts, the old version shows what its converter passes over. */
  private List<String> lostByConverter(Map<String, Resource> earlier, Resource current) {
    var losses = new ArrayList<String>();
    if (!state.movesValues()) {
      earlier.forEach(
          (version, copy) -> {
            var map = requireNonNull(sources.maps().get(version));
            for (var lost : LostValues.missing(copy, current, map)) {
              if (!map.whyDropped(map.fieldAt(lost.path())).equals(Optional.of(Basis.CHOSEN))) {
                losses.add(
                    "The server's conversion to "
                        + state.storage()
                        + " drops "
                        + lost.path()
                        + ".");
              }
            }
          });
    }
    return losses;
  }

  /** A status subresource takes a write of its own, where the status gains a value. */
  private Resource write(Resource wanted, Resource current, FieldOwners owners, boolean dryRun) {
    var type = sources.target().type();
    var written =
        writes.rewrite(
            writer,
            new Write.Replace(type, owners.into(ServerOwned.copyInto(wanted, current))),
            dryRun);
    if (!sources.target().hasStatusSubresource()
        || wanted.json().path("status").equals(current.json().path("status"))) {
      return written;
    }
    var status = ServerOwned.copyInto(written.withStatusOf(wanted), dryRun ? current : written);
    var withStatus = writes.rewrite(writer, new Write.Status(type, status), dryRun);
    return dryRun ? written.withStatusOf(withStatus) : withStatus;
  }

  /** Empty if someone has written the object since, so that it must be looked at again. */
  private Optional<List<Difference>> readBack(
      Resource wanted, Resource written, Map<String, Resource> earlier, Carry carry) {
    var now = state.plane().get(sources.target().type(), wanted.objectName());
    var lost = new ArrayList<>(missing(wanted, now, carry));
    if (!lost.isEmpty() && missing(wanted, written, carry).isEmpty()) {
      return Optional.empty();
    }
    for (var before : state.movesValues() ? List.<Resource>of() : earlier.values()) {
      var version = before.apiVersion().version();
      var map = requireNonNull(sources.maps().get(version));
      var after = state.plane().get(state.versions().kind().in(version), wanted.objectName());
      if (after.resourceVersion().equals(written.resourceVersion())) {
        Difference.between(before, after).stream()
            .filter(
                value ->
                    LostValues.isGone(value) && map.whyDropped(map.fieldAt(value.path())).isEmpty())
            .forEach(lost::add);
      }
    }
    return Optional.of(lost);
  }

  /** An admission webhook may change other values, as it would on any write. */
  private static List<Difference> missing(Resource wanted, Resource result, Carry carry) {
    return Difference.between(wanted, result).stream()
        .filter(value -> value.isLoss() || carry.placed().contains(value.path()))
        .toList();
  }
}
