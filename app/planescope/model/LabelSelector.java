package planescope.model;

import java.util.Map;
import java.util.stream.Collectors;

/** Writes label selectors as kubectl takes them. */
public final class LabelSelector {
  private LabelSelector() {}

  public static String describe(Map<String, String> labels) {
    return labels.entrySet().stream()
        .map(label -> label.getKey() + "=" + label.getValue())
        .collect(Collectors.joining(","));
  }
}
