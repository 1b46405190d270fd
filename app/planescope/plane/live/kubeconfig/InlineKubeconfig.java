package planescope.plane.live.kubeconfig;

import java.util.Set;
import planescope.model.Json;
import planescope.support.Words;
import tools.jackson.databind.node.BooleanNode;

/**
 * Reads a kubeconfig that came from a cluster. Whoever can write its Secret must not be able to run
 * a program here, read a file, or choose a proxy.
 */
public final class InlineKubeconfig {
  private static final Set<String> CLUSTER_FIELDS =
      Set.of("server", "certificate-authority-data", "tls-server-name");
  private static final Set<String> USER_FIELDS =
      Set.of("token", "client-certificate-data", "client-key-data");
  private static final Set<String> IGNORED_FIELDS = Set.of("extensions", "disable-compression");

  private InlineKubeconfig() {}

  /** Its current context, or its only one, under another name. Throws if that is not fit to use. */
  public static Context read(String name, String text) {
    var config = Kubeconfig.parse(text);
    var names = config.contextNames();
    if (config.currentContext().isEmpty() && names.size() != 1) {
      throw Section.refusal(
          "The kubeconfig has "
              + Words.count(names.size(), "context")
              + ", and names none as the current one.");
    }
    var found =
        config.context(
            config.currentContext().isEmpty() ? names.getFirst() : config.currentContext());
    var cluster = keeping(found.cluster(), CLUSTER_FIELDS);
    var user = keeping(found.user(), USER_FIELDS);
    if (!found.usesTls()) {
      throw Section.refusal("The kubeconfig's server does not use https.");
    } else if (!user.has("token") && !user.has("client-certificate-data")) {
      throw Section.refusal("The kubeconfig holds neither a token nor a client certificate.");
    }
    return new Context(name, found.server(), found.namespace(), found.userName(), cluster, user);
  }

  private static Section keeping(Section section, Set<String> accepted) {
    var kept = Json.object();
    for (var field : section.json().properties()) {
      var value = field.getValue();
      boolean isUnset =
          value.equals(BooleanNode.FALSE)
              || !section.has(field.getKey())
              || (value.isContainer() && value.isEmpty());
      if (accepted.contains(field.getKey())) {
        kept.set(field.getKey(), value);
      } else if (!isUnset && !IGNORED_FIELDS.contains(field.getKey())) {
        throw Section.refusal(
            "The kubeconfig "
                + describe(field.getKey())
                + ". From a cluster, Planescope accepts only a server with inline tokens and certificates.");
      }
    }
    return new Section(kept, section.folder());
  }

  private static String describe(String field) {
    return switch (field) {
      case "exec", "auth-provider" -> "logs in with a plugin (" + field + ")";
      case "tokenFile", "client-certificate", "client-key", "certificate-authority" ->
          "names a file on this computer (" + field + ")";
      case "proxy-url" -> "names a proxy (proxy-url)";
      default -> "sets " + Words.shorten(field, 40);
    };
  }
}
