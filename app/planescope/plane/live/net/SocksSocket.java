package planescope.plane.live.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.List;
import planescope.plane.Authority;

/**
 * A socket to one server through a SOCKS5 proxy, by RFC 1928 and RFC 1929. The JDK's own takes its
 * password from the whole process, and falls back to SOCKS4.
 */
final class SocksSocket extends Socket {
  private static final int VERSION = 5;
  private static final int NO_LOGIN = 0;
  private static final int PASSWORD = 2;
  private static final List<String> REFUSALS =
      List.of(
          "it failed",
          "its rules do not allow that",
          "the network is unreachable",
          "the host is unreachable",
          "the connection was refused",
          "it timed out");

  /** The proxy answered, and would not go on. The message finishes a sentence about it. */
  static final class Refusal extends IOException {
    Refusal(String message) {
      super(message);
    }
  }

  private final URI proxy;
  private final URI server;

  SocksSocket(URI proxy, URI server) {
    super(Proxy.NO_PROXY);
    this.proxy = proxy;
    this.server = server;
  }

  @Override
  public void connect(SocketAddress unused, int timeout) throws IOException {
    super.connect(new InetSocketAddress(Authority.bareHost(proxy), Authority.port(proxy)), timeout);
    setSoTimeout(timeout);
    var in = new DataInputStream(getInputStream());
    logIn(in);
    var request = new ByteArrayOutputStream();
    request.writeBytes(new byte[] {VERSION, 1, 0});
    var host = Authority.bareHost(server);
    Authority.literal(host)
        .map(InetAddress::getAddress)
        .ifPresentOrElse(
            address -> {
              request.write(address.length == 4 ? 1 : 4);
              request.writeBytes(address);
            },
            () -> {
              request.write(3);
              request.writeBytes(counted(host));
            });
    request.writeBytes(
        new byte[] {(byte) (Authority.port(server) >> 8), (byte) Authority.port(server)});
    request.writeTo(getOutputStream());
    in.skipNBytes(1);
    int result = in.readUnsignedByte();
    if (result != 0) {
      throw new Refusal(
          "would not connect to "
              + Endpoint.nameOf(server)
              + ": "
              + (result <= REFUSALS.size()
                  ? REFUSALS.get(result - 1)
                  : "it does not support the request"));
    }
    in.skipNBytes(1);
    in.skipNBytes(
        2L
            + switch (in.readUnsignedByte()) {
              case 1 -> 4;
              case 4 -> 16;
              default -> in.readUnsignedByte();
            });
    setSoTimeout(0);
  }

  private void logIn(DataInputStream in) throws IOException {
    var login = Authority.login(proxy);
    getOutputStream()
        .write(
            login.isPresent()
                ? new byte[] {VERSION, 2, NO_LOGIN, PASSWORD}
                : new byte[] {VERSION, 1, NO_LOGIN});
    if (in.readUnsignedByte() != VERSION) {
      throw new Refusal("does not speak SOCKS5");
    }
    int method = in.readUnsignedByte();
    if (method == PASSWORD && login.isPresent()) {
      var request = new ByteArrayOutputStream();
      request.write(1);
      request.writeBytes(counted(login.get().getKey()));
      request.writeBytes(counted(login.get().getValue()));
      request.writeTo(getOutputStream());
      method = (in.readUnsignedShort() & 0xFF) == 0 ? NO_LOGIN : method;
    }
    if (method != NO_LOGIN) {
      throw new Refusal(ConnectionFailures.WANTS_LOGIN);
    }
  }

  private static byte[] counted(String text) {
    var bytes = text.getBytes(UTF_8);
    return ByteBuffer.allocate(bytes.length + 1).put((byte) bytes.length).put(bytes).array();
  }
}
