package planescope.validation.builtin;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.model.ResourceType;

/** What kcp's admission refuses, though the schemas of its kinds allow it. */
final class KcpRules {
  private static final String GROUP = "apis.kcp.io";

  /** What every workspace serves, so that a claim on it needs no identity. */
  private static final Pattern BUILT_IN =
      Pattern.compile(
          "(namespaces|configmaps|events|resourcequotas|secrets|serviceaccounts)\\.|logicalclusters\\.core\\.kcp\\.io|[^.]*\\.apis\\.kcp\\.io"
              + "|[^.]*\\.(rbac\\.authorization|certificates|coordination|admissionregistration|events|apiextensions|authorization|authentication)\\.k8s\\.io");

  private KcpRules() {}

  static void check(ResourceType type, Field object) {
    switch (type.id().group().equals(GROUP) ? type.kind() : "") {
      case "APIBinding" -> {
        if (!type.version().equals("v1alpha1")) {
          object
              .at("spec.permissionClaims")
              .items()
              .forEach(claim -> checkSelector(claim.at("selector")));
        }
      }
      case "APIExport" -> checkExport(object.at("spec"));
      case "APIResourceSchema" -> checkSchema(object);
      default -> {}
    }
  }

  private static void checkSelector(Field selector) {
    boolean hasLabels =
        !selector.at("matchLabels").value().isEmpty()
            || !selector.at("matchExpressions").value().isEmpty();
    selector.refuseIf(
        selector.isSet() && selector.at("matchAll").isTrue() == hasLabels,
        "A claim's selector needs either matchAll: true or labels to match, and not both.");
  }

  private static String suffixOf(Field plural, Field group) {
    return "." + plural.text() + "." + (group.text().isEmpty() ? "core" : group.text());
  }

  private static void checkExport(Field spec) {
    for (var claim : spec.at("permissionClaims").items()) {
      claim.refuseIf(
          claim.at("identityHash").text().isEmpty()
              && !BUILT_IN
                  .matcher(claim.at("resource").text() + "." + claim.at("group").text())
                  .matches(),
          "A claim on a kind that is not built into kcp needs the identityHash of the APIExport that offers it.");
    }
    for (var resource : spec.at("resources").items()) {
      var suffix = suffixOf(resource.at("name"), resource.at("group"));
      resource
          .at("schema")
          .refuseIf(
              resource.has("schema") && !resource.at("schema").text().endsWith(suffix),
              "The schema's name must end in " + suffix + ".");
    }
  }

  private static void checkSchema(Field schema) {
    var spec = schema.at("spec");
    var name = schema.at("metadata.name");
    var suffix = suffixOf(spec.at("names.plural"), spec.at("group"));
    name.refuseIf(
        spec.has("names.plural")
            && !name.text().matches("[a-z]([-a-z0-9]*[a-z0-9])?" + Pattern.quote(suffix)),
        "The name must be a prefix such as v1, followed by " + suffix + ".");
    if (!spec.at("group").text().matches("|apps|batch|extensions|policy|autoscaling")) {
      Form.API_GROUP.check(spec.at("group"));
    }
    Stream.of("singular", "listKind")
        .forEach(field -> spec.at("names." + field).require("in an APIResourceSchema"));
    DefinitionRules.checkShared(schema, version -> version.at("schema"));
    spec.lock("");
  }
}
