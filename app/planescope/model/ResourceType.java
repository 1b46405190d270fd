package planescope.model;

/** A kind in one API version. */
public record ResourceType(KindId id, String version, String kind, boolean namespaced) {
  public String apiVersion() {
    return new ApiVersion(id.group(), version).toString();
  }
}
