package planescope.validation.builtin;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Remedy;
import planescope.validation.syntax.Quantity;

/** Requests and limits. */
final class ResourceRules {
  private static final String HUGE_PAGES = "hugepages-";

  private ResourceRules() {}

  static void check(Field resources) {
    var limits = resources.at("limits");
    var amounts =
        Stream.concat(limits.children().stream(), resources.at("requests").children().stream())
            .toList();
    checkAmounts(resources, amounts);
    for (var request : resources.at("requests").children()) {
      var limit = limits.child(request.name());
      boolean isExact = isExtended(request.name()) || request.name().startsWith(HUGE_PAGES);
      if (!limit.isSet()) {
        request.refuseIf(
            isExact,
            "This resource can't be overcommitted, so it needs a limit equal to its request.");
      } else if (amountOf(request).isPresent() && amountOf(limit).isPresent()) {
        int order = amountOf(request).get().compareTo(amountOf(limit).get());
        request.refuseIf(
            isExact ? order != 0 : order > 0,
            "The request must "
                + (isExact ? "equal" : "not exceed")
                + " the limit, which is "
                + limit.text()
                + ".");
      }
    }
    var memory =
        resources.at("limits.memory").isSet()
            ? resources.at("limits.memory")
            : resources.at("requests.memory");
    if (memory.text().matches("\\d+m")) {
      memory.warn(
          "The suffix m means thousandths of a byte. Use " + memory.text().replace("m", "Mi") + ".",
          new Remedy.UseValue(Json.string(memory.text().replace("m", "Mi"))));
    }
  }

  private static void checkAmounts(Field holder, List<Field> amounts) {
    for (var amount : amounts) {
      Form.NOT_NEGATIVE.check(amount);
      amountOf(amount)
          .ifPresent(
              value -> {
                amount.refuseIf(
                    isExtended(amount.name()) && value.stripTrailingZeros().scale() > 0,
                    "This resource comes in whole units.");
                if (amount.name().startsWith(HUGE_PAGES)) {
                  var page =
                      Quantity.of(Json.string(amount.name().substring(HUGE_PAGES.length())))
                          .map(Quantity::value)
                          .filter(
                              size -> size.signum() > 0 && size.stripTrailingZeros().scale() <= 0);
                  amount.refuseIf(
                      page.filter(
                              size ->
                                  value.setScale(0, RoundingMode.UP).remainder(size).signum() == 0)
                          .isEmpty(),
                      "This must be a whole number of pages.");
                }
              });
    }
    holder.refuseIf(
        amounts.stream().anyMatch(amount -> amount.name().startsWith(HUGE_PAGES))
            && amounts.stream().noneMatch(amount -> amount.name().matches("cpu|memory")),
        "Huge pages need an amount of cpu or memory beside them.");
  }

  /** The server rounds up to thousandths. */
  private static Optional<BigDecimal> amountOf(Field field) {
    return field
        .quantity()
        .map(value -> value.scale() > 3 ? value.setScale(3, RoundingMode.UP) : value);
  }

  private static boolean isExtended(String name) {
    return name.contains("/") && !name.contains("kubernetes.io/");
  }

  /** What the Pod as a whole asks for must cover its containers. */
  static void checkPod(Field spec) {
    checkAmounts(spec.at("overhead"), spec.at("overhead").children());
    if (!spec.has("resources")) {
      return;
    }
    for (var request : spec.at("resources.requests").children()) {
      requireCovering(request, totalOf(spec, "requests", request.name()), "request");
    }
    for (var limit : spec.at("resources.limits").children()) {
      if (limit.name().startsWith(HUGE_PAGES)) {
        requireCovering(limit, totalOf(spec, "limits", limit.name()), "limit");
      } else if (spec.root().schema().goType().equals("Pod")
          && !spec.at("resources.requests").child(limit.name()).isSet()) {
        // A Pod's request defaults to that of its containers.
        requireCovering(limit, totalOf(spec, "requests", limit.name()), "request");
      }
      for (var container : spec.at("containers").items()) {
        var own = container.at("resources.limits").child(limit.name());
        own.refuseIf(
            amountOf(own).flatMap(value -> amountOf(limit).map(value::compareTo)).orElse(0) > 0,
            "This exceeds the Pod's own limit, which is " + limit.text() + ".");
      }
    }
  }

  private static void requireCovering(Field amount, BigDecimal total, String what) {
    amount.refuseIf(
        amountOf(amount).filter(value -> value.compareTo(total) < 0).isPresent(),
        "This must be at least the containers' total "
            + what
            + ", which is "
            + total.stripTrailingZeros().toPlainString()
            + ".");
  }

  /** Init containers run one by one, beside the sidecars that started before them. */
  private static BigDecimal totalOf(Field spec, String side, String resource) {
    Function<Field, BigDecimal> own =
        container ->
            amountOf(container.at("resources." + side).child(resource)).orElse(BigDecimal.ZERO);
    var sidecars = BigDecimal.ZERO;
    var peak = BigDecimal.ZERO;
    for (var container : spec.at("initContainers").items()) {
      var running = sidecars.add(own.apply(container));
      peak = peak.max(running);
      sidecars = container.at("restartPolicy").is("Always") ? running : sidecars;
    }
    return peak.max(
        spec.at("containers").items().stream().map(own).reduce(sidecars, BigDecimal::add));
  }

  static void checkDivisor(Field selector) {
    var divisor = selector.at("divisor");
    boolean isCpu = selector.at("resource").text().endsWith(".cpu");
    divisor.refuseIf(
        divisor.quantity().isPresent()
            && !divisor.text().matches(isCpu ? "0|1m?" : "0|1([kMGTPE]|[KMGTPE]i)?"),
        isCpu
            ? "The divisor of cpu must be 1 or 1m."
            : "The divisor must be 1, or one of a unit, such as 1Mi.");
  }
}
