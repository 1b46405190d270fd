package planescope.validation.builtin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.model.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** PersistentVolumes, their claims, and StorageClasses. */
final class StorageRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of(
          "PersistentVolumeSpec", StorageRules::checkVolume,
          "PersistentVolumeClaimSpec", StorageRules::checkClaimSpec,
          "PersistentVolumeClaim", StorageRules::checkClaimUpdate,
          "StorageClass", StorageRules::checkClass);

  private static final String CLASS_ANNOTATION = "volume.beta.kubernetes.io/storage-class";
  private static final Set<String> NOT_SOURCES =
      Set.of(
          "accessModes",
          "capacity",
          "claimRef",
          "mountOptions",
          "nodeAffinity",
          "persistentVolumeReclaimPolicy",
          "storageClassName",
          "volumeAttributesClassName",
          "volumeMode");

  /** An update may replace each of these node labels by its successor. */
  private static final Map<String, String> RENAMED_LABELS =
      Map.of(
          "failure-domain.beta.kubernetes.io/zone", "topology.kubernetes.io/zone",
          "failure-domain.beta.kubernetes.io/region", "topology.kubernetes.io/region",
          "beta.kubernetes.io/os", "kubernetes.io/os",
          "beta.kubernetes.io/arch", "kubernetes.io/arch",
          "beta.kubernetes.io/instance-type", "node.kubernetes.io/instance-type");

  private StorageRules() {}

  private static void checkModes(Field modes) {
    modes.refuseIf(
        modes.texts().contains("ReadWriteOncePod") && Set.copyOf(modes.texts()).size() > 1,
        "ReadWriteOncePod can't be combined with another access mode.");
  }

  private static void checkVolume(Field spec) {
    VolumeRules.checkSource(spec, NOT_SOURCES, spec.root().at("metadata.name"));
    checkModes(spec.at("accessModes"));
    if (spec.has("local")) {
      spec.at("nodeAffinity").require("for a local volume");
    }
    var policy = spec.at("persistentVolumeReclaimPolicy");
    policy.refuseIf(
        policy.is("Recycle") && spec.at("hostPath.path").text().matches("/(/|\\./)*+\\.?"),
        "The host's root can't be recycled.");
    var attributes = spec.at("volumeAttributesClassName");
    if (attributes.isSet()) {
      Form.NOT_EMPTY.check(attributes);
      spec.at("csi").require("beside volumeAttributesClassName");
    } else {
      attributes.lock(", except that it can name another class");
    }
    if (!spec.has("csi") || !spec.before().has("csi")) {
      spec.at("csi").lock("");
    } else if (spec.before().has("csi.controllerExpandSecretRef")) {
      spec.at("csi.controllerExpandSecretRef").lock(" once it is set");
    }
    var affinity = spec.at("nodeAffinity");
    if (affinity.before().isSet()
        && !withNewLabels(affinity.value()).equals(withNewLabels(affinity.stored()))) {
      affinity.lock(" once it is set");
    }
  }

  private static JsonNode withNewLabels(JsonNode affinity) {
    var copy = affinity.deepCopy();
    for (var requirement : copy.findParents("key")) {
      var key = Json.text(requirement, "key");
      ((ObjectNode) requirement).put("key", RENAMED_LABELS.getOrDefault(key, key));
    }
    return copy;
  }

  private static void checkClaimSpec(Field spec) {
    checkModes(spec.at("accessModes"));
    Form.POSITIVE.check(spec.at("resources.requests.storage"));
    for (var source : List.of(spec.at("dataSource"), spec.at("dataSourceRef"))) {
      if (source.has("namespace")) {
        // Most servers drop such a reference whole.
        continue;
      }
      if (!source.at("apiGroup").text().isEmpty()) {
        Form.SUBDOMAIN.check(source.at("apiGroup"));
      } else if (source.has("kind")) {
        source
            .at("kind")
            .refuseIf(
                !source.at("kind").is("PersistentVolumeClaim"),
                "With no apiGroup, the source must be a PersistentVolumeClaim.");
      }
    }
    spec.at("dataSource")
        .refuseIf(
            spec.has("dataSource")
                && spec.has("dataSourceRef")
                && !spec.has("dataSourceRef.namespace")
                && !spec.at("dataSource").value().equals(spec.at("dataSourceRef").value()),
            "This must be the same as dataSourceRef.");
  }

  private static void checkClaimUpdate(Field claim) {
    if (!claim.path().isRoot() || !claim.isUpdate()) {
      return;
    }
    var spec = claim.at("spec");
    var className = spec.at("storageClassName");
    var annotation = claim.at("metadata.annotations").child(CLASS_ANNOTATION);
    boolean takesClass =
        !className.before().isSet()
            && className.isSet()
            && (!annotation.before().isSet() || className.is(annotation.before().text()));
    if (!takesClass) {
      className.lock(" once it is set");
    }
    if (!annotation.text().equals(annotation.before().text())
        && (annotation.isSet() || !takesClass)) {
      annotation.lock("");
    }
    if (spec.before().has("volumeName")) {
      spec.at("volumeName").lock(" once it is set");
    }
    var requests = spec.at("resources.requests");
    var attributes = spec.at("volumeAttributesClassName");
    if (!claim.before().at("status.phase").is("Bound")) {
      requests.lock(" until the claim is bound");
      attributes.lock(" until the claim is bound");
      return;
    }
    Stream.concat(requests.children().stream(), requests.before().children().stream())
        .filter(request -> !request.name().equals("storage"))
        .forEach(request -> requests.child(request.name()).lock(""));
    var size = requests.at("storage");
    var capacity = claim.before().at("status.capacity.storage");
    size.refuseIf(
        size.quantity()
            .filter(
                wanted ->
                    wanted.compareTo(size.before().quantity().orElse(BigDecimal.ZERO)) < 0
                        && wanted.compareTo(capacity.quantity().orElse(BigDecimal.ZERO)) <= 0)
            .isPresent(),
        "A claim can't shrink to its capacity of " + capacity.text() + " or below.");
    attributes.refuseIf(
        attributes.isChanged()
            && attributes.text().isEmpty()
            && claim.before().has("status.currentVolumeAttributesClassName"),
        "A class that is in effect can be replaced, but not removed.");
  }

  private static void checkClass(Field storageClass) {
    var parameters = storageClass.at("parameters");
    parameters.refuseIf(
        parameters.children().stream()
                .mapToLong(entry -> (entry.name() + entry.text()).getBytes(UTF_8).length)
                .sum()
            > 256 << 10,
        "The parameters may take 256 KiB in all.");
    Field.requireUnique(
        storageClass.at("allowedTopologies").items(),
        term ->
            term.at("matchLabelExpressions").items().stream()
                .map(item -> List.of(item.at("key").text(), Set.copyOf(item.at("values").texts())))
                .collect(Collectors.toSet()),
        "An earlier item has the same expressions.");
  }
}
