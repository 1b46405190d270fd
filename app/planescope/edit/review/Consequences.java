package planescope.edit.review;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.edit.Review;
import planescope.edit.ServerOwned;
import planescope.edit.merge.ListItems;
import planescope.model.Annotations;
import planescope.model.FieldManagers;
import planescope.model.FieldPath;
import planescope.model.Resource;
import planescope.model.SameField;
import planescope.plane.Write;
import planescope.schema.KindSchema;
import planescope.schema.Schema;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** What a change means beyond its diff, from the schema's list types and from managedFields. */
final class Consequences {
  private static final int MAX_FIELDS_NAMED = 3;

  private final Resource before;
  private final FieldManagers ownership;
  private final List<String> notes = new ArrayList<>();
  private final Map<String, List<String>> fieldsByAutomation = new LinkedHashMap<>();

  private Consequences(Resource before) {
    this.before = before;
    this.ownership = FieldManagers.of(before);
  }

  static List<String> of(Review review) {
    var proposal = review.proposal();
    return proposal
        .stored()
        .flatMap(
            before ->
                review.result().map(after -> new Consequences(before).describe(review, after)))
        .orElse(List.of());
  }

  private List<String> describe(Review review, Resource after) {
    var proposal = review.proposal();
    compare(
        FieldPath.ROOT,
        proposal.schema().map(KindSchema::root).orElse(Schema.ANY),
        ServerOwned.strip(before).json(),
        ServerOwned.strip(after).json());
    fieldsByAutomation.forEach(
        (who, fields) ->
            notes.add(
                named(fields)
                    + (fields.size() == 1 ? " is" : " are")
                    + " managed by "
                    + who
                    + ", which may change "
                    + (fields.size() == 1 ? "it" : "them")
                    + " back."));
    for (var hidden : review.hidden()) {
      if (review.carries(hidden)) {
        // A list's items may have moved in this edit.
        var field = hidden.destination().orElseThrow();
        notes.addFirst(
            SameField.find(field, before.json(), proposal.write().object().json()).orElse(field)
                + " replaces the hidden value "
                + hidden.name()
                + ".");
      }
    }
    var sent = proposal.write().object().json();
    if (proposal.write() instanceof Write.Replace) {
      var restored =
          putBack(FieldPath.ROOT, ServerOwned.substance(before), sent, after.json()).toList();
      if (!restored.isEmpty()) {
        notes.add(
            "You removed " + named(restored) + ", but the server adds the removed fields again.");
      }
    }
    if ((sent.has("status") || proposal.write() instanceof Write.Replace)
        && !sent.path("status").equals(after.json().path("status"))
        && after.json().path("status").equals(before.json().path("status"))) {
      notes.add("Changes under status are ignored. To save them, change nothing but the status.");
    }
    if (proposal.write() instanceof Write.Status) {
      notes.add(
          "This is written through the status subresource. The object's controller may overwrite it.");
    } else if (proposal.write() instanceof Write.Apply apply && apply.force()) {
      notes.add(
          "This apply takes the changed fields over from their managers. Their other fields stay, also those that the file leaves out.");
    }
    var generation = before.text("metadata", "generation");
    var next = after.text("metadata", "generation");
    if (!next.isEmpty()
        && review.forecasts().isEmpty()
        && !(proposal.write() instanceof Write.Status || proposal.write() instanceof Write.Scale)) {
      notes.add(
          next.equals(generation)
              ? "The generation stays at "
                  + next
                  + ", so a controller that watches the generation may not react."
              : "The generation rises "
                  + (generation.isEmpty() ? "" : "from " + generation + " ")
                  + "to "
                  + next
                  + ".");
    }
    return notes;
  }

  private static String named(List<String> fields) {
    return String.join(", ", fields.subList(0, Math.min(fields.size(), MAX_FIELDS_NAMED)))
        + (fields.size() > MAX_FIELDS_NAMED
            ? " and " + (fields.size() - MAX_FIELDS_NAMED) + " more"
            : "");
  }

  private static Stream<String> putBack(
      FieldPath path, JsonNode old, JsonNode sent, JsonNode result) {
    if (sent.isMissingNode()) {
      return result.isMissingNode() ? Stream.empty() : Stream.of(path.toString());
    }
    return old.propertyStream()
        .flatMap(
            field ->
                putBack(
                    path.field(field.getKey()),
                    field.getValue(),
                    sent.path(field.getKey()),
                    result.path(field.getKey())));
  }

  /** Walks what was there before, since only that can have a manager. */
  private void compare(FieldPath path, Schema schema, JsonNode old, JsonNode now) {
    if (old.equals(now) || (!path.isRoot() && Annotations.isMachineMade(path.names().getLast()))) {
      return;
    }
    var oldItems = ListItems.byIdentity(schema, old);
    var newItems = ListItems.byIdentity(schema, now);
    if (old.isObject() && now.isObject() && !schema.isAtomicMap()) {
      var fields = KindSchema.fieldsOf(schema, path.isRoot());
      old.properties()
          .forEach(
              field ->
                  compare(
                      path.field(field.getKey()),
                      Optional.ofNullable(fields.get(field.getKey()))
                          .or(schema::values)
                          .orElse(Schema.ANY),
                      field.getValue(),
                      now.path(field.getKey())));
    } else if (oldItems.isPresent() && newItems.isPresent()) {
      int index = 0;
      for (var item : oldItems.get().entrySet()) {
        compare(
            path.index(index++),
            schema.items().orElse(Schema.ANY),
            item.getValue(),
            newItems.get().getOrDefault(item.getKey(), MissingNode.getInstance()));
      }
    } else {
      noteChange(path, schema, old);
    }
  }

  private void noteChange(FieldPath path, Schema schema, JsonNode old) {
    var managers = ownership.of(path, before.json());
    if (schema.type().equals("array")
        && schema.listType() == Schema.ListType.ATOMIC
        && !old.isEmpty()) {
      var owners =
          managers.stream().map(FieldManagers.Manager::name).distinct().collect(joining(" and "));
      notes.add(
          path
              + " is atomic: this replaces "
              + (old.size() == 1 ? "its one entry" : "all " + old.size() + " entries")
              + (owners.isEmpty() ? "." : ", currently managed by " + owners + "."));
    }
    managers.forEach(
        manager ->
            manager
                .automation()
                .ifPresent(
                    sort ->
                        fieldsByAutomation
                            .computeIfAbsent(manager.name() + ", " + sort, _ -> new ArrayList<>())
                            .add(path.toString())));
  }
}
