package planescope.plane.tree;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.plane.PlanePath;

/**
 * The way from a source's top to a plane, as one word of a command line. It needs no server to
 * read.
 */
public final class PlaneAddress {
  private static final Pattern STEP =
      Pattern.compile("(?:(mount|cluster)=|(controlplane|virtual)=([^:=]+):)?([^:=]+)");

  private PlaneAddress() {}

  public static String of(PlanePath path) {
    return path.steps().stream()
        .map(
            step ->
                switch (step.role()) {
                      case WORKSPACE -> "";
                      case MOUNT -> "mount=";
                      case LOGICAL_CLUSTER -> "cluster=";
                      case CONTROL_PLANE, VIRTUAL ->
                          (step.role() == PlanePath.Role.VIRTUAL ? "virtual=" : "controlplane=")
                              + URLEncoder.encode(step.group(), UTF_8)
                              + ":";
                    }
                    + URLEncoder.encode(step.name(), UTF_8))
        .collect(joining("/"));
  }

  /** Empty if {@code address} is malformed. */
  public static Optional<PlanePath> below(PlanePath top, String address) {
    var path = top;
    for (var part : address.isEmpty() ? new String[0] : address.split("/", -1)) {
      var step = STEP.matcher(part);
      if (!step.matches() || part.matches(".*%(?!\\p{XDigit}{2}).*")) {
        return Optional.empty();
      }
      var role =
          switch (requireNonNullElse(step.group(1), requireNonNullElse(step.group(2), ""))) {
            case "mount" -> PlanePath.Role.MOUNT;
            case "cluster" -> PlanePath.Role.LOGICAL_CLUSTER;
            case "controlplane" -> PlanePath.Role.CONTROL_PLANE;
            case "virtual" -> PlanePath.Role.VIRTUAL;
            default -> PlanePath.Role.WORKSPACE;
          };
      path =
          path.then(
              new PlanePath.Step(
                  role,
                  URLDecoder.decode(requireNonNullElse(step.group(3), ""), UTF_8),
                  URLDecoder.decode(step.group(4), UTF_8)));
    }
    return Optional.of(path);
  }
}
