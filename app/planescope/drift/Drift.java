package planescope.drift;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.action.Concurrently;
import planescope.apply.ManifestSet;
import planescope.model.ObjectName;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.schema.KindSchema;
import planescope.snapshot.Redaction;
import planescope.support.Words;

/** The objects of some files that a plane lacks or holds otherwise. It only reads. */
public record Drift(
    int compared,
    List<Change> changes,
    List<ManifestSet.Note> unread,
    List<ManifestSet.Note> skipped) {
  private static final int AT_ONCE = 8;

  /** {@code fields} is empty for an object that is missing. */
  public record Change(ManifestSet.Manifest manifest, ObjectName name, List<DriftedField> fields) {
    public boolean isMissing() {
      return fields.isEmpty();
    }
  }

  private sealed interface Outcome {
    /** {@code isWhole} is false if a snapshot left out some of the values. */
    record Compared(Optional<Change> change, boolean isWhole) implements Outcome {}

    record Unread(String why) implements Outcome {}
  }

  /** Blocks. {@code namespace} is for the objects that name none. */
  public static Drift of(Catalog catalog, ManifestSet files, String namespace) {
    var changes = new ArrayList<Change>();
    var unread = new ArrayList<>(files.unread());
    var skipped = new ArrayList<>(files.skipped());
    int compared = 0;
    // A plane that does not answer is one failure, and not one for each object.
    catalog.awaitRecent();
    try (var _ = catalog.remember()) {
      var outcomes =
          Concurrently.map(
              files.manifests(),
              AT_ONCE,
              manifest -> compare(catalog, manifest, namespace),
              _ -> {});
      for (int i = 0; i < outcomes.size(); i++) {
        var manifest = files.manifests().get(i);
        var about = (manifest.object().kind() + " " + manifest.object().objectName()).strip();
        switch (outcomes.get(i)) {
          case Outcome.Unread(var why) ->
              unread.add(
                  new ManifestSet.Note(
                      manifest.file(), (about.isEmpty() ? "" : about + ": ") + why));
          case Outcome.Compared(var change, boolean isWhole) -> {
            compared++;
            change.ifPresent(changes::add);
            if (!isWhole) {
              skipped.add(
                  new ManifestSet.Note(
                      manifest.file(),
                      about
                          + ": The snapshot leaves out some of its values, which are not compared."));
            }
          }
        }
      }
    }
    return new Drift(compared, changes, unread, skipped);
  }

  private static Outcome compare(Catalog catalog, ManifestSet.Manifest manifest, String namespace) {
    var object = manifest.object();
    var fault =
        manifest
            .fault()
            .or(
                () ->
                    Optional.of("It needs an apiVersion, a kind and a name to be compared.")
                        .filter(
                            _ ->
                                Stream.of(object.text("apiVersion"), object.kind(), object.name())
                                    .anyMatch(String::isEmpty)));
    if (fault.isPresent()) {
      return new Outcome.Unread(fault.get());
    }
    try {
      var version = object.apiVersion();
      var kind = catalog.served(version.group(), object.kind()).orElse(null);
      var name =
          new ObjectName(
              kind == null
                  ? object.namespace()
                  : !kind.namespaced()
                      ? ""
                      : object.namespace().isEmpty() ? namespace : object.namespace(),
              object.name());
      var snapshot = catalog.plane().capture();
      if (snapshot
          .filter(
              info ->
                  kind == null
                      || (kind.namespaced()
                          && !info.namespaces().isEmpty()
                          && !info.namespaces().contains(name.namespace())))
          .isPresent()) {
        return new Outcome.Unread("The snapshot does not cover it.");
      } else if (kind != null && !kind.versions().contains(version.version())) {
        return new Outcome.Unread(
            "The plane does not have it as "
                + version
                + ", but as "
                + Words.either(kind.versions())
                + ".");
      }
      var live =
          kind == null ? null : catalog.plane().find(kind.in(version.version()), name).orElse(null);
      if (kind == null || live == null) {
        return new Outcome.Compared(Optional.of(new Change(manifest, name, List.of())), true);
      }
      var whole = FieldComparison.asStored(object);
      var wanted = snapshot.map(info -> new Redaction(info.blanksConfig()).of(whole)).orElse(whole);
      var schema = catalog.schema(version, object.kind());
      var fields =
          FieldComparison.between(
              wanted, live, schema, schema.map(KindSchema::hasStatusSubresource).orElse(true));
      return new Outcome.Compared(
          Optional.of(new Change(manifest, name, fields)).filter(_ -> !fields.isEmpty()),
          wanted.json().equals(whole.json()));
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return new Outcome.Unread(e.getMessage());
    }
  }
}
