package planescope.plane.live;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import planescope.model.ApiVersion;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.plane.Urls;

/** The URL path that a plane's API hangs from, such as /clusters/root:team. Empty for most. */
final class ApiRoot {
  private final Supplier<String> path;
  private final Supplier<Optional<String>> known;

  ApiRoot(String path) {
    this(() -> path, () -> Optional.of(path));
  }

  private ApiRoot(Supplier<String> path, Supplier<Optional<String>> known) {
    this.path = path;
    this.known = known;
  }

  /** A root that is asked for when it is first needed. A failure is not remembered. */
  static ApiRoot learned(Supplier<String> ask) {
    var answer = new AtomicReference<Optional<String>>(Optional.empty());
    return new ApiRoot(
        () -> {
          if (answer.get().isEmpty()) {
            var path = ask.get();
            answer.updateAndGet(first -> first.or(() -> Optional.of(path)));
          }
          return answer.get().orElseThrow();
        },
        answer::get);
  }

  ApiRoot below(UnaryOperator<String> route) {
    return known()
        .map(own -> new ApiRoot(route.apply(own)))
        .orElseGet(() -> new ApiRoot(() -> route.apply(path()), () -> known().map(route)));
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
