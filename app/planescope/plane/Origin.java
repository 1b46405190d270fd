package planescope.plane;

/**
 * Where a plane's data comes from.
 *
 * @param address a server's URL or a folder's path
 * @param user the kubeconfig's name for the user; empty for stored data
 * @param proxy the kubeconfig's proxy-url, without its login; may be empty
 */
public record Origin(Type type, String address, String user, String proxy) {
  public Origin(Type type, String address, String user) {
    this(type, address, user, "");
  }

  /** No controller runs behind files or the sample. */
  public enum Type {
    SERVER,
    FILES,
    SAMPLE
  }

  public boolean isServer() {
    return type == Type.SERVER;
  }

  public String describe() {
    return address + (user.isEmpty() ? "" : "  ·  as " + user);
  }
}
