package planescope.testing;

import java.nio.file.Path;

/** Writes kubeconfigs for tests. */
public final class Kubeconfigs {
  public static final String AUTHORITY =
      "certificate-authority-data: " + Values.base64(Pki.SHARED.authorityPem());

  private Kubeconfigs() {}

  /**
   * One context named "test". {@code cluster} and {@code user} are YAML fields, comma-separated.
   */
  public static String text(String cluster, String user) {
    return """
        # A comment that must survive.
        current-context: test
        clusters: [{name: c, cluster: {%s}}]
        users: [{name: u, user: {%s}}]
        contexts: [{name: test, context: {cluster: c, user: u}}]
        """
        .formatted(cluster, user);
  }

  public static String trusting(String url) {
    return "server: '" + url + "', " + AUTHORITY;
  }

  public static Path write(Path folder, String url, String token) {
    return Values.write(folder.resolve("kubeconfig"), text(trusting(url), "token: " + token));
  }
}
