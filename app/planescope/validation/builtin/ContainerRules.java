package planescope.validation.builtin;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a container says about itself, and about the rest of its Pod. */
final class ContainerRules {
  static final Map<String, Consumer<Field>> BY_TYPE =
      Map.of(
          "VolumeMount",
          ContainerRules::checkMount,
          "ResourceRequirements",
          ResourceRules::check,
          "ResourceFieldSelector",
          ResourceRules::checkDivisor);

  private ContainerRules() {}

  static void checkInPod(Field spec) {
    var volumes = new HashMap<String, Field>();
    spec.at("volumes")
        .items()
        .forEach(volume -> volumes.putIfAbsent(volume.at("name").text(), volume));
    var claims = PodRules.namesOf(spec.at("resourceClaims").items());
    for (var container : PodRules.containersOf(spec)) {
      checkVolumes(container, volumes);
      checkClaims(container.at("resources.claims").items(), claims);
      for (var hook : List.of("postStart", "preStop")) {
        var seconds = container.at("lifecycle." + hook + ".sleep.seconds");
        long grace = spec.at("terminationGracePeriodSeconds").number();
        seconds.refuseIf(
            seconds.isSet() && seconds.number() > grace,
            "The sleep can't be longer than terminationGracePeriodSeconds, which is "
                + grace
                + ".");
      }
      for (var policy : container.at("resizePolicy").items()) {
        policy
            .at("restartPolicy")
            .refuseIf(
                spec.at("restartPolicy").is("Never")
                    && policy.at("restartPolicy").is("RestartContainer"),
                "This must be NotRequired in a Pod that never restarts.");
      }
    }
    for (var container : spec.at("initContainers").items()) {
      if (!container.at("restartPolicy").is("Always")) {
        Stream.of("lifecycle", "livenessProbe", "readinessProbe", "startupProbe")
            .forEach(
                name ->
                    container
                        .at(name)
                        .forbid(
                            "An init container can have this only as a sidecar, with restartPolicy: Always."));
      }
    }
  }

  private static void checkVolumes(Field container, Map<String, Field> volumes) {
    var mounts = container.at("volumeMounts").items();
    // A StatefulSet's claim templates are volumes too.
    var claimed =
        PodRules.namesOf(
            container.root().at("spec.volumeClaimTemplates").items().stream()
                .map(claim -> claim.at("metadata"))
                .toList());
    var known =
        claimed.isEmpty()
            ? volumes.keySet()
            : Stream.concat(volumes.keySet().stream(), claimed.stream())
                .collect(Collectors.toSet());
    var paths = new HashSet<String>();
    for (var mount : mounts) {
      mount.at("name").requireAmong(known, "volume");
      paths.add(mount.at("mountPath").text());
      mount
          .at("mountPropagation")
          .refuseIf(
              mount.at("mountPropagation").is("Bidirectional")
                  && !container.at("securityContext.privileged").isTrue(),
              "Only a privileged container can use Bidirectional.");
    }
    var mounted = PodRules.namesOf(mounts);
    for (var device : container.at("volumeDevices").items()) {
      var name = device.at("name");
      var volume = volumes.get(name.text());
      name.requireAmong(known, "volume");
      name.refuseIf(
          volume != null && !volume.has("persistentVolumeClaim") && !volume.has("ephemeral"),
          "Only a claim or an ephemeral volume can be a block device.");
      name.refuseIf(
          mounted.contains(name.text()), "A volume can't be both mounted and used as a device.");
      device
          .at("devicePath")
          .refuseIf(
              !paths.add(device.at("devicePath").text()), "Another mount or device has this path.");
    }
  }

  private static void checkMount(Field mount) {
    var recursive = mount.at("recursiveReadOnly");
    if (recursive.is("Enabled", "IfPossible")) {
      recursive.refuseIf(!mount.at("readOnly").isTrue(), "This needs readOnly: true.");
      recursive.refuseIf(
          mount.has("mountPropagation") && !mount.at("mountPropagation").is("None"),
          "This needs a mountPropagation of None.");
    }
  }

  /** A claim is used whole, or request by request. */
  private static void checkClaims(List<Field> claims, Set<String> ofPod) {
    var requests = new HashMap<String, Set<String>>();
    for (var claim : claims) {
      claim.at("name").requireAmong(ofPod, "entry of resourceClaims");
      var earlier = requests.computeIfAbsent(claim.at("name").text(), _ -> new HashSet<>());
      var request = claim.at("request").text();
      claim.refuseIf(
          earlier.contains("")
              || (request.isEmpty() && !earlier.isEmpty())
              || !earlier.add(request),
          "An earlier item already uses this claim.");
    }
  }
}
