package planescope.changes;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import planescope.edit.ServerOwned;
import planescope.model.FieldManagers;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.ObjectRef;
import planescope.plane.Route;

/**
 * The versions of objects that this run has seen. It is bounded, and only in memory. Any thread may
 * use it.
 */
public final class ObjectHistory {
  public static final int MAX_VERSIONS = 20;
  private static final long MAX_CHARACTERS = 16_000_000;

  /** What each version takes besides its text, so that many small ones are bounded too. */
  private static final int OVERHEAD = 400;

  /** One version, kept as text, which takes a fraction of a tree's room. */
  public static final class Version {
    private final String resourceVersion;
    private final Instant seen;
    private final String manager;
    private final String text;
    private final int substance;
    private final boolean isStatusOnly;

    private Version(Resource object, Optional<Version> previous) {
      var json = object.copy();
      Json.child(json, "metadata").remove("managedFields");
      this.resourceVersion = object.resourceVersion();
      this.seen = Instant.now();
      this.text = json.toString();
      this.substance = Objects.hash(object.uid(), ServerOwned.substance(new Resource(json)));
      this.isStatusOnly =
          previous
              .filter(
                  other ->
                      other.substance == substance
                          && !ServerOwned.differInSubstance(other.object(), object))
              .isPresent();
      this.manager =
          FieldManagers.of(object).managers().stream()
              .filter(
                  each ->
                      each.since().isPresent()
                          && each.subresource().equals("status") == isStatusOnly)
              .max(Comparator.comparing(each -> each.since().orElseThrow()))
              .map(FieldManagers.Manager::name)
              .orElse("");
    }

    public Resource object() {
      return new Resource(Json.parse(text));
    }

    public String resourceVersion() {
      return resourceVersion;
    }

    public Instant seen() {
      return seen;
    }

    /** The manager that had written last; may be empty. */
    public String manager() {
      return manager;
    }

    /** Whether it differs from the version before in its status alone. */
    public boolean isStatusOnly() {
      return isStatusOnly;
    }
  }

  /** The object that was used longest ago comes first. */
  private final Map<ObjectRef, List<Version>> versions = new LinkedHashMap<>(16, 0.75f, true);

  private long characters;

  /** For the objects of a list, which must not push out what has changed or was looked at. */
  public synchronized void noteIfRoom(ObjectRef ref, Resource object) {
    if (characters < MAX_CHARACTERS / 2 || versions.containsKey(ref)) {
      note(ref, object);
    }
  }

  public synchronized void note(ObjectRef ref, Resource object) {
    var known = versions.computeIfAbsent(ref, _ -> new ArrayList<>());
    var last = known.isEmpty() ? Optional.<Version>empty() : Optional.of(known.getLast());
    // Two watches may bring the same versions, one behind the other.
    if (last.filter(
            other ->
                other.resourceVersion.equals(object.resourceVersion())
                    || Route.isOlder(object.resourceVersion(), other.resourceVersion))
        .isPresent()) {
      return;
    }
    known.add(new Version(object, last));
    characters += sizeOf(known.getLast());
    if (known.size() > MAX_VERSIONS) {
      // A busy status must not push out the changes to the spec.
      var dropped =
          known.subList(0, known.size() - 2).stream()
              .filter(Version::isStatusOnly)
              .findFirst()
              .orElse(known.getFirst());
      known.remove(dropped);
      characters -= sizeOf(dropped);
    }
    for (var oldest = versions.values().iterator(); characters > MAX_CHARACTERS; oldest.remove()) {
      characters -= oldest.next().stream().mapToLong(ObjectHistory::sizeOf).sum();
    }
  }

  private static long sizeOf(Version version) {
    return version.text.length() + (long) OVERHEAD;
  }

  /** The oldest first. */
  public synchronized List<Version> of(ObjectRef ref) {
    return List.copyOf(versions.getOrDefault(ref, List.of()));
  }
}
