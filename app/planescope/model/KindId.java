package planescope.model;

/** What tells kinds apart across versions. The same plural can exist in two groups. */
public record KindId(String group, String plural) {
  public static final KindId NAMESPACES = new KindId("", "namespaces");
  public static final KindId EVENTS = new KindId("", "events");
  public static final KindId CRDS = new KindId("apiextensions.k8s.io", "customresourcedefinitions");

  /**
   * Like {@link #toString}, but with a final dot for the core group, so that no other can match.
   */
  public String qualified() {
    return plural + "." + group;
  }

  @Override
  public String toString() {
    return group.isEmpty() ? plural : plural + "." + group;
  }
}
