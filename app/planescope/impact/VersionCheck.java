package planescope.impact;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.secret.Secrets;
import planescope.snapshot.Redaction;
import planescope.support.Words;
import planescope.validation.Validator;
import planescope.versions.Difference;
import planescope.versions.Pruning;
import planescope.versions.map.SchemaMap;

/** What one version of the new definition makes of an object. It can be shared between threads. */
final class VersionCheck {
  private final SchemaMap map;
  private final Optional<KindSchema> before;
  private final KindSchema after;
  private final boolean isStorage;
  private final String version;
  private final boolean mayHide;
  private final boolean mayDefault;

  /**
   * Prepares the check of objects that are in the first schema of {@code map}.
   *
   * @param before the version as it is live, whose findings are no news
   */
  VersionCheck(SchemaMap map, Optional<KindSchema> before, KindSchema after, boolean isStorage) {
    this.map = map;
    this.before = before.map(KindSchema::withPlainStatus);
    this.after = after.withPlainStatus();
    this.isStorage = isStorage;
    this.version = after.type().version();
    this.mayHide = !Pruning.losses(map.from().schema(), after.root()).isEmpty();
    this.mayDefault = map.to().all().anyMatch(field -> field.schema().defaultValue().isPresent());
  }

  boolean mayHide() {
    return mayHide;
  }

  List<Affected> of(Resource object) {
    var bare = withNameOnly(object);
    var shown = Pruning.convert(bare, version, after.root());
    var found = new ArrayList<Affected>();
    if (mayHide) {
      addHidden(bare, shown, found);
    }
    addInvalid(bare, shown, found);
    if (mayDefault && (isStorage || version.equals(object.apiVersion().version()))) {
      addDefaulted(bare, shown, found);
    }
    return found;
  }

  /** No schema can judge the rest of the metadata, and managedFields is most of an object. */
  private static Resource withNameOnly(Resource object) {
    var json = Json.object();
    object.json().properties().forEach(field -> json.set(field.getKey(), field.getValue()));
    var metadata = json.putObject("metadata");
    for (var name : List.of("name", "generateName", "namespace")) {
      object.json().path("metadata").optional(name).ifPresent(value -> metadata.set(name, value));
    }
    return new Resource(json);
  }

  private Optional<Resource> shownBefore(Resource object) {
    return before.map(schema -> Pruning.convert(object, version, schema.root()));
  }

  private void addHidden(Resource object, Resource shown, List<Affected> found) {
    var lost = Difference.between(object, shown);
    var earlier = lost.isEmpty() ? object : shownBefore(object).orElse(object);
    for (var value : lost) {
      if (!value.path().in(earlier.json()).isMissingNode()) {
        found.add(
            new Affected(Effect.HIDDEN, version, value.path(), whyHidden(value.path(), object)));
      }
    }
  }

  private String whyHidden(FieldPath path, Resource object) {
    boolean isSameVersion = version.equals(object.apiVersion().version());
    return (isSameVersion ? "The new schema of " : "")
        + version
        + " has no such field, so "
        + (isStorage || isSameVersion
            ? "the next write by any client"
            : "a write through " + version)
        + " drops the value."
        + map.translate(map.from(), path)
            .filter(there -> !there.equals(path) && after.at(there).isPresent())
            .map(there -> " It seems to belong in " + there + ".")
            .orElse("");
  }

  private void addInvalid(Resource object, Resource shown, List<Affected> found) {
    var errors = errors(after, shown, Optional.empty());
    if (errors.isEmpty()) {
      return;
    }
    var known =
        shownBefore(object)
            .map(old -> errors(before.orElseThrow(), old, Optional.empty()))
            .orElse(List.of());
    var refusals = errors(after, shown, Optional.of(shown));
    boolean holdsSecrets = Secrets.areIn(shown);
    for (var error : errors) {
      // A snapshot's stand-in for a secret says nothing about the value.
      if (known.contains(error)
          || Json.text(error.path().in(shown.json())).equals(Redaction.LEFT_OUT)) {
        continue;
      }
      var saving =
          refusals.isEmpty()
              ? " Ratcheting still lets the object be saved while this field is left alone."
              : " The object can't be saved as " + version + " until it is corrected.";
      // A message may quote any value.
      var what = holdsSecrets ? "The value is invalid." : Words.sentence(error.message());
      found.add(new Affected(Effect.INVALID, version, error.path(), what + saving));
    }
  }

  private static List<Problem> errors(
      KindSchema schema, Resource object, Optional<Resource> stored) {
    return Validator.check(schema, object, stored).stream().filter(Problem::isError).toList();
  }

  private void addDefaulted(Resource object, Resource shown, List<Affected> found) {
    var added = Difference.between(Validator.decoded(after, shown), shown);
    if (added.isEmpty()) {
      return;
    }
    var earlier =
        shownBefore(object).map(old -> Validator.decoded(before.orElseThrow(), old)).orElse(shown);
    for (var value : added) {
      var old = value.path().in(earlier.json());
      if (!old.equals(value.before())) {
        found.add(
            new Affected(
                Effect.DEFAULTED,
                version,
                value.path(),
                "The field is unset, and %s defaults it to %s%s."
                    .formatted(
                        version,
                        Json.brief(value.before()),
                        old.isMissingNode() ? "" : " instead of " + Json.brief(old))));
      }
    }
  }
}
