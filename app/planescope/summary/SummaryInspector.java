package planescope.summary;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import planescope.edit.review.ChangeSummary;
import planescope.model.Json;
import planescope.panel.Block;
import planescope.panel.Inspector;
import planescope.panel.Panel;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.plane.query.ItemSink;
import planescope.plane.query.Query;
import planescope.secret.SecretMask;
import planescope.secret.SecretText;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/** Starts an object's overview with what the object is. */
public final class SummaryInspector implements Inspector {
  private static final int MAX_SPEC_FIELDS = 10;

  @Override
  public List<Panel> inspect(PlaneObject unmasked, Consumer<List<Panel>> early) {
    var subject =
        new PlaneObject(unmasked.ref(), unmasked.kind(), SecretMask.hide(unmasked.object()));
    var blocks =
        switch (subject.kind().id().toString()) {
          case "pods" -> WorkloadSummary.ofPod(subject);
          case "deployments.apps",
              "statefulsets.apps",
              "daemonsets.apps",
              "replicasets.apps",
              "replicationcontrollers",
              "jobs.batch" ->
              WorkloadSummary.ofWorkload(subject);
          case "cronjobs.batch" -> WorkloadSummary.ofCronJob(subject);
          case "services" -> ClusterSummary.ofService(subject);
          case "nodes" -> ClusterSummary.ofNode(subject);
          case "events" -> ClusterSummary.ofEvent(subject);
          case "customresourcedefinitions.apiextensions.k8s.io" ->
              ClusterSummary.ofDefinition(subject);
          default -> ofAnyKind(subject);
        };
    var filled = blocks.stream().filter(block -> !block.text().isEmpty()).toList();
    return filled.isEmpty() ? List.of() : List.of(Panel.of("", filled));
  }

  private static List<Block> ofAnyKind(PlaneObject subject) {
    var facts = new LinkedHashMap<String, String>();
    addPrinterColumns(subject, facts);
    var json = subject.object().json();
    var fields = new LinkedHashMap<String, String>();
    // A kind with no spec, such as a ConfigMap or a Role, has its fields at the top.
    for (var field : (json.path("spec").isObject() ? json.path("spec") : json).properties()) {
      if (json.has("spec")
          || !List.of("apiVersion", "kind", "metadata", "status").contains(field.getKey())) {
        addField((json.has("spec") ? "spec." : "") + field.getKey(), field.getValue(), fields);
      }
    }
    fields
        .entrySet()
        .removeIf(
            field ->
                field.getValue().isEmpty()
                    || facts.entrySet().stream().anyMatch(fact -> repeats(fact, field)));
    fields.entrySet().stream()
        .limit(MAX_SPEC_FIELDS)
        .forEach(field -> facts.put(field.getKey(), field.getValue()));
    if (fields.size() > MAX_SPEC_FIELDS) {
      facts.put(
          "More",
          "The YAML has "
              + Words.count(fields.size() - (long) MAX_SPEC_FIELDS, "more field")
              + ".");
    }
    var block = Block.Facts.NONE;
    for (var fact : facts.entrySet()) {
      block = block.and(Words.shortenInTheMiddle(fact.getKey(), 36), fact.getValue());
    }
    return List.of(block);
  }

  /** A printer column often shows a field under the field's own name, or a list under another. */
  private static boolean repeats(
      Map.Entry<String, String> column, Map.Entry<String, String> field) {
    return (column.getValue().startsWith("[")
            || column.getKey().equalsIgnoreCase(field.getKey().replaceFirst(".*\\.", "")))
        && column
            .getValue()
            .replaceAll("[\" ]", "")
            .equalsIgnoreCase(field.getValue().replaceAll("[\" ]", ""));
  }

  private static void addField(String name, JsonNode value, Map<String, String> into) {
    if (value.isObject()) {
      value
          .properties()
          .forEach(field -> into.put(name + "." + field.getKey(), brief(field.getValue())));
    } else {
      into.put(name, brief(value));
    }
  }

  private static String brief(JsonNode value) {
    var text = Json.text(value).strip();
    if (text.contains("\n")) {
      return Words.count(text.lines().count(), "line");
    }
    return value.isContainer()
        ? value.isEmpty() ? "" : ChangeSummary.brief(value)
        : Words.shorten(text, 120);
  }

  private static void addPrinterColumns(PlaneObject subject, Map<String, String> into) {
    var name = subject.ref().name();
    var query =
        Query.of(subject.type(), Query.Form.TABLE)
            .inNamespace(name.namespace())
            .where("metadata.name", name.name());
    var columns = new ArrayList<Column>();
    try {
      subject
          .ref()
          .plane()
          .list(
              query,
              new ItemSink() {
                @Override
                public void columns(List<Column> listed) {
                  columns.addAll(listed);
                }

                @Override
                public void item(Item item) {
                  for (int i = 0;
                      item.object().objectName().equals(name)
                          && i < Math.min(columns.size(), item.cells().size());
                      i++) {
                    var column = columns.get(i);
                    var cell = item.cells().get(i);
                    // The header and the details have the name and the times.
                    if (!column.type().equals("date")
                        && !List.of("Name", "Age", "Created At").contains(column.name())
                        && !cell.equals("<none>")) {
                      into.put(
                          column.name(), SecretText.holdsSecret(cell) ? SecretMask.MASK : cell);
                    }
                  }
                }
              });
    } catch (PlaneException e) {
      // A user may get an object that they may not list, and then the spec stands alone.
      e.rethrowIfCancelled();
    }
  }
}
