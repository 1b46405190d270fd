package planescope.model;

/**
 * An object's name within its kind. The namespace is empty for a cluster-scoped object.
 *
 * @param qualifier empty unless the name alone does not tell the object from the others of its
 *     list. Then it is its kcp logical cluster, or a count such as "#2".
 */
public record ObjectName(String namespace, String name, String qualifier) {
  public ObjectName(String namespace, String name) {
    this(namespace, name, "");
  }

  /** Empty unless the object is from a list that spans logical clusters. */
  public String cluster() {
    return qualifier.startsWith("#") ? "" : qualifier;
  }

  public ObjectName unqualified() {
    return new ObjectName(namespace, name);
  }

  @Override
  public String toString() {
    var plain = namespace.isEmpty() ? name : namespace + "/" + name;
    return qualifier.isEmpty() ? plain : plain + " (" + qualifier + ")";
  }

  // See KindId.
  @Override
  public boolean equals(Object other) {
    return other instanceof ObjectName own
        && name.equals(own.name)
        && namespace.equals(own.namespace)
        && qualifier.equals(own.qualifier);
  }

  @Override
  public int hashCode() {
    return (31 * namespace.hashCode() + name.hashCode()) * 31 + qualifier.hashCode();
  }
}
