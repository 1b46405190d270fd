package planescope.validation.builtin;

import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;

/** A Pod, a Pod template, and what an update may do to a Pod. */
final class PodRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of(
          "Pod",
          PodRules::checkPod,
          "PodTemplateSpec",
          pod -> checkAnnotations(pod, true),
          "PodSpec",
          PodRules::checkSpec);

  private static final String MIRROR = "kubernetes.io/config.mirror";

  private PodRules() {}

  static List<Field> containersOf(Field spec) {
    return Stream.of("containers", "initContainers", "ephemeralContainers")
        .flatMap(list -> spec.child(list).items().stream())
        .toList();
  }

  static Set<String> namesOf(List<Field> items) {
    return items.stream().map(item -> item.child("name").text()).collect(Collectors.toSet());
  }

  private static void checkPod(Field pod) {
    var spec = pod.at("spec");
    checkAnnotations(pod, !pod.isUpdate());
    for (var volume : spec.at("volumes").items()) {
      var claim = pod.at("metadata.name").text() + "-" + volume.at("name").text();
      volume
          .at("name")
          .refuseIf(
              volume.has("ephemeral") && claim.length() > 253,
              "The name of this volume's claim would be longer than 253 characters.");
    }
    if (pod.isUpdate()) {
      checkUpdate(pod, spec);
    } else {
      spec.at("ephemeralContainers")
          .forbid(
              "Ephemeral containers can only be added to a running Pod, as kubectl debug does.");
      if (spec.has("schedulingGates")) {
        spec.at("nodeName").forbid("A Pod can't name its node while it has scheduling gates.");
      }
    }
  }

  private static void checkAnnotations(Field pod, boolean mustMatchFields) {
    var annotations = pod.at("metadata.annotations");
    if (annotations.child(MIRROR).isSet()) {
      pod.at("spec.nodeName").require("in a mirror Pod");
    }
    var cost = annotations.child("controller.kubernetes.io/pod-deletion-cost");
    cost.refuseIf(
        cost.isSet()
            && !(cost.text().matches("0|-\\d{1,10}|[1-9]\\d{0,9}")
                && new BigInteger(cost.text()).bitLength() < Integer.SIZE),
        "The deletion cost must be a 32-bit integer.");
    SecurityRules.checkAnnotations(pod, mustMatchFields);
  }

  private static void checkSpec(Field spec) {
    Field.requireUnique(
        containersOf(spec).stream().map(container -> container.at("name")).toList(),
        Field::text,
        "Another container has this name.");
    checkHostPorts(spec.at("containers").items(), spec.at("hostNetwork").isTrue());
    spec.at("initContainers")
        .items()
        .forEach(container -> checkHostPorts(List.of(container), false));
    if (spec.at("dnsPolicy").is("None")) {
      spec.at(spec.has("dnsConfig") ? "dnsConfig.nameservers" : "dnsConfig")
          .require("where dnsPolicy is None");
    }
    var searches = spec.at("dnsConfig.searches");
    searches.refuseIf(
        String.join(" ", searches.texts()).length() > 2048,
        "The search domains may take 2,048 characters in all.");
    ContainerRules.checkInPod(spec);
    ResourceRules.checkPod(spec);
  }

  private static void checkHostPorts(List<Field> containers, boolean isHostNetwork) {
    var seen = new HashSet<List<String>>();
    for (var port :
        containers.stream().flatMap(container -> container.at("ports").items().stream()).toList()) {
      var host = port.at("hostPort");
      if (host.isSet()) {
        host.refuseIf(
            !seen.add(List.of(host.text(), port.at("protocol").text(), port.at("hostIP").text())),
            "Another port already takes this port of the host.");
        host.refuseIf(
            isHostNetwork && host.number() != port.at("containerPort").number(),
            "On the host's network, hostPort must equal containerPort.");
      }
    }
  }

  private static void checkUpdate(Field pod, Field spec) {
    var annotations = pod.at("metadata.annotations");
    Stream.concat(annotations.children().stream(), annotations.before().children().stream())
        .map(Field::name)
        .distinct()
        .filter(key -> key.equals(MIRROR) || key.startsWith(SecurityRules.APP_ARMOR))
        .forEach(key -> annotations.child(key).lock(""));
    for (var list : List.of(spec.at("containers"), spec.at("initContainers"))) {
      list.refuseIf(
          list.value().size() != list.stored().size(),
          "An update can't add or remove a Pod's containers.");
    }
    var deadline = spec.at("activeDeadlineSeconds");
    if (deadline.before().isSet()
        && (!deadline.isSet() || deadline.number() > deadline.before().number())) {
      deadline.lock(", except that it can be shortened");
    }
    var tolerations = spec.at("tolerations");
    tolerations.refuseIf(
        !withoutSeconds(tolerations).containsAll(withoutSeconds(tolerations.before())),
        "An update can add tolerations, but of an existing one it can change only tolerationSeconds.");
    var gates = namesOf(spec.at("schedulingGates").before().items());
    spec.at("schedulingGates")
        .items()
        .forEach(
            gate ->
                gate.refuseIf(
                    !gates.contains(gate.at("name").text()),
                    "An update can remove scheduling gates, but not add one."));
    var grace = spec.at("terminationGracePeriodSeconds");
    if (grace.before().number() >= 0 || grace.number() != 1) {
      grace.lock("");
    }
    if (gates.isEmpty()) {
      spec.at("nodeSelector").lock("");
      spec.at("affinity").lock("");
    } else {
      checkNarrowing(spec);
    }
  }

  private static Set<JsonNode> withoutSeconds(Field tolerations) {
    return tolerations.items().stream()
        .<JsonNode>map(item -> new Resource(item.value()).copy().without("tolerationSeconds"))
        .collect(Collectors.toSet());
  }

  private static void checkNarrowing(Field spec) {
    var exception = ", except for additions while the Pod has scheduling gates";
    spec.at("nodeSelector")
        .before()
        .children()
        .forEach(entry -> spec.at("nodeSelector").child(entry.name()).lock(exception));
    spec.at("affinity.podAffinity").lock("");
    spec.at("affinity.podAntiAffinity").lock("");
    var terms =
        spec.at(
            "affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms");
    if (terms.before().isSet() && terms.value().size() != terms.stored().size()) {
      terms.refuse("An update can narrow these terms, but not add or remove one.");
      return;
    }
    for (var term : terms.items()) {
      if (term.stored().isObject() && term.stored().isEmpty()) {
        term.lock("");
      }
      for (var list : List.of(term.at("matchExpressions"), term.at("matchFields"))) {
        IntStream.range(0, list.stored().size()).forEach(i -> list.item(i).lock(exception));
      }
    }
  }
}
