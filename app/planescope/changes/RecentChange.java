package planescope.changes;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import planescope.model.Annotations;
import planescope.model.FieldManagers;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.plane.PlanePath;
import planescope.secret.SecretMask;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/**
 * The last write of one field manager to one object.
 *
 * @param fields a few of those that the manager owns, with their values where they are known. A
 *     server does not record which of them the write changed.
 * @param isByController whether a controller owns the object, or one of Kubernetes' own made the
 *     write
 */
public record RecentChange(
    PlanePath plane,
    KindId kind,
    String kindName,
    ObjectName name,
    Instant time,
    String manager,
    String fields,
    boolean isByController) {
  public static final Comparator<RecentChange> NEWEST_FIRST =
      Comparator.comparing(RecentChange::time)
          .reversed()
          .thenComparing(RecentChange::describe)
          .thenComparing(RecentChange::manager)
          .thenComparing(change -> change.plane().toString());

  private static final int MAX_FIELDS = 4;
  private static final Pattern OWN_CONTROLLERS =
      Pattern.compile(
          "kube-(apiserver|controller-manager|scheduler)|kubelet|k3s|kcp|clusterrole-aggregation-controller|api-priority-and-fairness-.*");

  /** The writes after {@code cutoff}, other than to status. */
  public static List<RecentChange> in(PlanePath plane, Kind kind, Resource object, Instant cutoff) {
    var changes = new ArrayList<RecentChange>();
    var managers = FieldManagers.of(object).managers();
    boolean isOwned = object.hasController();
    for (var manager : managers) {
      var time = manager.since().orElse(Instant.MIN);
      if (manager.subresource().equals("status") || !time.isAfter(cutoff)) {
        continue;
      }
      var fields = new ArrayList<String>();
      // Only the object that was read whole has values to show.
      collect(manager.fields(), SecretMask.hide(object).json(), "", fields);
      fields.sort(Comparator.comparing(field -> field.startsWith("metadata.")));
      boolean isCreation =
          object.created().filter(time::equals).isPresent()
              && managers.stream()
                  .noneMatch(
                      other ->
                          other.subresource().isEmpty()
                              && other.fields().toString().length()
                                  > manager.fields().toString().length());
      if (isCreation || !fields.isEmpty()) {
        changes.add(
            new RecentChange(
                plane,
                kind.id(),
                kind.name(),
                object.objectName(),
                time,
                manager.name(),
                isCreation ? "Created the object" : summary(fields),
                isOwned || OWN_CONTROLLERS.matcher(manager.name()).matches()));
      }
    }
    return changes;
  }

  private static void collect(JsonNode set, JsonNode value, String path, List<String> into) {
    for (var member : set.properties()) {
      var key = member.getKey();
      var step = key.substring(Math.min(2, key.length()));
      boolean isField = key.startsWith("f:");
      if (key.equals(".")
          || (path.isEmpty() && step.equals("status"))
          || Annotations.isMachineMade(step)) {
        continue;
      }
      var inner = isField ? value.path(step) : FieldManagers.itemOf(key, value);
      var name =
          isField
              ? (path.isEmpty() ? step : path + "." + step)
              : path + "[" + step.replaceAll("\"[^\"]*\":|[{}\"]", "") + "]";
      if (!member.getValue().propertyNames().stream().allMatch("."::equals)) {
        collect(member.getValue(), inner, name, into);
      } else {
        into.add(
            name
                + (isField && inner.isValueNode()
                    ? ": " + Words.shorten(Words.oneLine(Json.text(inner)), 60)
                    : ""));
      }
    }
  }

  private static String summary(List<String> fields) {
    // Nearly all that changes in a workload lies below this.
    var shown =
        fields.stream()
            .limit(MAX_FIELDS)
            .map(
                field ->
                    field.replaceFirst("^spec\\.(jobTemplate\\.spec\\.)?template\\.spec\\.", ""))
            .collect(Collectors.joining(", "));
    return fields.size() > MAX_FIELDS
        ? shown + " and " + Words.count(fields.size() - (long) MAX_FIELDS, "more field")
        : shown;
  }

  public String describe() {
    return kindName + " " + name;
  }

  public Place place() {
    return Place.of(plane, kind, name);
  }
}
