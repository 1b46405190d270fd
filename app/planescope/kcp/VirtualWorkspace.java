package planescope.kcp;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.plane.IngressRoute;
import planescope.plane.Plane;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;

/** Where one shard serves an APIExport's objects to its provider. */
record VirtualWorkspace(String host, String path) {
  /** No part of it may lead elsewhere than it reads. */
  private static final Pattern URL =
      Pattern.compile(
          "https://([^/]+)((?:/\\w[\\w.-]*+)*?/services/apiexport/\\w[\\w:-]*/\\w[\\w.-]*)/?");

  static Optional<VirtualWorkspace> parse(String url) {
    var parts = URL.matcher(url);
    return url.length() < 1000 && parts.matches()
        ? IngressRoute.hostIn(parts.group(1))
            .map(host -> new VirtualWorkspace(host, parts.group(2)))
        : Optional.empty();
  }

  static VirtualWorkspace of(PlanePath.Step step) {
    return parse(step.group())
        .orElseThrow(
            () ->
                new PlaneException(
                    PlaneException.Reason.INVALID,
                    step.group() + " is not the URL of an APIExport's virtual workspace."));
  }

  String url() {
    return "https://" + host + path;
  }

  String exportName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  PlanePath below(PlanePath provider) {
    return provider.then(
        new PlanePath.Step(
            PlanePath.Role.VIRTUAL,
            url(),
            exportName() + " at " + (host + Kcp.server(path)).replace('/', ' ')));
  }

  /** Empty if it is on the provider's own host. */
  Optional<String> otherHost(Plane provider) {
    var own =
        provider
            .origin()
            .address()
            .toLowerCase(Locale.ROOT)
            .replaceFirst("^(https://[^/]+?)(:443)?(/.*)?$", "$1");
    return Optional.of(host).filter(_ -> !own.equals("https://" + host.replaceFirst(":443$", "")));
  }
}
