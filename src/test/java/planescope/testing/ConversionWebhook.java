package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.function.BiConsumer;
import planescope.model.ApiVersion;
import planescope.model.Json;
import tools.jackson.databind.node.ObjectNode;

/** A conversion webhook on loopback, which the real server calls. */
public final class ConversionWebhook implements AutoCloseable {
  private final Front front = new Front("127.0.0.1");
  private volatile boolean failing;

  /** {@code convert} changes an object in place, given the version that is wanted. */
  public ConversionWebhook(BiConsumer<ObjectNode, String> convert) {
    front.when(
        _ -> true,
        exchange -> {
          var request =
              Json.parse(new String(exchange.getRequestBody().readAllBytes(), UTF_8))
                  .path("request");
          var wanted = Json.text(request, "desiredAPIVersion");
          var review =
              Json.object()
                  .put("apiVersion", "apiextensions.k8s.io/v1")
                  .put("kind", "ConversionReview");
          var response = review.putObject("response").put("uid", Json.text(request, "uid"));
          response
              .putObject("result")
              .put("status", failing ? "Failure" : "Success")
              .put("message", failing ? "the converter is on strike" : "");
          var converted = response.putArray("convertedObjects");
          for (var object : Json.items(request, "objects")) {
            convert.accept((ObjectNode) object, ApiVersion.parse(wanted).version());
            converted.add(((ObjectNode) object).put("apiVersion", wanted));
          }
          exchange.getResponseHeaders().set("Content-Type", "application/json");
          Front.answer(200, review.toString()).handle(exchange);
        });
  }

  public String serving(ObjectNode crd) {
    return Json.patched(
            crd,
            Values.yaml(
                "spec: {conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: '%s/convert', caBundle: %s}}}}"
                    .formatted(front.url(), Values.base64(Pki.SHARED.authorityPem()))))
        .toString();
  }

  public void fail() {
    failing = true;
  }

  @Override
  public void close() {
    front.close();
  }
}
