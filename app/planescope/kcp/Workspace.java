package planescope.kcp;

import java.util.Optional;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A typed reading of a kcp Workspace. */
public record Workspace(Resource resource) {
  public static final KindId KIND = new KindId("tenancy.kcp.io", "workspaces");
  private static final String MOUNT_ANNOTATION = "experimental.tenancy.kcp.io/mount";

  /** The object that a mount points at. In the proposed shape the kind comes from the type. */
  public record MountRef(String kind, ObjectName name) {
    @Override
    public String toString() {
      return (kind + " " + name).strip();
    }
  }

  /** Reads the field, the proposal and the older annotation, in that order. */
  public Optional<MountRef> mount() {
    var mount = Json.at(resource.json(), "spec", "mount");
    if (mount.has("ref")) {
      return Optional.of(ref(mount.path("ref")));
    } else if (mount.has("name")) {
      return Optional.of(ref(mount));
    }
    return Optional.ofNullable(resource.annotations().get(MOUNT_ANNOTATION))
        .map(
            annotation -> {
              try {
                return ref(Json.at(Json.parse(annotation), "spec", "ref"));
              } catch (JacksonException _) {
                return new MountRef("", new ObjectName("", "(unreadable annotation)"));
              }
            });
  }

  private static MountRef ref(JsonNode ref) {
    return new MountRef(
        Json.text(ref, "kind"),
        new ObjectName(Json.text(ref, "namespace"), Json.text(ref, "name")));
  }

  public Optional<Health> health() {
    var phase = resource.text("status", "phase");
    if (resource.isTerminating()) {
      return Optional.of(Health.TERMINATING);
    }
    return phase.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Health(
                switch (phase) {
                  case "Ready" -> Health.Level.GOOD;
                  case "Unavailable", "Inactive" -> Health.Level.WARNING;
                  default -> Health.Level.BUSY;
                },
                phase));
  }
}
