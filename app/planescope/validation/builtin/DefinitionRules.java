package planescope.validation.builtin;

import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Remedy;
import planescope.schema.Schema;
import planescope.validation.syntax.Url;

/** CustomResourceDefinitions, and what kcp's APIResourceSchemas share with them. */
final class DefinitionRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of("CustomResourceDefinition", DefinitionRules::checkCrd);

  private DefinitionRules() {}

  private static void checkCrd(Field crd) {
    var spec = crd.at("spec");
    var name = crd.at("metadata.name");
    var wanted = spec.at("names.plural").text() + "." + spec.at("group").text();
    if (!name.is(wanted) && spec.has("names.plural") && spec.has("group")) {
      name.refuse(
          "The name must be " + wanted + ", the plural and the group.",
          new Remedy.UseValue(Json.string(wanted)));
    }
    var keeps = spec.at("preserveUnknownFields");
    keeps.refuseIf(
        keeps.isTrue() && !keeps.before().isTrue(),
        "This can't be true. Set x-kubernetes-preserve-unknown-fields in the schema instead.");
    checkShared(crd, version -> version.at("schema.openAPIV3Schema"));
    checkConversion(spec.at("conversion"));
    // A definition from files has no status, but its storage version is stored by definition.
    var stored =
        crd.before().has("status.storedVersions")
            ? crd.before().at("status.storedVersions").texts()
            : spec.before().at("versions").items().stream()
                .filter(version -> version.at("storage").isTrue())
                .map(version -> version.at("name").text())
                .toList();
    var names = PodRules.namesOf(spec.at("versions").items());
    for (var version : stored) {
      spec.at("versions")
          .refuseIf(
              !names.contains(version),
              version
                  + " is in status.storedVersions, so it must stay in spec.versions. Migrate the stored objects first.");
    }
  }

  static void checkShared(Field definition, Function<Field, Field> schemaOf) {
    var spec = definition.at("spec");
    var versions = spec.at("versions");
    long storage =
        versions.items().stream().filter(version -> version.at("storage").isTrue()).count();
    versions.refuseIf(
        versions.isSet() && storage != 1,
        "Exactly one version must have storage: true, and " + storage + " do.");
    var listKind = spec.at("names.listKind");
    listKind.refuseIf(
        listKind.is(spec.at("names.kind").text()), "The listKind must differ from the kind.");
    checkApproval(definition, spec.at("group"));
    var unchanged =
        versions.before().items().stream()
            .map(version -> schemaOf.apply(version).value())
            .collect(Collectors.toSet());
    for (var version : versions.items()) {
      if (!version.at("deprecated").isTrue()) {
        version
            .at("deprecationWarning")
            .forbid("Only a version with deprecated: true can have a warning.");
      }
      var schema = schemaOf.apply(version);
      // What is stored passed the checks of its day, and a large schema takes long to compile.
      if (schema.value().isObject() && !unchanged.contains(schema.value())) {
        StructuralSchema.check(schema, version.has("subresources.status"));
      }
      for (var field : version.at("selectableFields").items()) {
        var path = field.at("jsonPath");
        var type =
            StructuralSchema.follow(Schema.of(schema.value()), path.text())
                .map(Schema::type)
                .orElse("");
        path.refuseIf(
            path.isSet()
                && (path.text().contains("[")
                    || path.text().matches("\\.metadata(\\..*)?")
                    || !type.matches("string|integer|boolean")),
            "This must be a path such as .spec.colour, to a string, an integer or a boolean outside metadata.");
      }
    }
  }

  private static void checkApproval(Field definition, Field group) {
    var approval = definition.at("metadata.annotations").child("api-approved.kubernetes.io");
    boolean isGiven =
        approval.text().startsWith("unapproved")
            || Url.parse(approval.text())
                .filter(url -> !url.scheme().isEmpty() && !url.host().isEmpty())
                .isPresent();
    group.refuseIf(
        !isGiven && group.text().matches("(.*\\.)?(k8s|kubernetes)\\.io"),
        "A group under k8s.io or kubernetes.io needs the annotation "
            + approval.name()
            + ", with the URL of its approval or a text that starts with \"unapproved\".");
  }

  private static void checkConversion(Field conversion) {
    boolean isWebhook = conversion.at("strategy").is("Webhook");
    if (isWebhook && !conversion.has("webhook")) {
      conversion.at("webhook").require("where the strategy is Webhook");
      return;
    }
    Stream.of("clientConfig", "conversionReviewVersions")
        .forEach(
            name ->
                conversion
                    .at("webhook." + name)
                    .requireOnly(isWebhook, "where the strategy is Webhook"));
    WebhookRules.checkVersions(conversion.at("webhook.conversionReviewVersions"));
  }
}
