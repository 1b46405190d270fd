package planescope.validation.builtin;

import java.util.Map;
import java.util.function.Consumer;
import planescope.model.Json;
import planescope.model.Remedy;
import planescope.validation.syntax.Cidr;

/** Ingresses and NetworkPolicies. */
final class NetworkRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of(
          "Ingress",
          NetworkRules::checkIngress,
          "HTTPIngressPath",
          NetworkRules::checkPath,
          "IngressClassParametersReference",
          parameters ->
              parameters
                  .at("namespace")
                  .requireOnly(
                      parameters.at("scope").is("Namespace"), "where the scope is Namespace"),
          "NetworkPolicyPort",
          NetworkRules::checkPort,
          "NetworkPolicyPeer",
          NetworkRules::checkPeer);

  private NetworkRules() {}

  private static void checkIngress(Field ingress) {
    var annotation = ingress.at("metadata.annotations").child("kubernetes.io/ingress.class");
    var name = ingress.at("spec.ingressClassName");
    annotation.refuseIf(
        !ingress.isUpdate() && annotation.isSet() && name.isSet() && !annotation.is(name.text()),
        "This must agree with spec.ingressClassName.");
  }

  private static void checkPath(Field entry) {
    var path = entry.at("path");
    boolean isLiteral = entry.at("pathType").is("Exact", "Prefix");
    if (isLiteral) {
      path.require("where the pathType is " + entry.at("pathType").text());
      path.refuseIf(
          path.text().matches("(?s).*(//|%2[fF]).*")
              || (path.text() + "/").matches("(?s).*/\\.\\.?/.*"),
          "The path must not contain '//', '%2f', or a part that is '.' or '..'.");
    }
    if (path.isSet() && !path.text().startsWith("/")) {
      path.refuse(
          "The path must start with a slash.", new Remedy.UseValue(Json.string("/" + path.text())));
    }
  }

  private static void checkPort(Field entry) {
    var port = entry.at("port");
    var end = entry.at("endPort");
    if (!port.value().isNumber()) {
      end.forbid("An endPort needs a port that is a number.");
    } else {
      end.refuseIf(end.isSet() && end.number() < port.number(), "endPort must be at least port.");
    }
  }

  private static void checkPeer(Field peer) {
    if (peer.has("podSelector") || peer.has("namespaceSelector")) {
      peer.at("ipBlock")
          .forbid("An ipBlock can't share an item with a selector. Make it an item of its own.");
    }
    Cidr.parse(peer.at("ipBlock.cidr").text(), true)
        .ifPresent(
            block -> {
              for (var except : peer.at("ipBlock.except").items()) {
                except.refuseIf(
                    Cidr.parse(except.text(), true)
                        // Go reads a mapped address as IPv4, and its prefix as IPv6.
                        .filter(inner -> !inner.address().isMappedV4())
                        .filter(
                            inner ->
                                !block.contains(inner.masked().address())
                                    || inner.prefixLength() <= block.prefixLength())
                        .isPresent(),
                    "This must be a smaller network inside " + block + ".");
              }
            });
  }
}
