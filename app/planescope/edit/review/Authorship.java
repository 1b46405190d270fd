package planescope.edit.review;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import planescope.edit.ServerOwned;
import planescope.model.FieldPath;
import planescope.model.Resource;
import planescope.schema.Schema;
import planescope.secret.Secrets;

/** Tells the changes that the server makes to a write from those that the user asked for. */
final class Authorship {
  /** For copies that were not made by one write. */
  static final Authorship UNKNOWN = new Authorship(Set.of(), Optional.empty());

  private final Set<List<String>> setByServer;
  private final Optional<Set<List<String>>> changedByUser;

  private Authorship(Set<List<String>> setByServer, Optional<Set<List<String>>> changedByUser) {
    this.setByServer = setByServer;
    this.changedByUser = changedByUser;
  }

  static Authorship of(Schema schema, Optional<Resource> stored, Resource sent, Resource result) {
    var asked = ServerOwned.strip(withStringDataEncoded(sent)).json();
    var byServer = new HashSet<List<String>>();
    for (var change : FieldChange.between(schema, asked, ServerOwned.strip(result).json())) {
      if (!change.after().isMissingNode() && !change.isReordering()) {
        byServer.add(change.to().names());
        // A map is split into its fields, but the line that opens it is the server's too.
        for (var above = change.label().parent();
            !above.isRoot()
                && above.names().equals(change.to().names().subList(0, above.steps().size()))
                && above.in(asked).isMissingNode();
            above = above.parent()) {
          byServer.add(above.names());
        }
      }
    }
    var byUser = new HashSet<List<String>>();
    for (var change :
        FieldChange.between(schema, stored.map(ServerOwned::strip).orElse(result).json(), asked)) {
      if (!change.before().isMissingNode()) {
        byUser.add(change.from().names());
      }
    }
    return new Authorship(byServer, Optional.of(byUser));
  }

  /** As the server does, in pkg/apis/core/v1/conversion.go. */
  private static Resource withStringDataEncoded(Resource sent) {
    if (!Secrets.isSecret(sent) || !sent.json().has("stringData")) {
      return sent;
    }
    var json = sent.copy();
    Secrets.encodeStringData(json);
    return new Resource(json);
  }

  /** {@code path} is in the result. */
  boolean isSetByServer(FieldPath path) {
    return isAtOrBelow(path, setByServer);
  }

  /** {@code path} is in the stored object, and its value is not in the result. */
  boolean isDroppedByServer(FieldPath path) {
    return changedByUser.filter(paths -> !isAtOrBelow(path, paths)).isPresent();
  }

  /** {@code path} is in the stored object. */
  boolean isChangedByUser(FieldPath path) {
    return changedByUser.filter(paths -> paths.contains(path.names())).isPresent();
  }

  static boolean isAtOrBelow(FieldPath path, Set<List<String>> places) {
    var names = path.names();
    return IntStream.rangeClosed(1, names.size())
        .anyMatch(depth -> places.contains(names.subList(0, depth)));
  }
}
