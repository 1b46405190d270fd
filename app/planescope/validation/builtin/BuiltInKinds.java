package planescope.validation.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Runs the rules of a built-in kind: those of its schema's own keywords, and those in Java. */
public final class BuiltInKinds {
  /** The checks of a value against a schema, which a definition needs for what it holds. */
  public interface Values {
    /** What a custom resource with this value would be told. */
    List<Problem> checkCustom(Schema schema, JsonNode value, FieldPath path);

    /** What Go's JSON decoder would refuse. */
    List<Problem> checkTypes(Schema schema, JsonNode value, FieldPath path);
  }

  private static final Map<String, Consumer<Field>> BY_GO_TYPE =
      Stream.of(
              PodRules.BY_TYPE,
              ContainerRules.BY_TYPE,
              SecurityRules.BY_TYPE,
              SchedulingRules.BY_TYPE,
              VolumeRules.BY_TYPE,
              StorageRules.BY_TYPE,
              WorkloadRules.BY_TYPE,
              JobRules.BY_TYPE,
              ServiceRules.BY_TYPE,
              NetworkRules.BY_TYPE,
              DataRules.BY_TYPE,
              AccessRules.BY_TYPE,
              WebhookRules.BY_TYPE,
              DefinitionRules.BY_TYPE)
          .flatMap(rules -> rules.entrySet().stream())
          .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Consumer::andThen));

  private BuiltInKinds() {}

  /** Makes a tree that is not shared yet what the server would hold once it has read it. */
  public static void settle(Schema root, ObjectNode object) {
    GoValues.settle(root, object);
  }

  /** Makes a settled tree what the server's rules would see. */
  public static void prepare(KindSchema kind, ObjectNode object, Optional<JsonNode> stored) {
    Preparation.apply(kind.type().kind(), object, stored);
  }

  /** Only a StatefulSet's rules see this. The object is stored as it was. */
  public static void replaceClaimedVolumes(KindSchema kind, ObjectNode object) {
    if (kind.type().kind().equals("StatefulSet")
        && object.path("spec") instanceof ObjectNode spec) {
      Preparation.ofStatefulSet(spec);
    }
  }

  public static List<Problem> check(
      KindSchema kind, JsonNode object, Optional<JsonNode> stored, Values values) {
    var problems = new ArrayList<Problem>();
    var root = Field.rootOf(new Field.Check(kind.root(), object, stored, values, problems));
    if (kind.builtIn()) {
      visit(root);
    } else {
      KcpRules.check(kind.type(), root);
    }
    return problems;
  }

  private static void visit(Field field) {
    var schema = field.schema();
    if (schema.keyword("x-immutable").asBoolean(false)) {
      field.lock("");
    }
    if (!field.isSet() || schema.keyword("x-opaque").asBoolean(false)) {
      return;
    } else if (schema.isUnchecked()) {
      if (schema.keyword("x-gate").isString() && field.isChanged() == field.isUpdate()) {
        field.warn(
            "Only a server with the feature gate "
                + Json.text(schema.keyword("x-gate"))
                + " keeps this field, and it is unchecked here.",
            Remedy.NONE);
      }
      return;
    }
    OwnKeywords.check(field);
    if (field.value().isObject()) {
      BY_GO_TYPE.getOrDefault(schema.goType(), _ -> {}).accept(field);
      // A field that an update removes has changed too.
      Stream.concat(field.value().propertyNames().stream(), field.stored().propertyNames().stream())
          .distinct()
          .filter(name -> !field.path().isRoot() || !name.equals("status"))
          .forEach(name -> visit(field.child(name)));
    } else {
      field.items().forEach(BuiltInKinds::visit);
    }
  }
}
