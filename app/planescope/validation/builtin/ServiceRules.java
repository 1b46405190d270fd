package planescope.validation.builtin;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Remedy;
import planescope.validation.syntax.IpAddress;
import tools.jackson.databind.JsonNode;

/**
 * Services. The ranges of addresses and node ports are a server's own, and can't be read from it.
 */
public final class ServiceRules {
  static final Map<String, Consumer<Field>> BY_TYPE = Map.of("Service", ServiceRules::check);

  private static final String FOR_BALANCERS =
      "Only a Service of the type LoadBalancer can have this.";

  private ServiceRules() {}

  static boolean hasNodePorts(JsonNode spec) {
    return Json.text(spec, "type").matches("NodePort|LoadBalancer");
  }

  static boolean isExternal(JsonNode spec) {
    return hasNodePorts(spec)
        || (Json.text(spec, "type").equals("ClusterIP") && spec.has("externalIPs"));
  }

  /** Whether the server picks a node port for each port that has none. */
  public static boolean getsNodePorts(JsonNode spec) {
    return hasNodePorts(spec)
        && (Json.text(spec, "type").equals("NodePort")
            || Json.isTrue(spec, "allocateLoadBalancerNodePorts"));
  }

  public static boolean hasHealthCheck(JsonNode spec) {
    return Json.text(spec, "type").equals("LoadBalancer")
        && Json.text(spec, "externalTrafficPolicy").equals("Local");
  }

  private static boolean isHeadless(Field spec) {
    return spec.at("clusterIPs").texts().equals(List.of("None"));
  }

  private static void check(Field service) {
    var spec = service.at("spec");
    if (spec.at("type").is("ExternalName")) {
      Stream.of(spec.has("clusterIP") ? "clusterIP" : "clusterIPs", "ipFamilies", "ipFamilyPolicy")
          .forEach(
              name ->
                  spec.at(name)
                      .forbid("A Service of the type ExternalName has no address of its own."));
      spec.at("externalName").require("where the type is ExternalName");
      Form.DOTTED_SUBDOMAIN.check(spec.at("externalName"));
    } else {
      checkAddresses(spec);
    }
    checkPorts(spec);
    checkBalancer(service, spec);
    var annotations = service.at("metadata.annotations");
    var mode = annotations.child("service.kubernetes.io/topology-mode");
    var hints = annotations.child("service.kubernetes.io/topology-aware-hints");
    mode.refuseIf(
        mode.isSet() && hints.isSet() && !mode.is(hints.text()),
        "This must agree with the annotation " + hints.name() + ".");
  }

  private static void checkPorts(Field spec) {
    var ports = spec.at("ports").items();
    if (!isHeadless(spec) && !spec.at("type").is("ExternalName")) {
      spec.at("ports").require("unless the Service is headless or an ExternalName");
    }
    Field.requireUnique(
        ports.stream().map(port -> port.at("name")).toList(),
        Field::text,
        "An earlier port has the same name.");
    var taken = new HashSet<List<String>>();
    for (var port : ports) {
      if (ports.size() > 1) {
        port.at("name").require("where a Service has several ports");
      }
      var nodePort = port.at("nodePort");
      if (spec.at("type").is("ClusterIP")) {
        nodePort.forbid(
            "A Service of the type ClusterIP has no node ports. Set the type to NodePort.");
      } else if (nodePort.isSet()) {
        nodePort.refuseIf(
            !taken.add(List.of(nodePort.text(), port.at("protocol").text())),
            "An earlier port has the same nodePort and protocol.");
        if (hasNodePorts(spec.value())) {
          warnOfRange(nodePort);
        }
      }
    }
  }

  /** Not even the server's dry run checks this. */
  private static void warnOfRange(Field port) {
    if (port.isSet()
        && (port.number() < 30000 || port.number() > 32767)
        && port.isChanged() == port.isUpdate()) {
      port.warn(
          "The server refuses a node port outside its range, which is 30000 to 32767 unless it was changed.",
          Remedy.NONE);
    }
  }

  private static void checkAddresses(Field spec) {
    var first = spec.at("clusterIP");
    var all = spec.at("clusterIPs");
    first.refuseIf(
        isHeadless(spec) && hasNodePorts(spec.value()),
        "A Service of the type " + spec.at("type").text() + " can't be headless.");
    all.refuseIf(
        all.isSet() && !all.item(0).is(first.text()),
        "The first of these addresses must also be given as clusterIP.");
    var families = new HashSet<Integer>();
    for (int i = 0; i < all.value().size() && !isHeadless(spec); i++) {
      var address = i == 0 && first.isSet() ? first : all.item(i);
      var family = spec.at("ipFamilies").item(i);
      Form.IP.check(address);
      IpAddress.parse(address.text(), true)
          .map(IpAddress::bits)
          .ifPresent(
              bits -> {
                address.refuseIf(
                    !families.add(bits), "A Service has at most one address of each family.");
                address.refuseIf(
                    family.is(bits == 32 ? "IPv6" : "IPv4"),
                    "ipFamilies asks for an " + family.text() + " address here.");
              });
    }
    var policy = spec.at("ipFamilyPolicy");
    boolean hasTwo =
        (all.value().size() == 2 && all.isChanged() == all.isUpdate())
            || (spec.at("ipFamilies").value().size() == 2
                && spec.at("ipFamilies").isChanged() == all.isUpdate());
    policy.refuseIf(
        hasTwo
            && (policy.isSet()
                ? policy.is("SingleStack")
                : !isHeadless(spec) || spec.has("selector")),
        "Two addresses or families need PreferDualStack or RequireDualStack.");
    if (spec.before().has("clusterIP")) {
      first.lock(" once it is set");
      if (all.value().size() == all.stored().size()) {
        all.item(1).lock(" once it is set");
      }
      policy.refuseIf(
          all.value().size() < all.stored().size() && !policy.is("SingleStack"),
          "This must be SingleStack to give up the second address.");
      if (!isHeadless(spec) && spec.has("ipFamilies") && spec.before().has("ipFamilies")) {
        spec.at("ipFamilies").item(0).lock(" once it is set");
      }
    }
  }

  private static void checkBalancer(Field service, Field spec) {
    var ranges =
        service
            .at("metadata.annotations")
            .child("service.beta.kubernetes.io/load-balancer-source-ranges");
    if (!spec.at("type").is("LoadBalancer")) {
      Stream.of("loadBalancerSourceRanges", "allocateLoadBalancerNodePorts", "loadBalancerClass")
          .forEach(name -> spec.at(name).forbid(FOR_BALANCERS));
      ranges.forbid(FOR_BALANCERS);
    } else if (spec.before().at("type").is("LoadBalancer")) {
      spec.at("loadBalancerClass").lock("");
    }
    if (!spec.has("loadBalancerSourceRanges") && !ranges.text().isBlank()) {
      ranges.refuseIf(
          !Arrays.stream(ranges.text().split(",", -1)).allMatch(Form.PADDED_CIDR::fits),
          "This must be networks such as 192.0.2.0/24, separated by commas.");
    }
    if (!isExternal(spec.value())) {
      spec.at("externalTrafficPolicy")
          .forbid("Only a NodePort, a LoadBalancer or a Service with externalIPs can have this.");
    }
    var check = spec.at("healthCheckNodePort");
    if (!hasHealthCheck(spec.value())) {
      check.forbid("Only a LoadBalancer whose externalTrafficPolicy is Local can have this.");
    } else if (hasHealthCheck(spec.stored())) {
      check.lock("");
    } else {
      warnOfRange(check);
    }
  }
}
