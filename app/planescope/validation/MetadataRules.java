package planescope.validation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.schema.CommonFields;
import planescope.schema.Schema;
import planescope.support.Words;
import planescope.validation.syntax.Names;
import tools.jackson.databind.JsonNode;

/** The rules for names, labels, annotations, owners and finalizers. */
record MetadataRules(JsonNode metadata, FieldPath path, Findings findings) {
  private static final int MAX_ANNOTATION_BYTES = 256 << 10;

  /** An object inside another, whose name may be anything that fits in a URL. */
  static void checkEmbedded(JsonNode object, FieldPath path, Findings findings) {
    for (var name : List.of("apiVersion", "kind")) {
      var value = object.path(name);
      if (value.isMissingNode()) {
        findings.blocking(Keywords.missing(path.field(name), Schema.ANY));
      } else if (!value.isString() || value.stringValue().isEmpty()) {
        findings.error(path.field(name), "This must be text, and not empty.");
      } else if (name.equals("apiVersion")
          ? value.stringValue().matches("(?s).*/.*/.*")
          : !Names.DNS_1035_LABEL.check(value.stringValue().toLowerCase(Locale.ROOT)).isEmpty()) {
        findings.error(
            path.field(name),
            Json.brief(value)
                + " can't be "
                + (name.equals("kind") ? "a kind." : "an apiVersion."));
      }
    }
    var rules = new MetadataRules(object.path("metadata"), path.field("metadata"), findings);
    if (object.has("metadata")
        && rules.check(Names.PATH_SEGMENT, true)
        && rules.metadata().path("generation").asLong(0) < 0) {
      findings.error(rules.path().field("generation"), "This must not be negative.");
    }
  }

  /** Returns false if the metadata has the wrong shape to be looked at further. */
  boolean check(Names nameForm, boolean namespaced) {
    var shape = new Findings();
    new Keywords(true).check(CommonFields.METADATA, metadata, path, Optional.empty(), shape);
    findings.addAll(shape);
    if (!metadata.isObject()) {
      return false;
    }
    checkText("name", nameForm::check);
    checkText("generateName", nameForm::checkPrefix);
    checkText("namespace", name -> namespaced ? Names.LABEL.check(name) : List.of());
    checkLabels();
    checkAnnotations();
    checkOwners();
    checkFinalizers();
    return true;
  }

  /** What an update may not do to the metadata of {@code old}. */
  void checkUpdate(Resource old) {
    var uid = Json.text(metadata, "uid");
    if (!uid.isEmpty() && !old.uid().isEmpty() && !uid.equals(old.uid())) {
      findings.error(
          path.field("uid"), "The UID is immutable, and this value differs from the stored UID.");
    }
    if (!old.isTerminating() && metadata.has("deletionTimestamp")) {
      findings.error(path.field("deletionTimestamp"), "Only a delete request can set this field.");
    } else if (old.isTerminating()
        && !old.finalizers().containsAll(Json.texts(metadata, "finalizers"))) {
      findings.error(
          path.field("finalizers"), "No finalizer can be added while the object is being deleted.");
    }
  }

  private void checkText(String field, Function<String, List<String>> faults) {
    var value = metadata.path(field);
    if (value.isString() && !value.stringValue().isEmpty()) {
      report(
          path.field(field), value.stringValue(), faults.apply(value.stringValue()), Remedy.NONE);
    }
  }

  private void report(FieldPath at, String text, List<String> faults, Remedy remedy) {
    faults.forEach(
        fault ->
            findings.add(
                Problem.error(at, Json.brief(Json.string(text)) + " " + fault + ".").with(remedy)));
  }

  private void checkLabels() {
    metadata
        .path("labels")
        .properties()
        .forEach(
            label -> {
              var at = path.field("labels").key(label.getKey());
              report(
                  at,
                  label.getKey(),
                  Names.checkQualified(label.getKey()),
                  new Remedy.ChangeKey(Optional.empty()));
              if (label.getValue().isString()) {
                report(
                    at,
                    label.getValue().stringValue(),
                    Names.LABEL_VALUE.check(label.getValue().stringValue()),
                    Remedy.NONE);
              }
            });
  }

  private void checkAnnotations() {
    long bytes = 0;
    for (var annotation : Json.textMap(metadata, "annotations").entrySet()) {
      var key = annotation.getKey();
      report(
          path.field("annotations").key(key),
          key,
          Names.checkQualified(key.toLowerCase(Locale.ROOT)),
          new Remedy.ChangeKey(Optional.empty()));
      bytes += (key + annotation.getValue()).getBytes(UTF_8).length;
    }
    if (bytes > MAX_ANNOTATION_BYTES) {
      findings.blocking(
          Problem.error(
              path.field("annotations"),
              "Annotations take "
                  + Words.count(bytes, "byte")
                  + "; at most "
                  + Words.number(MAX_ANNOTATION_BYTES)
                  + " are allowed."));
    }
  }

  private void checkOwners() {
    var owners = Json.items(metadata, "ownerReferences");
    var at = path.field("ownerReferences");
    for (int i = 0; i < owners.size(); i++) {
      var owner = owners.get(i);
      for (var field : List.of("apiVersion", "kind", "name", "uid")) {
        var value = owner.path(field);
        if (value.isString()
            && !value
                .stringValue()
                .matches(field.equals("apiVersion") ? "([^/]*/)?[^/]+" : "(?s).+")) {
          findings.error(at.index(i).field(field), "This must name the owner's " + field + ".");
        }
      }
      if (Json.text(owner, "apiVersion").equals("v1") && Json.text(owner, "kind").equals("Event")) {
        findings.error(at.index(i), "An Event can't be an owner.");
      }
    }
    // The server first drops entries that are wholly the same.
    if (owners.stream().distinct().filter(owner -> Json.isTrue(owner, "controller")).count() > 1) {
      findings.error(at, "Only one owner can be the controller.");
    }
  }

  private void checkFinalizers() {
    var finalizers = Json.texts(metadata, "finalizers");
    IntStream.range(0, finalizers.size())
        .forEach(
            i ->
                report(
                    path.field("finalizers").index(i),
                    finalizers.get(i),
                    Names.checkQualified(finalizers.get(i)),
                    Remedy.NONE));
    if (finalizers.containsAll(List.of("orphan", "foregroundDeletion"))) {
      findings.error(path.field("finalizers"), "orphan and foregroundDeletion can't both be set.");
    }
  }

  /** Most built-in kinds ask this too. */
  void checkFinalizerDomains() {
    var finalizers = Json.texts(metadata, "finalizers");
    for (int i = 0; i < finalizers.size(); i++) {
      if (!finalizers.get(i).matches("(?s).*/.*|kubernetes|orphan|foregroundDeletion")) {
        findings.error(
            path.field("finalizers").index(i),
            "A finalizer's name needs a domain, as example.com/cleanup has.");
      }
    }
  }
}
