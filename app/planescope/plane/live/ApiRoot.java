package planescope.plane.live;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import planescope.model.ApiVersion;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.plane.Route;
import planescope.plane.Urls;

/** The URL path that a plane's API hangs from, such as /clusters/root:team. Empty for most. */
final class ApiRoot {
  private final Supplier<String> path;
  private final Supplier<Optional<String>> known;

  private final boolean isFixed;

  ApiRoot(String path) {
    this(() -> path, () -> Optional.of(path), true);
  }

  private ApiRoot(Supplier<String> path, Supplier<Optional<String>> known, boolean isFixed) {
    this.path = path;
    this.known = known;
    this.isFixed = isFixed;
  }

  /**
   * A root that is asked for when it is first needed, and again under each new route, since another
   * login may lead to another workspace. A failure is not remembered.
   */
  static ApiRoot learned(Supplier<String> ask, Supplier<Route> route) {
    var answers = new ConcurrentHashMap<Route, String>();
    return new ApiRoot(
        () -> {
          var current = route.get();
          if (!answers.containsKey(current)) {
            answers.putIfAbsent(current, ask.get());
          }
          return requireNonNull(answers.get(current));
        },
        () -> Optional.ofNullable(answers.get(route.get())),
        false);
  }

  ApiRoot below(UnaryOperator<String> step) {
    return isFixed
        ? new ApiRoot(step.apply(path()))
        : new ApiRoot(() -> step.apply(path()), () -> known().map(step), false);
  }

  /** Blocks if it has yet to be learned, and throws if it can't be. */
  String path() {
    return path.get();
  }

  /** Does not block. */
  Optional<String> known() {
    return known.get();
  }

  String groupVersion(ApiVersion version) {
    return path()
        + (version.group().isEmpty() ? "/api/" : "/apis/" + Urls.segment(version.group()) + "/")
        + Urls.segment(version.version());
  }

  String collection(ResourceType type, String namespace) {
    return groupVersion(new ApiVersion(type.id().group(), type.version()))
        + (type.namespaced() && !namespace.isEmpty()
            ? "/namespaces/" + Urls.segment(namespace)
            : "")
        + "/"
        + Urls.segment(type.id().plural());
  }

  String object(ResourceType type, ObjectName name) {
    return collection(type, name.namespace()) + "/" + Urls.segment(name.name());
  }
}
