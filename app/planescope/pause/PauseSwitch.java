package planescope.pause;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import planescope.model.FieldManagers;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneObject;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.LongNode;
import tools.jackson.databind.node.NullNode;

/**
 * The field that asks for a pause.
 *
 * @param test whether the field's value asks for it at a given time
 * @param on the merge patch that sets it
 * @param off the merge patch that lifts it
 * @param whyNotLifted empty unless the app only shows the pause
 */
record PauseSwitch(
    FieldPath field,
    BiPredicate<JsonNode, Instant> test,
    JsonNode on,
    JsonNode off,
    String whyNotLifted) {
  /** No project keeps the count that a scale to zero replaces. */
  private static final FieldPath KEPT_COUNT = annotationPath("planescope/pause-replicas");

  private static final JsonNode ZERO = LongNode.valueOf(0);

  /** What Go's strconv.ParseBool takes, and with it most controllers. */
  private static final Set<String> TRUE = Set.of("1", "t", "T", "true", "True", "TRUE");

  private static final Set<String> FALSE = Set.of("0", "f", "F", "false", "False", "FALSE");

  static PauseSwitch of(String path, JsonNode on, JsonNode off) {
    return of(FieldPath.parse(path), on, off);
  }

  private static PauseSwitch of(FieldPath field, JsonNode on, JsonNode off) {
    return new PauseSwitch(
        field, (value, _) -> on.equals(value), patch(field, on), patch(field, off), "");
  }

  static PauseSwitch flag(String path) {
    return of(path, BooleanNode.TRUE, BooleanNode.FALSE);
  }

  /** Lifting it removes the field. */
  static PauseSwitch present(String path, JsonNode on) {
    return of(path, on, NullNode.getInstance());
  }

  static PauseSwitch annotation(String key, String on) {
    return of(annotationPath(key), Json.string(on), NullNode.getInstance());
  }

  static PauseSwitch zero(String path) {
    return present(path, ZERO);
  }

  /** A list that pauses while it has an item. The app only lifts it. */
  static PauseSwitch nonEmpty(String path) {
    return present(path, Json.array()).onWhen(value -> !value.isEmpty());
  }

  static FieldPath annotationPath(String key) {
    return FieldPath.ROOT.field("metadata").field("annotations").key(key);
  }

  PauseSwitch onWhen(Predicate<JsonNode> condition) {
    return new PauseSwitch(field, (value, _) -> condition.test(value), on, off, whyNotLifted);
  }

  PauseSwitch withAnyValue() {
    return onWhen(value -> !value.isMissingNode());
  }

  PauseSwitch inAnyCase() {
    return onWhen(value -> Json.text(value).equalsIgnoreCase(Json.text(field.in(on))));
  }

  PauseSwitch parsedAsBoolean() {
    return onWhen(value -> TRUE.contains(Json.text(value)));
  }

  PauseSwitch unlessFalse() {
    return onWhen(value -> !value.isMissingNode() && !FALSE.contains(Json.text(value)));
  }

  /** A time in the field asks for the pause until that time. */
  PauseSwitch orUntil() {
    return new PauseSwitch(
        field,
        test.or((value, now) -> Json.instant(value).filter(now::isBefore).isPresent()),
        on,
        off,
        whyNotLifted);
  }

  PauseSwitch onlyShown(String why) {
    return new PauseSwitch(field, test, on, off, why);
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
    return new PauseSwitch(field, test, whole, off, whyNotLifted);
  }

  private static JsonNode patch(FieldPath field, JsonNode value) {
    var patch = Json.object();
    field.set(patch, value);
    return patch;
  }

  boolean isOn(PlaneObject holder) {
    return test.test(valueIn(holder.object()), holder.catalog().plane().now());
  }

  JsonNode valueIn(Resource holder) {
    return field.in(holder.json());
  }

  JsonNode patchToPause(Resource holder) {
    var patch = on.deepCopy();
    if (isCount() && valueIn(holder).isIntegralNumber()) {
      KEPT_COUNT.set(patch, Json.string(valueIn(holder).asString()));
    }
    return patch;
  }

  JsonNode patchToResume(Resource holder) {
    var patch = off.deepCopy();
    keptCount(holder)
        .ifPresent(
            count -> {
              field.set(patch, LongNode.valueOf(count));
              KEPT_COUNT.set(patch, NullNode.getInstance());
            });
    return patch;
  }

  boolean isCount() {
    return field.in(on).equals(ZERO);
  }

  /** The count that the app replaced with zero. */
  Optional<Long> keptCount(Resource holder) {
    return Optional.of(Json.text(KEPT_COUNT.in(holder.json())))
        .filter(text -> isCount() && text.matches("[1-9]\\d{0,8}"))
        .map(Long::valueOf);
  }

  List<FieldManagers.Manager> managers(Resource holder) {
    return managersOf(field, holder);
  }

  /**
   * Those who last wrote a field, going by managedFields. Whoever created the map around it still
   * owns that map after the field is gone, and does not count.
   */
  static List<FieldManagers.Manager> managersOf(FieldPath field, Resource object) {
    var path = field.steps().stream().map(step -> "f:" + step.name()).toArray(String[]::new);
    return FieldManagers.of(object).managers().stream()
        .filter(manager -> !Json.at(manager.fields(), path).isMissingNode())
        .toList();
  }
}
