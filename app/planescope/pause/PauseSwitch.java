package planescope.pause;

import java.util.List;
import java.util.function.Predicate;
import planescope.model.FieldManagers;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.NullNode;

/**
 * The field that asks for a pause.
 *
 * @param on the merge patch that sets it
 * @param off the merge patch that lifts it
 */
record PauseSwitch(FieldPath field, Predicate<JsonNode> isOn, JsonNode on, JsonNode off) {
  static PauseSwitch of(String path, JsonNode on, JsonNode off) {
    var field = FieldPath.parse(path);
    return new PauseSwitch(field, on::equals, patch(field, on), patch(field, off));
  }

  static PauseSwitch flag(String path) {
    return of(path, BooleanNode.TRUE, BooleanNode.FALSE);
  }

  /** Lifting it removes the field. */
  static PauseSwitch present(String path, JsonNode on) {
    return of(path, on, NullNode.getInstance());
  }

  PauseSwitch withAnyValue() {
    return new PauseSwitch(field, value -> !value.isMissingNode(), on, off);
  }

  /**
   * For a schema that requires these objects beside the field. An empty patch leaves their content
   * alone.
   */
  PauseSwitch besideEmpty(String... siblings) {
    var whole = on;
    for (var name : siblings) {
      whole = Json.patched(whole, patch(field.parent().field(name), Json.object()));
    }
    return new PauseSwitch(field, isOn, whole, off);
  }

  private static JsonNode patch(FieldPath field, JsonNode value) {
    var patch = value;
    for (var step : field.steps().reversed()) {
      patch = Json.object().set(step.name(), patch);
    }
    return patch;
  }

  boolean isOn(Resource object) {
    return isOn.test(field.in(object.json()));
  }

  /**
   * Those who last wrote the field, going by managedFields. Whoever created the map around it still
   * owns that map after the field is gone, and does not count.
   */
  List<FieldManagers.Manager> managers(Resource object) {
    var path = field.steps().stream().map(step -> "f:" + step.name()).toArray(String[]::new);
    return FieldManagers.of(object).managers().stream()
        .filter(manager -> !Json.at(manager.fields(), path).isMissingNode())
        .toList();
  }
}
