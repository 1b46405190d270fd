package planescope.kcp;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.health.Conditions;
import planescope.model.ApiVersion;
import planescope.model.Condition;
import planescope.model.Health;
import planescope.model.Kind;
import planescope.model.Resource;
import planescope.panel.Intent;
import planescope.panel.PanelButton;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.support.Words;

/**
 * A mount followed from its Workspace through its mount object to its URL.
 *
 * @param why what is wrong and what to do; empty for a sound mount
 */
public record MountChain(
    Workspace workspace,
    Mount mount,
    Optional<Kind> kind,
    Optional<Resource> object,
    State state,
    String why) {

  /** The first thing that is wrong, in the order of the chain. */
  public enum State {
    BAD_REFERENCE("Bad reference"),
    KIND_NOT_SERVED("Kind not served"),
    OBJECT_MISSING("Object missing"),
    /** The mount object could not be read, so nothing is known of it. */
    UNKNOWN("Not readable"),
    /** The mount is new, and its controller has yet to connect it. */
    CONNECTING("Connecting"),
    NOT_READY("Not ready"),
    NO_URL("No URL"),
    URL_DISAGREES("URL disagrees"),
    SOUND("Ready");

    private final String word;

    State(String word) {
      this.word = word;
    }

    public boolean isBroken() {
      return this != SOUND && this != UNKNOWN && this != CONNECTING;
    }

    public Health health() {
      return switch (this) {
        case SOUND -> Health.good(word);
        case CONNECTING -> Health.busy(word);
        case UNKNOWN -> Health.warning(word);
        default -> Health.error(word);
      };
    }
  }

  /** Blocks. Empty for a workspace that is no mount. A failure to read stays with this mount. */
  public static Optional<MountChain> follow(
      Addresses addresses, Catalog parent, Workspace workspace) {
    return workspace
        .mount()
        .map(
            mount -> {
              try {
                return mount.shape() == Mount.Shape.PROPOSAL
                    ? throughType(addresses, parent, workspace, mount)
                    : follow(parent, workspace, mount);
              } catch (PlaneException e) {
                return ended(workspace, mount, State.UNKNOWN, e.getMessage());
              }
            });
  }

  private static MountChain throughType(
      Addresses addresses, Catalog parent, Workspace workspace, Mount mount) {
    var here = parent.plane().path();
    var name = new WorkspaceTypes(addresses, here).typeOf(workspace.resource(), addresses.of(here));
    return name.flatMap(type -> type.read(addresses, here))
        .map(mount::withKindOf)
        .filter(whole -> !whole.kind().isEmpty())
        .map(whole -> follow(parent, workspace, whole))
        .orElseGet(
            () ->
                ended(
                    workspace,
                    mount,
                    State.BAD_REFERENCE,
                    name.map(
                            type ->
                                "The WorkspaceType "
                                    + type
                                    + " is missing, or names no kind in spec.mount.")
                        .orElse(
                            "The workspace has no WorkspaceType to supply the kind of the mount object.")));
  }

  private static MountChain follow(Catalog parent, Workspace workspace, Mount mount) {
    if (mount.kind().isEmpty() || mount.object().name().isEmpty()) {
      return ended(
          workspace,
          mount,
          State.BAD_REFERENCE,
          mount.shape() == Mount.Shape.ANNOTATED
              ? "The annotation is not JSON with a kind and a name under spec.ref."
              : "The reference lacks a kind or a name.");
    }
    var version = ApiVersion.parse(mount.apiVersion());
    boolean stored = parent.plane().server().isEmpty();
    var kind =
        parent
            .served(version.group(), mount.kind())
            .filter(served -> stored || served.versions().contains(version.version()));
    if (kind.isEmpty()) {
      return ended(
          workspace,
          mount,
          State.KIND_NOT_SERVED,
          "This workspace does not serve "
              + mount.kind()
              + " in "
              + mount.apiVersion()
              + ". Bind or install that API here.");
    } else if (kind.get().namespaced() && mount.object().namespace().isEmpty()) {
      return ended(
          workspace,
          mount,
          State.BAD_REFERENCE,
          mount.kind() + " is namespaced, and the reference names no namespace.");
    }
    var name = kind.get().namespaced() ? mount.object() : Kcp.named(mount.object().name());
    var object = parent.plane().find(kind.get().in(version.version()), name);
    var verdict =
        object
            .map(found -> judge(workspace, mount, found))
            .orElseGet(
                () ->
                    Map.entry(
                        State.OBJECT_MISSING,
                        "There is no "
                            + mount.describe()
                            + " in this workspace. Create it, or delete the mount."));
    boolean isWaiting = verdict.getKey() == State.NOT_READY || verdict.getKey() == State.NO_URL;
    if (isWaiting && workspace.isNewMount(parent.plane().now())) {
      return new MountChain(
          workspace,
          mount,
          kind,
          object,
          State.CONNECTING,
          "The mount is new, and is not connected yet. " + verdict.getValue());
    }
    return new MountChain(workspace, mount, kind, object, verdict.getKey(), verdict.getValue());
  }

  private static Map.Entry<State, String> judge(Workspace workspace, Mount mount, Resource object) {
    var phase = object.text("status", "phase");
    var url = object.text("status", "URL");
    if (!phase.equals("Ready")) {
      return Map.entry(
          State.NOT_READY,
          mount.describe()
              + (phase.isEmpty() ? " has no phase" : " is " + phase)
              + ". "
              + complaintOf(object).orElse("Check the mount object's controller."));
    } else if (url.isEmpty()) {
      return Map.entry(
          State.NO_URL, mount.describe() + " is Ready, but its controller has set no status.URL.");
    } else if (mount.url().isEmpty()) {
      return Map.entry(
          State.NO_URL,
          "kcp has not copied the URL to the Workspace. kcp copies the URL only with the feature gate WorkspaceMounts, which is off by default.");
    } else if (!mount.url().equals(url)) {
      return Map.entry(
          State.URL_DISAGREES,
          "kcp routes to "
              + Words.withoutLogin(mount.url())
              + ", but "
              + mount.describe()
              + " now says "
              + Words.withoutLogin(url)
              + ". kcp's mount controller has not caught up, or is disabled.");
    }
    return workspace
        .resource()
        .condition("WorkspaceMountReady")
        .filter(Condition::isFalse)
        .map(
            stale ->
                Map.entry(
                    State.NOT_READY,
                    mount.describe() + " is Ready, but kcp still says: " + stale.explanation()))
        .orElse(Map.entry(State.SOUND, ""));
  }

  /** What the mount object's own conditions say is wrong. */
  private static Optional<String> complaintOf(Resource object) {
    var said =
        object.conditions().stream()
            .filter(
                condition ->
                    Conditions.levelOf(condition) != Health.Level.GOOD
                        && Conditions.levelOf(condition) != Health.Level.NEUTRAL)
            .map(condition -> Words.sentence(Words.shorten(condition.explanation(), 400)))
            .distinct()
            .limit(3)
            .toList();
    return said.isEmpty() ? Optional.empty() : Optional.of("It reports: " + String.join(" ", said));
  }

  /** The buttons that would mend it. */
  List<PanelButton> remedies(PlanePath parent) {
    if (state != State.OBJECT_MISSING) {
      return List.of();
    }
    var served = kind.orElseThrow();
    var name = served.namespaced() ? mount.object() : Kcp.named(mount.object().name());
    return List.of(
        new PanelButton(
            "Create " + mount.describe() + "…",
            new Intent.NewObject(
                parent, served.in(ApiVersion.parse(mount.apiVersion()).version()), name)));
  }

  private static MountChain ended(Workspace workspace, Mount mount, State state, String why) {
    return new MountChain(workspace, mount, Optional.empty(), Optional.empty(), state, why);
  }
}
