package planescope.impact;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import planescope.secret.Secrets;
import planescope.snapshot.Redaction;
import planescope.support.Words;
import planescope.validation.Validator;
import planescope.versions.Difference;
import planescope.versions.Pruning;
import planescope.versions.map.SchemaMap;
import tools.jackson.databind.JsonNode;

/** What one version of the new definition makes of an object. It can be shared between threads. */
final class VersionCheck {
  /** Most objects agree in the few fields that a change concerns. */
  private static final int MAX_REMEMBERED = 1000;

  private final SchemaMap map;
  private final ChangedPart part;
  private final KindSchema before;
  private final KindSchema after;
  private final KindSchema whole;
  private final String version;
  private final boolean isStorage;
  private final boolean isSameVersion;
  private final boolean mayHide;
  private final Map<Resource, List<Affected>> verdicts = new ConcurrentHashMap<>();
  private final Map<FieldPath, Affected> losses = new ConcurrentHashMap<>();

  /**
   * Prepares the check of objects that come in the live version {@code from}.
   *
   * @param baseline the live schema whose findings are no news
   */
  VersionCheck(
      String from,
      SchemaMap map,
      ChangedPart part,
      JsonNode baseline,
      Definition next,
      String version) {
    var target = next.version(version).orElseThrow();
    this.map = map;
    this.part = part;
    this.version = version;
    this.whole = next.schemaEvenIfUnserved(version).orElseThrow();
    this.before = reduced(baseline);
    this.after = reduced(target.schema());
    this.isStorage = target.storage();
    this.isSameVersion = from.equals(version);
    this.mayHide = !Pruning.losses(before.root(), after.root()).isEmpty();
  }

  /** Its status counts, since a controller must be able to write that. */
  private KindSchema reduced(JsonNode schema) {
    return new KindSchema(
        whole.type(),
        Schema.of(part.schemaIn(schema)),
        false,
        false,
        Optional.empty(),
        whole.source());
  }

  boolean mayHide() {
    return mayHide;
  }

  List<Affected> of(Resource object) {
    var values = valuesOf(object);
    var shown = Pruning.convert(values, version, after.root());
    var found = new ArrayList<Affected>();
    var lost = mayHide ? Difference.between(values, shown) : List.<Difference>of();
    // What the baseline hides was hidden before.
    var earlier =
        lost.isEmpty() || isSameVersion ? values : Pruning.convert(values, version, before.root());
    for (var value : lost) {
      if (!value.path().in(earlier.json()).isMissingNode()) {
        found.add(remembered(losses, value.path(), this::hidden));
      }
    }
    found.addAll(remembered(verdicts, shown, _ -> judge(values, shown, object)));
    return found;
  }

  private static <K, V> V remembered(Map<K, V> memory, K key, Function<K, V> work) {
    if (memory.size() > MAX_REMEMBERED) {
      memory.clear();
    }
    return memory.computeIfAbsent(key, work);
  }

  /** A schema can judge no metadata but the name, and only at its root. */
  private Resource valuesOf(Resource object) {
    var json = Json.object();
    part.valuesIn(object.json())
        .properties()
        .forEach(field -> json.set(field.getKey(), field.getValue()));
    boolean judgesName = part.isWhole() || part.fields().containsKey("metadata");
    json.put("apiVersion", whole.type().apiVersion()).put("kind", whole.type().kind());
    json.putObject("metadata").put("name", judgesName ? object.name() : "any");
    return new Resource(json);
  }

  private Affected hidden(FieldPath path) {
    var message =
        (isSameVersion ? "The new schema of " : "")
            + version
            + " has no such field, so "
            + (isStorage || isSameVersion
                ? "the next write by any client"
                : "a write through " + version)
            + " drops the value."
            + map.translate(map.from(), path)
                .filter(
                    there ->
                        !there.equals(path)
                            && (whole.at(there).isPresent() || whole.keepsUnchecked(there)))
                .map(there -> " It seems to belong in " + there + ".")
                .orElse("");
    return new Affected(Effect.HIDDEN, version, path, message);
  }

  private List<Affected> judge(Resource values, Resource shown, Resource object) {
    var found = new ArrayList<Affected>();
    var errors = errors(after, shown, Optional.empty());
    if (!errors.isEmpty()) {
      errors.removeAll(
          errors(before, Pruning.convert(values, version, before.root()), Optional.empty()));
      // A snapshot's stand-in for a secret says nothing about the value.
      errors.removeIf(error -> Json.text(error.path().in(shown.json())).equals(Redaction.LEFT_OUT));
      var saving =
          errors(after, shown, Optional.of(shown)).isEmpty()
              ? " Ratcheting still lets the object be saved while this field is left alone."
              : " The object can't be saved as " + version + " until it is corrected.";
      // A message may quote any value.
      boolean holdsSecrets = Secrets.areIn(object);
      for (var error : errors) {
        var what = holdsSecrets ? "The value is invalid." : Words.sentence(error.message());
        found.add(new Affected(Effect.INVALID, version, error.path(), what + saving));
      }
    }
    if (isStorage || isSameVersion) {
      addDefaulted(values, shown, found);
    }
    return found;
  }

  private static List<Problem> errors(
      KindSchema schema, Resource object, Optional<Resource> stored) {
    return Validator.check(schema, object, stored).stream()
        .filter(Problem::isError)
        .collect(toCollection(ArrayList::new));
  }

  private void addDefaulted(Resource values, Resource shown, List<Affected> found) {
    var added = Difference.between(Validator.decoded(after, shown), shown);
    var earlier = added.isEmpty() ? shown : Validator.decoded(before, values);
    for (var value : added) {
      var old = value.path().in(earlier.json());
      if (!old.equals(value.before())) {
        var message =
            "The field is unset, and %s defaults it to %s%s."
                .formatted(
                    version,
                    Json.brief(value.before()),
                    old.isMissingNode() ? "" : " instead of " + Json.brief(old));
        found.add(new Affected(Effect.DEFAULTED, version, value.path(), message));
      }
    }
  }
}
