package planescope.convert;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planescope.model.ApiVersion;
import planescope.model.Resource;

/** A built-in kind's way to its present version, which no schema shows because it is Go code. */
public record BuiltInConversion(
    String kind, List<String> from, ApiVersion to, Function<Resource, Converted> convert) {
  public static final List<BuiltInConversion> ALL =
      List.of(
          new BuiltInConversion(
              "HorizontalPodAutoscaler",
              List.of("autoscaling/v1", "autoscaling/v2beta1", "autoscaling/v2beta2"),
              Autoscalers.V2,
              Autoscalers::toV2),
          new BuiltInConversion(
              "Ingress",
              List.of("extensions/v1beta1", "networking.k8s.io/v1beta1"),
              Ingresses.V1,
              Ingresses::toV1));

  public static Optional<BuiltInConversion> of(Resource object) {
    return ALL.stream()
        .filter(
            own -> own.kind.equals(object.kind()) && own.from.contains(object.text("apiVersion")))
        .findFirst();
  }
}
