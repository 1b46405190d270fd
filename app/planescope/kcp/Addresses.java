package planescope.kcp;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.regex.Pattern;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;

/** Translates between kcp's paths, such as root:shop, and planes. Its methods block. */
public record Addresses(PlaneTree planes) {
  private static final Pattern PATH =
      Pattern.compile("[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?(:[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?)*+");

  /** The path by which a plane is reached. */
  public String of(PlanePath plane) {
    if (plane.steps().isEmpty()) {
      return ofContext(plane);
    }
    var name = plane.steps().getLast().names().getLast();
    return plane.is(PlanePath.Role.LOGICAL_CLUSTER) ? name : of(plane.parent()) + ":" + name;
  }

  /** The path from root, by which types name each other, for a plane that was reached by name. */
  String canonical(PlanePath plane) {
    var path = of(plane);
    return isFromRoot(path)
        ? path
        : Kcp.logicalCluster(planes.open(plane))
            .map(cluster -> cluster.annotation(Kcp.PATH_ANNOTATION))
            .filter(Addresses::isFromRoot)
            .orElse(path);
  }

  private static boolean isFromRoot(String path) {
    return (path + ":").startsWith(Kcp.ROOT + ":");
  }

  private String ofContext(PlanePath context) {
    var catalog = planes.open(context);
    if (!isLive(context)) {
      return ofStored(catalog);
    }
    try {
      return ContextWorkspace.pathOf(catalog.plane());
    } catch (PlaneException e) {
      if (e.is(PlaneException.Reason.NOT_FOUND)) {
        // A plain server with kcp's CRDs stands for root, as files do. No request uses this name.
        return Kcp.ROOT;
      }
      throw e;
    }
  }

  /** Files that name no workspace stand for root. A snapshot may have been taken anywhere. */
  private static String ofStored(Catalog catalog) {
    var own = Kcp.logicalCluster(catalog);
    var path = own.map(cluster -> cluster.annotation(Kcp.PATH_ANNOTATION)).orElse("");
    var server = catalog.plane().server();
    if (!path.isEmpty() || server.isEmpty()) {
      return path.isEmpty() ? Kcp.ROOT : path;
    }
    return ContextWorkspace.pathIn(server.get())
        .or(() -> own.flatMap(ContextWorkspace::clusterOf))
        .or(
            () ->
                PlaneException.findUnlessDenied(
                    () ->
                        catalog.objects(Kcp.WORKSPACES).stream()
                            .findFirst()
                            .flatMap(ContextWorkspace::clusterOf)))
        .orElse(Kcp.ROOT);
  }

  /** Empty if the user may not learn it. Absolute paths work all the same. */
  private Optional<String> ofContextIfKnown(PlanePath context) {
    return PlaneException.unlessDenied(() -> ofContext(context));
  }

  private boolean isLive(PlanePath plane) {
    return planes.open(plane).plane().origin().isServer();
  }

  /** The plane at a path that an object names, on the server of {@code near}. It may not exist. */
  public PlanePath locate(PlanePath near, String path) {
    if (!PATH.matcher(path).matches()) {
      throw new PlaneException(
          PlaneException.Reason.INVALID,
          "\""
              + path
              + "\" is not a workspace path. A path is lower-case names joined by colons, such as root:team.");
    } else if (near.is(PlanePath.Role.MOUNT) || near.is(PlanePath.Role.CONTROL_PLANE)) {
      // The path would be looked up on the outer server, where it means something else.
      throw new PlaneException(
          PlaneException.Reason.UNSUPPORTED,
          path + " can't be reached from inside " + near.name() + ".");
    }
    var context = near.ancestor(0);
    var top = ofContextIfKnown(context).filter(own -> (path + ":").startsWith(own + ":"));
    var start = top.orElse(path.replaceFirst(":.*", ""));
    var plane = top.isPresent() ? context : logicalCluster(context, start);
    for (var name : path.substring(start.length()).split(":", -1)) {
      plane =
          name.isEmpty()
              ? plane
              : plane.then(new PlanePath.Step(PlanePath.Role.WORKSPACE, "", name));
    }
    return plane;
  }

  /**
   * Where walks must start to cover the server of {@code near}, the nearest first. Root alone will
   * not do, since a workspace on the way down may refuse a list.
   */
  List<PlanePath> startsAround(PlanePath near) {
    var context = near.ancestor(0);
    if (PlaneTree.isLeaf(near)) {
      return List.of(near);
    } else if (!isLive(context)) {
      return List.of(context);
    }
    var root = locate(context, Kcp.ROOT);
    return ofContextIfKnown(context).isPresent()
        ? List.of(near, context, root)
        : List.of(near, root);
  }

  /** The workspace of the export that a binding in {@code consumer} names by this path. */
  public PlanePath providerOf(PlanePath consumer, String path) {
    if (!consumer.steps().isEmpty() && consumer.parent().is(PlanePath.Role.VIRTUAL)) {
      return consumer.parent().parent();
    }
    return path.isEmpty() ? consumer : locate(consumer, path);
  }

  private PlanePath logicalCluster(PlanePath context, String name) {
    if (isLive(context)) {
      return context.then(new PlanePath.Step(PlanePath.Role.LOGICAL_CLUSTER, "", name));
    }
    var found = new ConcurrentLinkedQueue<PlanePath>();
    PlaneWalk.workspaces(planes)
        .run(
            context,
            parent ->
                parent.objects(Kcp.WORKSPACES).stream()
                    .filter(workspace -> workspace.text("spec", "cluster").equals(name))
                    .forEach(
                        workspace ->
                            found.add(parent.plane().path().then(new Workspace(workspace).step()))),
            _ -> {});
    return found.stream()
        .findFirst()
        .orElseThrow(
            () ->
                new PlaneException(
                    PlaneException.Reason.NOT_FOUND,
                    "This source holds no logical cluster named " + name + "."));
  }

  /** The plane at a path or logical cluster name that the user typed. Throws unless it answers. */
  public PlanePath open(PlanePath near, String typed) {
    var located = locate(near.ancestor(0), typed.strip().replaceFirst("^:", ""));
    var plane = located.ancestor(0);
    Optional<PlaneException> missing = Optional.empty();
    for (var step : located.steps()) {
      if (plane.is(PlanePath.Role.MOUNT)) {
        throw new PlaneException(
            PlaneException.Reason.INVALID,
            of(plane) + " is a mount, and kcp ignores the rest of a path after a mount.");
      }
      var actual = step;
      try {
        if (step.role() == PlanePath.Role.WORKSPACE) {
          actual =
              new Workspace(
                      planes
                          .open(plane)
                          .plane()
                          .get(Kcp.WORKSPACES_V1ALPHA1, Kcp.named(step.name())))
                  .step();
        }
      } catch (PlaneException e) {
        // Entering a workspace takes no right to read its parent.
        if (e.is(PlaneException.Reason.NOT_FOUND) && missing.isEmpty()) {
          missing =
              Optional.of(
                  new PlaneException(
                      e.reason(), of(plane) + " has no workspace named " + step.name() + "."));
        }
      }
      plane = plane.then(actual);
    }
    try {
      planes.open(plane).awaitRecent();
      return plane;
    } catch (PlaneException e) {
      // kcp answers 403 for a path that does not exist, too.
      if (e.is(PlaneException.Reason.FORBIDDEN) && missing.isEmpty() && !isFromRoot(of(plane))) {
        throw new PlaneException(
            e.reason(),
            of(plane)
                + " does not exist, or you may not enter it. A path starts with root or a logical cluster's name, not with a workspace's name. "
                + e.getMessage());
      }
      throw missing.orElse(e);
    }
  }

  /** The user's home workspace. Asking makes kcp create it. */
  public PlanePath home(PlanePath near) {
    var context = near.ancestor(0);
    var home =
        planes
            .open(locate(context, Kcp.ROOT))
            .plane()
            .find(Kcp.WORKSPACES_V1ALPHA1, Kcp.named("~"))
            .orElseThrow(
                () ->
                    new PlaneException(
                        PlaneException.Reason.NOT_FOUND, near.root() + " has no home workspaces."));
    return open(context, home.text("spec", "cluster"));
  }
}
