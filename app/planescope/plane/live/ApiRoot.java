package planescope.plane.live;

import planescope.model.ApiVersion;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.plane.Urls;

/** The URL path that a plane's API hangs from, such as /clusters/root:team. Empty for most. */
record ApiRoot(String path) {
  String groupVersion(ApiVersion version) {
    return path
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
