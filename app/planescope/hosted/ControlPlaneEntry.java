package planescope.hosted;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.panel.Intent;
import planescope.panel.PanelButton;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.source.EnteredPlanes;

/** Prepares the way into one hosted control plane. It sends nothing to that control plane. */
public final class ControlPlaneEntry {
  private static final long ISSUED_SECONDS = 3600;

  /** How far the way has come. */
  public sealed interface Step {}

  /** It is on the host's own server, so there is nothing to agree to. */
  public record Entered(PlanePath plane) implements Step {}

  /** {@code source} says where the kubeconfig is from, such as "Secret tenants/alpha-admin". */
  public record NeedsConsent(EnteredPlanes.Offer offer, String source) implements Step {}

  private ControlPlaneEntry() {}

  /** No button for stored data, which holds no credentials. */
  static List<PanelButton> button(PlaneObject controlPlane) {
    return controlPlane.catalog().plane().origin().isServer()
        ? List.of(new PanelButton("Enter…", new Intent.Enter(controlPlane.ref())))
        : List.of();
  }

  /** Blocks, and throws if there is no way in. Only the user's request may lead here. */
  public static Step begin(EnteredPlanes planes, ObjectRef ref) {
    var object = ref.read().orElseThrow(() -> refusal(ref + " no longer exists.")).object();
    var type =
        HostedTypes.of(ref.type().id(), object)
            .orElseThrow(() -> refusal(ref + " is no longer a control plane."));
    var host = ref.plane();
    var name =
        "%s (%s in %s%s)"
            .formatted(
                object.name(),
                type.project(),
                host.path(),
                object.namespace().isEmpty() ? "" : ", " + object.namespace());
    return switch (type.entrance().apply(object)) {
      case Entrance.Below(var path) -> new Entered(planes.enterBelow(host, name, path));
      case Entrance.Issued() ->
          new NeedsConsent(planes.offer(host, name, issued(ref)), "Gardener, valid for one hour");
      case Entrance.InSecret(var secret, var key) -> {
        if (secret.isEmpty()) {
          throw refusal(ref + " names no kubeconfig Secret yet.");
        }
        var place = new ObjectName(object.namespace(), secret);
        yield new NeedsConsent(
            planes.offer(host, name, fromSecret(ref.catalog(), place, key)), "Secret " + place);
      }
    };
  }

  private static String fromSecret(Catalog catalog, ObjectName name, String key) {
    var secret =
        catalog
            .object(KindId.SECRETS, name)
            .orElseThrow(() -> refusal("The kubeconfig Secret " + name + " does not exist."));
    var data = secret.text("data", key);
    if (data.isEmpty()) {
      throw refusal("The Secret " + name + " has no key " + key + ".");
    }
    return decode(data);
  }

  private static String issued(ObjectRef shoot) {
    if (shoot.plane().writer().isEmpty()) {
      throw new PlaneException(
          PlaneException.Reason.READ_ONLY,
          "Gardener issues a kubeconfig only for a POST request, which read-only mode does not allow.");
    }
    var request =
        Json.object()
            .put("apiVersion", "authentication.gardener.cloud/v1alpha1")
            .put("kind", "AdminKubeconfigRequest");
    request.putObject("spec").put("expirationSeconds", ISSUED_SECONDS);
    return decode(
        Json.text(
            shoot.plane().requestCredential(shoot.type(), shoot.name(), "adminkubeconfig", request),
            "kubeconfig"));
  }

  private static String decode(String base64) {
    try {
      return new String(Base64.getDecoder().decode(base64), UTF_8);
    } catch (IllegalArgumentException _) {
      throw refusal("The kubeconfig is not valid base64.");
    }
  }

  private static PlaneException refusal(String why) {
    return new PlaneException(PlaneException.Reason.CONFIGURATION, why);
  }
}
