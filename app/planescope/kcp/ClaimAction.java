package planescope.kcp;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.action.ObjectAction;
import planescope.action.Plan;
import planescope.action.Question;
import planescope.edit.Edit;
import planescope.model.Json;
import planescope.model.Kind;
import planescope.model.LabelSelector;
import planescope.model.Resource;
import planescope.panel.Intent;
import planescope.panel.PanelButton;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.live.net.Request;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Accepts a permission claim, narrows it, or rejects it. */
public record ClaimAction(ObjectRef binding, Binding.ClaimState claim, Binding.Decision decision)
    implements ObjectAction {
  public static final String WHY_BROAD =
      "The provider can access every Secret in this workspace, or control the workspace's RBAC permissions.";

  private static final String SELECTOR = "selector";

  static List<PanelButton> buttons(
      Catalog catalog, Consumers.Entry entry, Binding.ClaimState claim) {
    var ref = new ObjectRef(catalog, entry.type(), entry.binding().resource().objectName());
    var accept = new ClaimAction(ref, claim, Binding.Decision.ACCEPTED);
    var actions = new ArrayList<ClaimAction>();
    if (claim.requested().isPresent()
        && (claim.decision() != Binding.Decision.ACCEPTED || accept.hasSelectors())) {
      actions.add(accept);
    }
    if (claim.decision() != Binding.Decision.REJECTED
        && claim.requested().or(claim::decided).isPresent()) {
      actions.add(new ClaimAction(ref, claim, Binding.Decision.REJECTED));
    }
    // A virtual workspace serves bindings read-only.
    return entry.plane().parent().is(PlanePath.Role.VIRTUAL)
        ? List.of()
        : actions.stream()
            .map(
                action ->
                    new PanelButton(action.label().verb() + "…", new Intent.Start(action, catalog)))
            .toList();
  }

  /** v1alpha1 has neither verbs nor a selector that kcp honours. */
  private boolean hasSelectors() {
    return !binding.type().version().equals("v1alpha1");
  }

  private boolean narrows() {
    return decision == Binding.Decision.ACCEPTED && claim.granted().isPresent();
  }

  @Override
  public Label label() {
    var link = "the claim on " + claim.key() + " of";
    if (decision == Binding.Decision.REJECTED) {
      return new Label("Reject", "Rejected", "in", "x", false, link);
    }
    return narrows()
        ? new Label("Narrow", "Narrowed", "in", "filter", false, link)
        : new Label("Accept", "Accepted", "in", "check", false, link);
  }

  @Override
  public boolean appliesTo(Kind kind) {
    return false;
  }

  @Override
  public List<Question> questions() {
    return decision == Binding.Decision.ACCEPTED && hasSelectors()
        ? List.of(
            new Question.Text(
                SELECTOR, "Only objects with these labels", "Such as shared-with=provider"))
        : List.of();
  }

  @Override
  public void plan(Request request, Plan plan) {
    var stored = binding.plane().get(binding.type(), binding.name());
    var before = entryIn(stored);
    var entry = decided(before, request.answer(SELECTOR));
    var granted =
        claim.narrowed(
            new Claim(
                claim.key(),
                entry.has("verbs")
                    ? Json.texts(entry, "verbs")
                    : claim.requested().map(Claim::verbs).orElse(List.of()),
                entry));
    var last = stored;
    boolean isReplaced =
        before
            .filter(old -> old.has(SELECTOR) && !old.path(SELECTOR).equals(entry.path(SELECTOR)))
            .isPresent();
    if (isReplaced) {
      last = with(stored, Optional.empty());
      plan.edit(binding, update(stored, last))
          .noting(
              "A claim's selector is immutable, so this takes two writes, and you confirm each. The first removes the claim, and the provider has no access until the second adds it again, for "
                  + granted.describe()
                  + ".");
    }
    var step = plan.edit(binding, update(last, with(last, Optional.of(entry))));
    if (isReplaced) {
      step.afterTheOthers(
              "The claim is added again with its new selector once it has been removed.")
          .warning(
              "This is the second of the two writes. The claim has been removed, so the provider has no access. If you leave now, the claim stays pending until you accept it again.");
    }
    if (decision == Binding.Decision.ACCEPTED && granted.isBroad()) {
      step.warning(
          "This grants "
              + granted.describe()
              + " of "
              + claim.key()
              + ". "
              + WHY_BROAD
              + (hasSelectors() ? " Give labels above to grant less." : ""));
    }
  }

  private Edit update(Resource from, Resource to) {
    return new Edit.Update(binding.type(), from, to, Map.of());
  }

  private Optional<JsonNode> entryIn(Resource stored) {
    return Json.items(stored.json(), "spec", "permissionClaims").stream()
        .filter(each -> Claim.Key.of(each).equals(claim.key()))
        .findFirst();
  }

  /** The entry keeps its place in the list. */
  private Resource with(Resource stored, Optional<JsonNode> entry) {
    var json = stored.copy();
    var entries = Json.child(json, "spec").putArray("permissionClaims");
    for (var each : Json.items(stored.json(), "spec", "permissionClaims")) {
      (Claim.Key.of(each).equals(claim.key()) ? entry : Optional.of(each)).ifPresent(entries::add);
    }
    entry.filter(_ -> entryIn(stored).isEmpty()).ifPresent(entries::add);
    if (entries.isEmpty()) {
      Json.child(json, "spec").remove("permissionClaims");
    }
    return new Resource(json);
  }

  /**
   * A first decision takes the request's verbs and scope. A later one keeps its own, unless
   * accepting would then grant nothing.
   */
  private ObjectNode decided(Optional<JsonNode> before, String labels) {
    var entry =
        before
            .map(old -> new Resource(old).copy())
            .orElseGet(() -> answerTo(claim.requested().orElseThrow()));
    entry.put("state", decision.health().word());
    if (decision == Binding.Decision.ACCEPTED
        && entry.has("verbs")
        && Collections.disjoint(
            Json.texts(entry, "verbs"), claim.requested().orElseThrow().verbs())) {
      claim.requested().orElseThrow().verbs().forEach(entry.putArray("verbs")::add);
    }
    try {
      return labels.isBlank() ? entry : entry.set(SELECTOR, selectorWith(entry, labels));
    } catch (IllegalArgumentException e) {
      throw new PlaneException(PlaneException.Reason.INVALID, String.valueOf(e.getMessage()));
    }
  }

  /** Narrowing adds to what the selector asks already, so that it never grants more. */
  private JsonNode selectorWith(JsonNode entry, String labels) {
    var terms =
        new LinkedHashSet<>(narrows() ? LabelSelector.termsOf(entry.path(SELECTOR)) : List.of());
    terms.addAll(LabelSelector.parse(labels));
    return LabelSelector.toJson(List.copyOf(terms));
  }

  private ObjectNode answerTo(Claim request) {
    var entry = Json.object();
    var asked = request.json();
    Stream.of("group", "resource", "identityHash")
        .filter(asked::has)
        .forEach(field -> entry.set(field, asked.path(field)));
    if (!hasSelectors()) {
      return asked.has("resourceSelector")
          ? entry.set("resourceSelector", asked.path("resourceSelector"))
          : entry.put("all", true);
    }
    request.verbs().forEach(entry.putArray("verbs")::add);
    return entry.set(
        SELECTOR,
        asked.optional("defaultSelector").orElseGet(() -> Json.object().put("matchAll", true)));
  }
}
