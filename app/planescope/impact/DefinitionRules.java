package planescope.impact;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import planescope.model.Json;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.versions.map.Field;

/**
 * The reasons for which a server refuses a definition, after apiextensions' validation.go. Rules
 * are not compiled, and nor is their cost estimated.
 */
final class DefinitionRules {
  private final Definition next;
  private final List<String> problems = new ArrayList<>();

  private DefinitionRules(Definition next) {
    this.next = next;
  }

  /** What is wrong with it on any server. */
  static List<String> check(Definition next) {
    var rules = new DefinitionRules(next);
    rules.checkNames();
    next.versions().forEach(rules::checkVersion);
    return rules.problems;
  }

  static List<String> checkUpdate(Definition live, Definition next) {
    var problems = new ArrayList<String>();
    if (!live.isCrd() || !next.isCrd()) {
      return problems;
    }
    // A definition from files has no status, but its storage version is stored by definition.
    var stored =
        live.storedVersions().isEmpty()
            ? live.storageVersion().stream().toList()
            : live.storedVersions();
    for (var version : stored) {
      if (next.version(version).isEmpty()) {
        problems.add(
            version
                + " is in status.storedVersions, so it must stay in spec.versions. Migrate the stored objects first.");
      }
    }
    if (live.kind().namespaced() != next.kind().namespaced()) {
      problems.add(
          "spec.scope is immutable (stored: " + live.resource().text("spec", "scope") + ").");
    }
    if (!live.kind().name().equals(next.kind().name())) {
      problems.add("spec.names.kind is immutable (stored: " + live.kind().name() + ").");
    }
    return problems;
  }

  private void checkNames() {
    var id = next.kind().id();
    if (next.isCrd() && !next.name().equals(id.toString())) {
      problems.add("metadata.name must be " + id + ", the plural and the group.");
    }
    if (!Set.of("Namespaced", "Cluster").contains(next.resource().text("spec", "scope"))) {
      problems.add("spec.scope must be Namespaced or Cluster.");
    }
    long storage = next.versions().stream().filter(Definition.Version::storage).count();
    if (storage != 1) {
      problems.add("Exactly one version must have storage: true, and " + storage + " do.");
    }
    if (next.versions().stream().map(Definition.Version::name).distinct().count()
        < next.versions().size()) {
      problems.add("Each entry of spec.versions must have a name of its own.");
    }
    if (next.isCrd()
        && next.usesWebhook()
        && !Json.at(next.resource().json(), "spec", "conversion", "webhook").has("clientConfig")) {
      problems.add("The conversion strategy Webhook needs spec.conversion.webhook.clientConfig.");
    }
  }

  private void checkVersion(Definition.Version version) {
    var schema = next.schemaEvenIfUnserved(version.name());
    if (schema.isEmpty()) {
      problems.add(version.name() + " has no schema.");
      return;
    }
    Field.treeOf(schema.get().root()).all().forEach(field -> checkField(field, schema.get()));
  }

  private void checkField(Field field, KindSchema kind) {
    var schema = field.schema();
    var where =
        (field.path().isEmpty() ? "The root" : field.path()) + " in " + kind.type().version();
    if (schema.type().isEmpty() && !schema.isIntOrString() && !schema.keepsUnknownFields()) {
      problems.add(where + " needs a type.");
    } else if (schema.type().equals("array") && schema.items().isEmpty()) {
      problems.add(where + " is a list, and needs a schema for its items.");
    } else if (schema.values().isPresent() && !schema.properties().isEmpty()) {
      problems.add(where + " can't have both properties and additionalProperties.");
    }
    var value = schema.defaultValue();
    if (value.isPresent()
        && !schema.allowedValues().isEmpty()
        && !schema.allowedValues().contains(value.get())) {
      problems.add(
          where + " defaults to " + Json.brief(value.get()) + ", which its enum does not allow.");
    }
  }
}
