package planescope.kcp;

import java.util.Optional;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * What a Workspace says of its mount.
 *
 * @param apiVersion and {@code kind} are empty in the proposal, where the WorkspaceType gives them
 * @param url where kcp sends the mount's requests. It is shown, and never dialled.
 */
public record Mount(Shape shape, String apiVersion, String kind, ObjectName object, String url) {
  static final String ANNOTATION = "experimental.tenancy.kcp.io/mount";

  /** The three ways in which a Workspace can name its mount object. */
  public enum Shape {
    FIELD("spec.mount.ref"),
    PROPOSAL("kind from its type (a proposal)"),
    ANNOTATED("annotation (ignored from kcp v0.28)");

    private final String description;

    Shape(String description) {
      this.description = description;
    }

    public String description() {
      return description;
    }
  }

  static Optional<Mount> of(Resource workspace) {
    var field = Json.at(workspace.json(), "spec", "mount");
    var url = workspace.text("spec", "URL");
    if (field.has("ref")) {
      return Optional.of(of(Shape.FIELD, field.path("ref"), url));
    } else if (field.has("name")) {
      return Optional.of(of(Shape.PROPOSAL, field, url));
    } else if (!workspace.annotations().containsKey(ANNOTATION)) {
      return Optional.empty();
    }
    try {
      var annotation = Json.parse(workspace.annotation(ANNOTATION));
      return Optional.of(
          of(
              Shape.ANNOTATED,
              Json.at(annotation, "spec", "ref"),
              Json.text(annotation, "status", "url")));
    } catch (JacksonException _) {
      return Optional.of(of(Shape.ANNOTATED, Json.object(), ""));
    }
  }

  private static Mount of(Shape shape, JsonNode ref, String url) {
    return new Mount(
        shape,
        Json.text(ref, "apiVersion"),
        Json.text(ref, "kind"),
        new ObjectName(Json.text(ref, "namespace"), Json.text(ref, "name")),
        url);
  }

  /** An annotation stands on an ordinary workspace, which kcp serves until there is a URL. */
  boolean replacesWorkspace() {
    return shape != Shape.ANNOTATED || !url.isEmpty();
  }

  Mount withKindOf(Resource workspaceType) {
    return new Mount(
        shape,
        workspaceType.text("spec", "mount", "apiVersion"),
        workspaceType.text("spec", "mount", "kind"),
        object,
        url);
  }

  public String describe() {
    return object.name().isEmpty() ? "(unreadable)" : (kind + " " + object).strip();
  }
}
