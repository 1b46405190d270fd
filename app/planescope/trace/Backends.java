package planescope.trace;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import planescope.health.Readiness;
import planescope.health.ServiceCheck;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.LabelSelector;
import planescope.plane.PlaneObject;
import planescope.plane.query.Query;
import planescope.support.Spelling;

/** Finds what stands behind a Service or a ServiceImport. Its methods block. */
final class Backends {
  private static final int MAX_PAGES = 10;

  private Backends() {}

  static List<PlaneObject> labelled(PlaneObject subject, KindId id, String selector) {
    var catalog = subject.catalog();
    var found = new ArrayList<PlaneObject>();
    catalog
        .served(id)
        .ifPresent(
            kind ->
                catalog
                    .plane()
                    .listUpTo(
                        MAX_PAGES,
                        Query.of(kind.preferred(), Query.Form.OBJECTS)
                            .inNamespace(subject.object().namespace())
                            .withLabels(selector),
                        item -> found.add(new PlaneObject(catalog, kind, item.object()))));
    return found;
  }

  static TraceNode slice(PlaneObject slice) {
    var endpoints = Json.items(slice.object().json(), "endpoints");
    long ready = endpoints.stream().filter(ServiceCheck::isReady).count();
    var word = endpoints.isEmpty() ? "Empty" : ready + " of " + endpoints.size() + " ready";
    // A slice only repeats what its Pods say, so it is never the cause.
    var health =
        ready > 0 && ready == endpoints.size()
            ? Health.good(word)
            : endpoints.isEmpty() ? Health.neutral(word) : Health.warning(word);
    return TraceNode.of(slice, Optional.of(new Readiness(health, "")), List.of());
  }

  /** For a selector that no Pod matches. It names the labels that were most likely meant. */
  static Readiness unmatched(PlaneObject service, Map<String, String> selector) {
    var known = new TreeSet<String>();
    var catalog = service.catalog();
    catalog
        .served(KindId.PODS)
        .ifPresent(
            kind ->
                catalog
                    .plane()
                    .listUpTo(
                        MAX_PAGES,
                        Query.of(kind.preferred(), Query.Form.METADATA)
                            .inNamespace(service.object().namespace()),
                        item -> known.add(nearestIn(item.object().labels(), selector))));
    known.remove("");
    var wanted = LabelSelector.describe(selector);
    return Readiness.warning(
        "No Pods",
        wanted
            + " matches no Pod"
            + Spelling.closest(wanted, known).map(labels -> "; nearest is " + labels).orElse("")
            + ".");
  }

  /** A Pod's labels under the selector's keys, or under keys that differ by a typo. */
  private static String nearestIn(Map<String, String> labels, Map<String, String> selector) {
    var nearest = new LinkedHashMap<String, String>();
    for (var key : selector.keySet()) {
      (labels.containsKey(key) ? Optional.of(key) : Spelling.closest(key, labels.keySet()))
          .ifPresent(own -> nearest.put(own, labels.getOrDefault(own, "")));
    }
    return LabelSelector.describe(nearest);
  }
}
