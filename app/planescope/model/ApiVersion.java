package planescope.model;

import java.util.Arrays;
import java.util.Comparator;
import java.util.regex.Pattern;

/** A group and a version; the core group is empty. */
public record ApiVersion(String group, String version) {
  private static final Pattern KUBERNETES_FORM =
      Pattern.compile("v(\\d{1,9})(?:(alpha|beta)(\\d{1,9}))?");

  /** The server's order of preference: stable, beta, alpha, each newest first, then the rest. */
  public static final Comparator<String> PREFERENCE =
      Comparator.comparing(ApiVersion::rank, Arrays::compare)
          .reversed()
          .thenComparing(Comparator.naturalOrder());

  public static ApiVersion parse(String text) {
    int slash = text.indexOf('/');
    return new ApiVersion(slash < 0 ? "" : text.substring(0, slash), text.substring(slash + 1));
  }

  private static int[] rank(String version) {
    var parts = KUBERNETES_FORM.matcher(version);
    if (!parts.matches()) {
      return new int[] {0};
    }
    int major = Integer.parseInt(parts.group(1));
    if (parts.group(2) == null) {
      return new int[] {3, major};
    }
    return new int[] {
      parts.group(2).equals("beta") ? 2 : 1, major, Integer.parseInt(parts.group(3))
    };
  }

  @Override
  public String toString() {
    return group.isEmpty() ? version : group + "/" + version;
  }
}
