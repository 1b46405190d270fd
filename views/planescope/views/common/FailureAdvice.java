package planescope.views.common;

import org.kordamp.ikonli.feather.Feather;
import planescope.plane.PlaneException;

/** What to call a failure, and what to do about it. */
public record FailureAdvice(String title, String advice, Feather icon) {
  public static FailureAdvice of(PlaneException failure) {
    return switch (failure.reason()) {
      case CONFIGURATION ->
          new FailureAdvice(
              "Can't be opened",
              "Fix the file. A kubeconfig is read again as soon as it changes.",
              Feather.TOOL);
      case NAME_LOOKUP ->
          new FailureAdvice(
              "Name lookup failed",
              "Check the server's name, and your network or VPN.",
              Feather.GLOBE);
      case PROXY ->
          new FailureAdvice(
              "Proxy failed",
              "Check proxy-url in the kubeconfig, or HTTPS_PROXY and NO_PROXY.",
              Feather.SHUFFLE);
      case CONNECTION ->
          new FailureAdvice(
              "Connection failed",
              "Check that the server is running, and your network or VPN.",
              Feather.WIFI_OFF);
      case TLS ->
          new FailureAdvice(
              "TLS failed",
              "Check certificate-authority and tls-server-name in the kubeconfig.",
              Feather.SHIELD_OFF);
      case LOGIN ->
          new FailureAdvice("Login failed", "Renew your credentials, then try again.", Feather.KEY);
      case FORBIDDEN ->
          new FailureAdvice(
              "Access denied",
              "Your user does not have permission for this request. Ask an administrator for access.",
              Feather.LOCK);
      case NOT_FOUND ->
          new FailureAdvice(
              "Not found",
              "The resource may have been removed, or may not be served at this address.",
              Feather.HELP_CIRCLE);
      case INVALID ->
          new FailureAdvice(
              "Not a valid request",
              "Check the label selector and the namespace.",
              Feather.ALERT_CIRCLE);
      case UNSUPPORTED ->
          new FailureAdvice(
              "Not supported",
              "The server does not support this operation for this kind.",
              Feather.SLASH);
      case INTERNAL ->
          new FailureAdvice(
              "Planescope has a bug",
              "The server is not at fault. Please report this with errors.log from the settings folder, which holds nothing from your clusters.",
              Feather.ALERT_OCTAGON);
      case READ_ONLY ->
          new FailureAdvice(
              "Read-only mode", "Start Planescope without --read-only to do this.", Feather.LOCK);
      case CONFLICT, EXPIRED, UNAVAILABLE, NO_ANSWER, REROUTED, CANCELLED ->
          new FailureAdvice(
              "Unavailable",
              "The problem may be temporary. Try again in a moment.",
              Feather.CLOUD_OFF);
    };
  }
}
