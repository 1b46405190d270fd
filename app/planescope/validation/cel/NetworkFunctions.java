package planescope.validation.cel;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import planescope.validation.syntax.Cidr;
import planescope.validation.syntax.IpAddress;
import planescope.validation.syntax.Url;

/** Kubernetes' URL, IP and CIDR libraries. */
final class NetworkFunctions {
  private static final List<Cidr> UNSPECIFIED = networks("0.0.0.0/32", "::/128");
  private static final List<Cidr> LOOPBACK = networks("127.0.0.0/8", "::1/128");
  private static final List<Cidr> LINK_LOCAL = networks("169.254.0.0/16", "fe80::/10");
  private static final List<Cidr> MULTICAST_OR_BROADCAST =
      networks("224.0.0.0/4", "ff00::/8", "255.255.255.255/32");

  /** In IPv6 the third digit holds flags, and may be any. */
  private static final List<Cidr> LINK_LOCAL_MULTICAST =
      networks(
          Stream.concat(
                  Stream.of("224.0.0.0/24"),
                  IntStream.range(0, 16)
                      .mapToObj(flags -> "ff" + Integer.toHexString(flags) + "2::/16"))
              .toArray(String[]::new));

  private NetworkFunctions() {}

  private static List<Cidr> networks(String... cidrs) {
    return Arrays.stream(cidrs).map(text -> Cidr.parse(text, false).orElseThrow()).toList();
  }

  private static boolean isIn(IpAddress address, List<Cidr> networks) {
    return networks.stream().anyMatch(network -> network.contains(address));
  }

  static void define(Functions functions) {
    defineUrls(functions);
    var ip =
        functions.addParser(
            "ip",
            "isIP",
            "an IP address",
            text -> IpAddress.parse(text, false).filter(address -> !address.isMappedV4()));
    functions.add("ip.isCanonical", String.class, text -> ip.apply(text).toString().equals(text));
    functions.add("string", IpAddress.class, IpAddress::toString);
    functions.add("family", IpAddress.class, address -> address.bits() == 32 ? 4L : 6L);
    functions.add("isUnspecified", IpAddress.class, address -> isIn(address, UNSPECIFIED));
    functions.add("isLoopback", IpAddress.class, address -> isIn(address, LOOPBACK));
    functions.add("isLinkLocalUnicast", IpAddress.class, address -> isIn(address, LINK_LOCAL));
    functions.add(
        "isLinkLocalMulticast", IpAddress.class, address -> isIn(address, LINK_LOCAL_MULTICAST));
    functions.add(
        "isGlobalUnicast",
        IpAddress.class,
        address ->
            Stream.of(UNSPECIFIED, LOOPBACK, LINK_LOCAL, MULTICAST_OR_BROADCAST)
                .noneMatch(networks -> isIn(address, networks)));

    var cidr =
        functions.addParser(
            "cidr",
            "isCIDR",
            "a CIDR",
            text -> Cidr.parse(text, false).filter(network -> !network.address().isMappedV4()));
    functions.add("string", Cidr.class, Cidr::toString);
    functions.add("ip", Cidr.class, Cidr::address);
    functions.add("masked", Cidr.class, Cidr::masked);
    functions.add("prefixLength", Cidr.class, network -> (long) network.prefixLength());
    functions.add("containsIP", Cidr.class, IpAddress.class, Cidr::contains);
    functions.add(
        "containsIP",
        Cidr.class,
        String.class,
        (network, text) -> network.contains(ip.apply(text)));
    functions.add("containsCIDR", Cidr.class, Cidr.class, NetworkFunctions::covers);
    functions.add(
        "containsCIDR",
        Cidr.class,
        String.class,
        (network, text) -> covers(network, cidr.apply(text)));
  }

  private static boolean covers(Cidr outer, Cidr inner) {
    return outer.prefixLength() <= inner.prefixLength() && outer.contains(inner.address());
  }

  private static void defineUrls(Functions functions) {
    functions.add(
        "url",
        String.class,
        text ->
            Url.parse(text).orElseThrow(() -> Functions.error("\"" + text + "\" is not a URL")));
    functions.add("isURL", String.class, Url::isValid);
    functions.add("getScheme", Url.class, Url::scheme);
    functions.add("getHost", Url.class, Url::host);
    functions.add("getHostname", Url.class, Url::hostname);
    functions.add("getPort", Url.class, Url::port);
    functions.add("getEscapedPath", Url.class, Url::escapedPath);
    functions.add("getQuery", Url.class, Url::parameters);
  }
}
