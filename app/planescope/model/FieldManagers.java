package planescope.model;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import planescope.support.Ages;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Who manages which field of an object, from its managedFields. */
public record FieldManagers(Resource object, List<Manager> managers) {
  private static final Pattern PERSON =
      Pattern.compile(
          "(?i)(kubectl|planescope|k9s|headlamp|lens|node-fetch|mozilla|before-first-apply).*");
  private static final Pattern GITOPS =
      Pattern.compile(
          "(?i).*(argocd|argo-cd|kustomize-controller|helm|flux|fleet|terraform|pulumi|configsync|kapp).*");

  /** One entry of managedFields. {@code since} is when it last changed a field. */
  public record Manager(
      String name, String operation, String subresource, Optional<Instant> since, JsonNode fields) {
    /**
     * What sort of program this is, going by its name; empty for a tool that people drive by hand.
     */
    public Optional<String> automation() {
      return PERSON.matcher(name).matches()
          ? Optional.empty()
          : Optional.of(
              isGitOps() ? "a GitOps or deployment tool" : "a controller or another program");
    }

    public boolean isGitOps() {
      return GITOPS.matcher(name).matches() && !PERSON.matcher(name).matches();
    }

    /** How and when it last wrote, as in "Update of status, 2031-03-04 05:06, 3h ago". */
    public String activity(Instant now) {
      return operation
          + (subresource.isEmpty() ? "" : " of " + subresource)
          + since.map(time -> ", " + Ages.stamp(time, now)).orElse("");
    }

    /** The fields that it manages, with list items named by their keys. */
    public List<String> fieldNames() {
      return names(fields, "").toList();
    }

    private static Stream<String> names(JsonNode set, String prefix) {
      return set.propertyStream()
          .filter(entry -> !entry.getKey().equals("."))
          .flatMap(
              entry -> {
                var step = entry.getKey().substring(Math.min(2, entry.getKey().length()));
                var name =
                    entry.getKey().startsWith("f:")
                        ? (prefix.isEmpty() ? step : prefix + "." + step)
                        : prefix + "[" + step.replaceAll("[{}\"]", "").replace(':', '=') + "]";
                return entry.getValue().propertyNames().stream().allMatch("."::equals)
                    ? Stream.of(name)
                    : names(entry.getValue(), name);
              });
    }
  }

  public static FieldManagers of(Resource object) {
    return new FieldManagers(
        object,
        Json.items(object.json(), "metadata", "managedFields").stream()
            .map(
                entry ->
                    new Manager(
                        Json.text(entry, "manager"),
                        Json.text(entry, "operation"),
                        Json.text(entry, "subresource"),
                        Json.instant(entry, "time"),
                        entry.path("fieldsV1")))
            .toList());
  }

  /**
   * Those who manage this field or something in it. {@code typed} is the tree that the path is in.
   */
  public List<Manager> of(FieldPath path, JsonNode typed) {
    return managers.stream()
        .filter(manager -> manages(manager.fields(), typed, path.steps()))
        .toList();
  }

  private static boolean manages(JsonNode set, JsonNode value, List<FieldPath.Step> steps) {
    if (steps.isEmpty()) {
      return true;
    }
    var step = steps.getFirst();
    var inner =
        step instanceof FieldPath.Index(int index) ? value.path(index) : value.path(step.name());
    var member =
        step instanceof FieldPath.Index
            ? set.propertyStream()
                .filter(entry -> namesItem(entry.getKey(), inner))
                .map(Map.Entry::getValue)
                .findFirst()
            : set.optional("f:" + step.name());
    // A member with nothing below it is managed as a whole. Labels and annotations never are.
    boolean isWhole = !List.of("labels", "annotations").contains(step.name()) || steps.size() == 1;
    return member
        .filter(
            below ->
                (below.isEmpty() && isWhole)
                    || manages(below, inner, steps.subList(1, steps.size())))
        .isPresent();
  }

  private static boolean namesItem(String member, JsonNode item) {
    try {
      return member.startsWith("v:")
          ? Json.parse(member.substring(2)).equals(item)
          : member.startsWith("k:")
              && Json.parse(member.substring(2))
                  .propertyStream()
                  .allMatch(key -> key.getValue().equals(item.path(key.getKey())));
    } catch (JacksonException _) {
      return false;
    }
  }

  /** The item of a list that a member of a set of fields stands for, or a missing node. */
  public static JsonNode itemOf(String member, JsonNode list) {
    return list.valueStream()
        .filter(item -> namesItem(member, item))
        .findFirst()
        .orElse(MissingNode.getInstance());
  }
}
