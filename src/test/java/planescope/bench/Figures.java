package planescope.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import planescope.model.Json;

/** Collects the samples of each key, and reports their median beside the target. */
final class Figures {
  private static final Map<String, Double> TARGETS =
      Map.ofEntries(
          Map.entry("validate_vs_kubeconform", 1.0),
          Map.entry("validate_50000_rss_mib", 200.0),
          Map.entry("first_rows_vs_first_page", 3.0),
          Map.entry("all_rows_vs_raw_list", 1.3),
          Map.entry("all_rows_vs_kubectl", 0.25),
          Map.entry("rows_5000.all_rows_vs_kubectl", 0.6),
          Map.entry("rss_vs_kubectl", 0.65),
          Map.entry("churn_stall_p99_ms", 16.0),
          Map.entry("filter_ms", 50.0),
          Map.entry("keystroke_p99_ms", 16.0),
          Map.entry("problems_p95_ms", 30.0),
          Map.entry("walk_vs_serial", 0.12),
          Map.entry("start_vs_bare", 1.5),
          Map.entry("overview_vs_kubectl", 0.5));

  private static final double NEAR_THE_FLOOR = 1.25;

  private final Map<String, List<Double>> samples = new LinkedHashMap<>();

  static double percentile(List<Double> values, int percent) {
    return values.stream().sorted().toList().get(Math.ceilDiv(values.size() * percent, 100) - 1);
  }

  void add(String key, double sample) {
    samples.computeIfAbsent(key, _ -> new ArrayList<>()).add(sample);
  }

  double median(String key) {
    return percentile(samples.get(key), 50);
  }

  void addRatio(String key, String over, String under) {
    add(key, median(over) / median(under));
  }

  String table() {
    var lines =
        new StringBuilder("%-36s %10s %22s  %s%n".formatted("KEY", "MEDIAN", "RANGE", "TARGET"));
    samples.forEach(
        (key, values) ->
            lines
                .append(
                    "%-36s %10s %22s  %s"
                        .formatted(
                            key,
                            rounded(median(key)),
                            values.size() == 1
                                ? ""
                                : rounded(Collections.min(values))
                                    + " to "
                                    + rounded(Collections.max(values)),
                            verdict(key))
                        .stripTrailing())
                .append('\n'));
    return lines.toString();
  }

  /** A key's floor is what the same job costs without the app. */
  private String verdict(String key) {
    var target =
        key.startsWith("growth.") && !key.endsWith("_ms") ? Double.valueOf(10) : TARGETS.get(key);
    if (target == null) {
      return "";
    }
    if (median(key) <= target) {
      return rounded(target) + " met";
    }
    if (!samples.containsKey("floor." + key)) {
      return rounded(target) + " MISSED";
    }
    double overFloor = median(key) / median("floor." + key);
    return rounded(target)
        + (overFloor <= NEAR_THE_FLOOR ? " missed" : " MISSED")
        + ", at "
        + rounded(overFloor)
        + " times its floor";
  }

  String json() {
    var json = Json.object();
    samples.keySet().forEach(key -> json.put(key, Double.parseDouble(rounded(median(key)))));
    return Json.pretty(json) + "\n";
  }

  private static String rounded(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).stripTrailingZeros().toPlainString();
  }
}
