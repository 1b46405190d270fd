package planescope.terminal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import planescope.health.Pods;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.plane.PlaneObject;
import planescope.trace.Dependents;

/** A container that a shell could be opened in. */
public record Container(ObjectName pod, String name, Health state, boolean isRunning) {
  /** The one that kubectl would choose comes first. Init containers count only while they run. */
  public static List<Container> of(Resource pod) {
    var all = new ArrayList<Container>();
    for (var list : List.of("container", "initContainer", "ephemeralContainer")) {
      for (var spec : Json.items(pod.json(), "spec", list + "s")) {
        var name = Json.text(spec, "name");
        var status =
            Json.items(pod.json(), "status", list + "Statuses").stream()
                .filter(each -> Json.text(each, "name").equals(name))
                .findFirst()
                .orElse(Json.object());
        boolean isRunning = status.path("state").has("running");
        if (isRunning || list.equals("container")) {
          all.add(new Container(pod.objectName(), name, Pods.stateOf(status), isRunning));
        }
      }
    }
    var usual = pod.annotation("kubectl.kubernetes.io/default-container");
    all.sort(Comparator.comparing(container -> !container.name().equals(usual)));
    return all;
  }

  /** Of a Pod, or of a workload's Pods. Blocks, and throws if they can't be listed. */
  public static List<Container> below(PlaneObject subject) {
    return Dependents.requirePods(subject).stream()
        .sorted(Comparator.comparing(Resource::isTerminating).thenComparing(Resource::name))
        .flatMap(pod -> of(pod).stream())
        .toList();
  }
}
