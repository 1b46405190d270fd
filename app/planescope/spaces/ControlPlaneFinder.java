package planescope.spaces;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Child;
import planescope.plane.ChildFinder;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.Query;
import planescope.plane.Urls;

/** Finds a Space's groups and control planes. Their inner API is asked on the kubeconfig's host. */
public final class ControlPlaneFinder implements ChildFinder {
  static final KindId KIND = new KindId("spaces.upbound.io", "controlplanes");
  private static final String GROUP_SELECTOR = "spaces.upbound.io/group=true";

  @Override
  public KindId kind() {
    return KIND;
  }

  @Override
  public List<Child> find(Catalog parent) {
    return parent
        .find(KIND)
        .map(kind -> groups(parent, Query.of(kind.preferred(), Query.Form.OBJECTS)))
        .orElse(List.of());
  }

  private static List<Child> groups(Catalog parent, Query query) {
    var groups = new TreeMap<String, List<Child.Entry>>();
    labelledGroups(parent).forEach(name -> groups.put(name, new ArrayList<>()));
    controlPlanes(parent.plane(), query, groups.keySet()).stream()
        .sorted(Comparator.comparing(Resource::name))
        .forEach(
            object ->
                groups
                    .computeIfAbsent(object.namespace(), _ -> new ArrayList<>())
                    .add(
                        new Child.Entry(
                            step(object),
                            object.uid(),
                            "",
                            Health.ofReady(object),
                            object.text("status", "message"))));
    return groups.entrySet().stream()
        .<Child>map(group -> new Child.Group(group.getKey(), KIND, List.copyOf(group.getValue())))
        .toList();
  }

  private static List<String> labelledGroups(Catalog parent) {
    return parent.find(KindId.NAMESPACES).stream()
        .flatMap(
            kind ->
                unlessForbidden(
                    parent.plane(),
                    Query.of(kind.preferred(), Query.Form.METADATA).withLabels(GROUP_SELECTOR))
                    .stream())
        .flatMap(List::stream)
        .map(Resource::name)
        .toList();
  }

  /** A user with rights in some groups only is asked for each, and for the context's namespace. */
  private static List<Resource> controlPlanes(Plane plane, Query query, Set<String> groups) {
    try {
      return plane.listAll(query);
    } catch (PlaneException e) {
      if (!e.is(PlaneException.Reason.FORBIDDEN)) {
        throw e;
      }
      var allowed =
          Stream.concat(groups.stream(), Stream.of(plane.defaultNamespace()))
              .filter(name -> !name.isEmpty())
              .distinct()
              .flatMap(name -> unlessForbidden(plane, query.inNamespace(name)).stream())
              .toList();
      if (allowed.isEmpty()) {
        throw e;
      }
      return allowed.stream().flatMap(List::stream).toList();
    }
  }

  private static Optional<List<Resource>> unlessForbidden(Plane plane, Query query) {
    try {
      return Optional.of(plane.listAll(query));
    } catch (PlaneException e) {
      if (e.is(PlaneException.Reason.FORBIDDEN)) {
        return Optional.empty();
      }
      throw e;
    }
  }

  @Override
  public Optional<PlanePath.Step> planeOf(KindId kind, Resource object) {
    return kind.equals(KIND) ? Optional.of(step(object)) : Optional.empty();
  }

  private static PlanePath.Step step(Resource controlPlane) {
    return new PlanePath.Step(
        PlanePath.Role.CONTROL_PLANE, controlPlane.namespace(), controlPlane.name());
  }

  @Override
  public Optional<UnaryOperator<String>> route(PlanePath.Step step) {
    if (step.role() != PlanePath.Role.CONTROL_PLANE) {
      return Optional.empty();
    }
    return Optional.of(
        parent ->
            parent
                + "/apis/spaces.upbound.io/v1beta1/namespaces/"
                + Urls.segment(step.group())
                + "/controlplanes/"
                + Urls.segment(step.name())
                + "/k8s");
  }
}
