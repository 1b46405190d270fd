package planescope.plane.live;

import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.plane.PlaneException;
import planescope.plane.PlaneException.Reason;
import planescope.plane.live.net.Response;
import planescope.secret.SecretText;
import planescope.support.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Turns a refusal into a typed failure, whether it is a Status, plain text or a proxy's page. */
final class Statuses {
  private static final Pattern WARNING = Pattern.compile("299 \\S+ \"((?:[^\"\\\\]++|\\\\.)*+)\"");
  private static final Pattern QUOTED_FIELD =
      Pattern.compile("(unknown|duplicate) field \"([^\"]+)\"");
  private static final Pattern TOKEN =
      Pattern.compile("(?<=(?i:Bearer|Basic) )\\S*\\d\\S*|\\S{20,}");
  private static final int MAX_MESSAGE = 2000;
  private static final Duration MAX_WAIT = Duration.ofHours(1);

  private Statuses() {}

  static PlaneException of(Response response) {
    var body = response.text().strip();
    var retryAfter = retryAfter(response.header("Retry-After"));
    try {
      var status = Json.parse(body);
      if (!Json.text(status, "message").isEmpty()) {
        return of(response.status(), status, retryAfter);
      }
    } catch (JacksonException _) {
      // Described below.
    }
    var message = "The server answered HTTP " + response.status();
    if (response.status() / 100 == 3) {
      message += ", a redirect, which is not followed. The redirect may lead to a login page.";
    } else if (body.startsWith("<")) {
      message += " with a web page. A proxy may have intercepted the request.";
    } else {
      message +=
          body.isEmpty()
              ? "."
              : ": " + Words.shorten(response.status() == 401 ? withoutTokens(body) : body, 300);
    }
    return new PlaneException(reason(response.status()), message, List.of(), retryAfter);
  }

  static PlaneException of(int code, JsonNode status, Duration retryAfter) {
    var message =
        code == 401
            ? "The server did not accept the credentials."
                + reasonForRefusal(Json.text(status, "message"))
            : Json.text(status, "message");
    var causes = new ArrayList<Problem>();
    for (var cause : Json.items(status, "details", "causes")) {
      var field = Json.text(cause, "field");
      if (!field.isEmpty()) {
        causes.add(
            Problem.error(
                FieldPath.parse(field.equals("<nil>") ? "" : field),
                Words.shorten(Json.text(cause, "message"), MAX_MESSAGE)));
      }
    }
    if (code == 400) {
      QUOTED_FIELD
          .matcher(message)
          .results()
          .forEach(
              field ->
                  causes.add(
                      Problem.error(
                          FieldPath.parse(field.group(2)),
                          "The server refuses this " + field.group(1) + " field.")));
    }
    return new PlaneException(
        reason(code), Words.shorten(message, MAX_MESSAGE), causes, retryAfter);
  }

  /** kube-apiserver gives none, but a gateway often does. */
  private static String reasonForRefusal(String message) {
    return message.isBlank() || message.equals("Unauthorized")
        ? ""
        : " It says: " + Words.sentence(withoutTokens(message));
  }

  /** A gateway may quote the credential that it refuses. */
  private static String withoutTokens(String message) {
    return TOKEN
        .matcher(message)
        .replaceAll(
            word ->
                word.group().contains("://") && !SecretText.holdsSecret(word.group()) ? "$0" : "…");
  }

  /** Seconds, or a date, which proxies use. */
  private static Duration retryAfter(String header) {
    try {
      var wait =
          header.matches("\\d{1,9}")
              ? Duration.ofSeconds(Long.parseLong(header))
              : Duration.between(
                  Instant.now(), ZonedDateTime.parse(header, DateTimeFormatter.RFC_1123_DATE_TIME));
      return Duration.ofMillis(Math.clamp(wait.toMillis(), 0, MAX_WAIT.toMillis()));
    } catch (DateTimeParseException _) {
      return Duration.ZERO;
    }
  }

  private static Reason reason(int code) {
    return switch (code) {
      case 400, 413, 422 -> Reason.INVALID;
      case 401 -> Reason.LOGIN;
      case 403 -> Reason.FORBIDDEN;
      case 404 -> Reason.NOT_FOUND;
      case 405, 406, 415 -> Reason.UNSUPPORTED;
      case 409 -> Reason.CONFLICT;
      case 410 -> Reason.EXPIRED;
      case 502, 504 -> Reason.NO_ANSWER;
      default -> Reason.UNAVAILABLE;
    };
  }

  static List<String> warnings(Response response) {
    return response.headers("Warning").stream()
        .flatMap(header -> WARNING.matcher(header).results())
        .map(warning -> warning.group(1).replaceAll("\\\\(.)", "$1"))
        .toList();
  }
}
