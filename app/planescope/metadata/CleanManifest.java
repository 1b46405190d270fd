package planescope.metadata;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.edit.ObjectText;
import planescope.edit.ServerOwned;
import planescope.kcp.Kcp;
import planescope.model.Annotations;
import planescope.model.FieldManagers;
import planescope.model.FieldPath;
import planescope.model.HiddenValue;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.PlaneObject;
import planescope.schema.KindSchema;
import planescope.support.Words;
import planescope.validation.Validator;
import planescope.versions.Corrections;
import planescope.versions.HiddenValues;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * An object as someone would write it: without its status, its defaults, and what ties it to its
 * owner or to the server.
 */
public final class CleanManifest {
  private static final Pattern OWN_ANNOTATION =
      Pattern.compile(
          "(deployment|pv|volume(\\.beta)?)\\.kubernetes\\.io/.*|kcp\\.io/cluster|deprecated\\.daemonset\\.template\\.generation");
  private static final List<String> JOB_LABELS =
      List.of(
          "controller-uid",
          "job-name",
          "batch.kubernetes.io/controller-uid",
          "batch.kubernetes.io/job-name");

  /** By kind, the fields of the spec that are allocated to one object. */
  private static final Map<KindId, List<String>> ALLOCATED =
      Map.of(
          KindId.SERVICES,
          List.of("clusterIP", "clusterIPs", "healthCheckNodePort"),
          KindId.PODS,
          List.of("nodeName", "ephemeralContainers"),
          KindId.CLAIMS,
          List.of("volumeName"),
          KindId.JOBS,
          List.of("selector", "manualSelector"),
          Kcp.WORKSPACES,
          List.of("cluster", "URL"));

  /** Each try reads the whole object, so a very large one keeps its later defaults. */
  private static final int MAX_TRIES = 600;

  private CleanManifest() {}

  /** Secret values are masked, and a mask is refused when the manifest is applied. Blocks. */
  public static String textOf(PlaneObject original, Corrections corrections) {
    var hidden =
        HiddenValues.of(original.catalog(), original.kind())
            .map(finder -> finder.following(corrections).in(original.object()))
            .orElse(HiddenValue.Findings.NONE);
    var object = HiddenValue.carriedInto(original.object(), hidden.values());
    var managers = FieldManagers.of(object);
    // The server manages nothing that it allocates, so a manager means that someone chose the
    // value.
    var json =
        withoutTies(
            original.kind().id(),
            object,
            path ->
                managers.of(path, object.json()).stream()
                    .anyMatch(manager -> manager.automation().isEmpty() || manager.isGitOps()));
    var manifest =
        original
            .catalog()
            .schema(object.apiVersion(), object.kind())
            .map(kind -> withoutDefaults(kind, json))
            .orElse(new Resource(json));
    var lost =
        hidden.values().stream()
            .filter(value -> !value.isOfStatus() && value.destination().isEmpty())
            .map(
                value ->
                    "# The hidden value of "
                        + Words.oneLine(value.name())
                        + " has no field in this version, and is left out.\n");
    return lost.collect(joining()) + ObjectText.of(manifest, false);
  }

  /** {@code isChosen} keeps a field that the server would otherwise have allocated. */
  static ObjectNode withoutTies(KindId kind, Resource object, Predicate<FieldPath> isChosen) {
    var json = ServerOwned.strip(object).copy();
    json.remove("status");
    var metadata = Json.child(json, "metadata");
    metadata.remove(List.of("generateName", "ownerReferences", "finalizers"));
    object.annotations().keySet().stream()
        .filter(
            key -> key.equals(Annotations.LAST_APPLIED) || OWN_ANNOTATION.matcher(key).matches())
        .forEach(key -> Json.child(metadata, "annotations").remove(key));
    if (json.path("spec") instanceof ObjectNode spec) {
      var path = FieldPath.ROOT.field("spec");
      // A headless Service says so in the field that otherwise holds its address.
      if (!Json.text(spec, "clusterIP").equals("None")) {
        spec.remove(
            ALLOCATED.getOrDefault(kind, List.of()).stream()
                .filter(name -> !isChosen.test(path.field(name)))
                .toList());
      }
      for (int i = 0; kind.equals(KindId.SERVICES) && i < spec.path("ports").size(); i++) {
        if (!isChosen.test(path.field("ports").index(i).field("nodePort"))) {
          spec.path("ports").path(i).asObject().remove("nodePort");
        }
      }
      if (kind.equals(KindId.JOBS)) {
        Json.child(metadata, "labels").remove(JOB_LABELS);
        Json.child(Json.child(Json.child(spec, "template"), "metadata"), "labels")
            .remove(JOB_LABELS);
      }
    }
    Stream.of("labels", "annotations")
        .filter(name -> metadata.path(name).isEmpty())
        .forEach(metadata::remove);
    return json;
  }

  /** A field goes only if the server would put it back as it is. */
  private static Resource withoutDefaults(KindSchema kind, ObjectNode json) {
    var meaning = Validator.decoded(kind, new Resource(json)).json();
    var manifest = json.deepCopy();
    strip(
        manifest,
        FieldPath.ROOT,
        kind,
        () -> Validator.decoded(kind, new Resource(manifest)).json().equals(meaning),
        new int[] {MAX_TRIES});
    return new Resource(manifest);
  }

  private static void strip(
      JsonNode value, FieldPath path, KindSchema kind, BooleanSupplier meansTheSame, int[] tries) {
    for (int i = 0; value.isArray() && i < value.size(); i++) {
      strip(value.path(i), path.index(i), kind, meansTheSame, tries);
    }
    if (!(value instanceof ObjectNode map) || kind.at(path).isEmpty()) {
      return;
    }
    var fields = new LinkedHashMap<String, JsonNode>();
    map.properties().forEach(field -> fields.put(field.getKey(), field.getValue()));
    for (var name : List.copyOf(fields.keySet())) {
      strip(map.path(name), path.field(name), kind, meansTheSame, tries);
      // Readers look for the number of replicas, whatever it is.
      if (!path.isRoot()
          && !name.equals("replicas")
          && kind.at(path).orElseThrow().properties().containsKey(name)
          && tries[0]-- > 0) {
        map.remove(name);
        if (meansTheSame.getAsBoolean()) {
          fields.remove(name);
        } else {
          map.removeAll().setAll(fields);
        }
      }
    }
  }
}
