package planescope.spaces;

import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.pause.Pauses;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.PlanePath;
import planescope.plane.Urls;
import planescope.plane.query.Query;
import planescope.plane.tree.Child;
import planescope.plane.tree.ChildFinder;

/** Finds a Space's groups and control planes. */
public record ControlPlaneFinder(Pauses pauses) implements ChildFinder {
  public static final KindId KIND = new KindId("spaces.upbound.io", "controlplanes");
  private static final String GROUP_SELECTOR = "spaces.upbound.io/group=true";

  @Override
  public KindId kind() {
    return KIND;
  }

  @Override
  public List<Child> find(Catalog parent) {
    return byGroup(parent).entrySet().stream()
        .<Child>map(
            group ->
                new Child.Group(
                    group.getKey(), KIND, group.getValue().stream().map(this::entry).toList()))
        .toList();
  }

  private Child.Entry entry(PlaneObject controlPlane) {
    var object = controlPlane.object();
    return new Child.Entry(
        step(object),
        object.uid(),
        "",
        pauses
            .badge(pauses.of(controlPlane))
            .map(badge -> badge.level() == Health.Level.ERROR ? Health.error("Stuck") : badge)
            .or(() -> health(controlPlane)),
        object.text("status", "message"));
  }

  static Optional<Health> health(PlaneObject controlPlane) {
    return ControlPlaneHealth.of(controlPlane.object())
        .map(own -> own.at(controlPlane.catalog().plane().now()).health());
  }

  /** Groups and their control planes, both by name. Empty if the plane is no Space. */
  static Map<String, List<PlaneObject>> byGroup(Catalog parent) {
    var groups = new TreeMap<String, List<PlaneObject>>();
    parent
        .find(KIND)
        .ifPresent(
            kind -> {
              labelledGroups(parent).forEach(name -> groups.put(name, new ArrayList<>()));
              controlPlanes(
                      parent.plane(),
                      Query.of(kind.preferred(), Query.Form.OBJECTS),
                      groups.keySet())
                  .stream()
                  .sorted(Comparator.comparing(Resource::name))
                  .forEach(
                      object ->
                          groups
                              .computeIfAbsent(object.namespace(), _ -> new ArrayList<>())
                              .add(new PlaneObject(parent, kind, object)));
            });
    return groups;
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

  /** A server that lacks the subresource answers as if the ControlPlane did not exist. */
  @Override
  public Optional<Discovery> afterRefusal(
      Optional<Catalog> parent, Plane plane, PlaneException failure) {
    if (parent.isEmpty()
        || !plane.path().is(PlanePath.Role.CONTROL_PLANE)
        || !plane.origin().isServer()
        || !failure.is(PlaneException.Reason.NOT_FOUND)) {
      return Optional.empty();
    }
    var space = parent.get();
    var step = plane.path().steps().getLast();
    if (PlaneException.unlessDenied(
            () -> space.object(KIND, new ObjectName(step.group(), step.name())))
        .filter(Optional::isEmpty)
        .isPresent()) {
      return Optional.empty();
    }
    var asked = URI.create(plane.origin().address()).getAuthority();
    var ingress = Ingress.namedBy(space.plane()).map(Ingress::host);
    throw new PlaneException(
        PlaneException.Reason.NOT_FOUND,
        "The control plane's own API is not served at "
            + asked
            + ". "
            + ingress
                .map(
                    host ->
                        host.equals(asked)
                            ? "That is the ingress that its Space names."
                            : "Its Space names the ingress " + host + ".")
                .orElse("Its Space names no ingress that you may read."));
  }

  static PlanePath.Step step(Resource controlPlane) {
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
