package planescope.model;

/** An object's name within its kind. The namespace is empty for a cluster-scoped object. */
public record ObjectName(String namespace, String name) {
  @Override
  public String toString() {
    return namespace.isEmpty() ? name : namespace + "/" + name;
  }
}
