package planescope.plane.live.net;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import planescope.plane.Authority;
import planescope.plane.live.kubeconfig.Section;

/** Chooses the proxy for a server as kubectl does. */
public final class Proxies {
  private Proxies() {}

  /** {@code configured} is the cluster's proxy-url, which overrides the environment. */
  public static Optional<URI> choose(
      URI server, String configured, Map<String, String> environment) {
    if (!configured.isEmpty()) {
      return Optional.of(parse(configured, "proxy-url"));
    }
    var name = server.getScheme().equals("https") ? "HTTPS_PROXY" : "HTTP_PROXY";
    var proxy = variable(environment, name);
    return proxy.isEmpty() || isExempt(server, variable(environment, "NO_PROXY"))
        ? Optional.empty()
        : Optional.of(parse(proxy, name));
  }

  private static String variable(Map<String, String> environment, String name) {
    var value = environment.getOrDefault(name, "");
    return value.isEmpty() ? environment.getOrDefault(name.toLowerCase(Locale.ROOT), "") : value;
  }

  private static URI parse(String text, String setting) {
    try {
      var url = new URI(text.contains("://") ? text : "http://" + text);
      if (!List.of("http", "https", "socks5", "socks5h").contains(url.getScheme())) {
        throw Section.refusal(
            setting
                + " names a "
                + url.getScheme()
                + " proxy. Only http, https and socks5 proxies are supported.");
      } else if (Authority.isValid(url)) {
        return url;
      }
    } catch (URISyntaxException _) {
      // Refused below, without the text: it may hold a password.
    }
    throw Section.refusal(setting + " is not a valid URL.");
  }

  private static boolean isExempt(URI server, String noProxy) {
    var host = Authority.bareHost(server).toLowerCase(Locale.ROOT);
    var address = literal(host);
    if (host.equals("localhost") || address.filter(InetAddress::isLoopbackAddress).isPresent()) {
      return true;
    }
    int port = Authority.port(server);
    return Arrays.stream(noProxy.toLowerCase(Locale.ROOT).split(","))
        .map(String::strip)
        .map(entry -> literal(entry).isPresent() ? entry : entry.replaceFirst(":" + port + "$", ""))
        .filter(entry -> !entry.isEmpty())
        .anyMatch(
            entry ->
                entry.equals("*")
                    || address
                        .map(ip -> coversAddress(entry, ip))
                        .orElseGet(() -> coversName(entry, host)));
  }

  /** "a.test" covers itself and what is below it; ".a.test" and "*.a.test" only what is below. */
  private static boolean coversName(String entry, String host) {
    var domain = entry.startsWith("*.") ? entry.substring(1) : entry;
    return domain.startsWith(".")
        ? host.endsWith(domain)
        : host.equals(domain) || host.endsWith("." + domain);
  }

  private static boolean coversAddress(String entry, InetAddress address) {
    var parts = entry.split("/", 2);
    var network = literal(parts[0]).map(InetAddress::getAddress).orElse(new byte[0]);
    if (network.length != address.getAddress().length
        || (parts.length == 2 && !parts[1].matches("\\d{1,3}"))) {
      return false;
    }
    int hostBits = parts.length == 2 ? network.length * Byte.SIZE - Integer.parseInt(parts[1]) : 0;
    return new BigInteger(1, network).xor(new BigInteger(1, address.getAddress())).bitLength()
        <= hostBits;
  }

  private static Optional<InetAddress> literal(String text) {
    try {
      return Optional.of(InetAddress.ofLiteral(text));
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }
}
