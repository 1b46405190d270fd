package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The server's end of a WebSocket in Kubernetes' channel protocol: a message starts with its
 * channel.
 */
final class ChannelSocket {
  private static final int BINARY = 0x82;
  private static final int CLOSE = 0x88;

  @SuppressWarnings("ArrayRecordComponent") // Messages are never compared.
  record Message(int channel, byte[] data) {}

  private final DataInputStream in;
  private final DataOutputStream out;
  private final Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  final String target;

  ChannelSocket(Socket socket) throws IOException {
    socket.setTcpNoDelay(true);
    in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
    out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
    target = line().split(" ", -1)[1];
    for (var line = line(); !line.isEmpty(); line = line()) {
      var parts = line.split(": ", 2);
      headers.put(parts[0], parts[1]);
    }
  }

  private String line() throws IOException {
    var line = new StringBuilder();
    for (byte next = in.readByte(); next != '\n'; next = in.readByte()) {
      line.append((char) next);
    }
    return line.toString().strip();
  }

  void accept() throws IOException {
    var proof =
        Unchecked.get(() -> MessageDigest.getInstance("SHA-1"))
            .digest(
                (headers.get("Sec-WebSocket-Key") + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11")
                    .getBytes(UTF_8));
    out.writeBytes(
        "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Protocol: v4.channel.k8s.io\r\nSec-WebSocket-Accept: "
            + Base64.getEncoder().encodeToString(proof)
            + "\r\n\r\n");
    out.flush();
  }

  /** Empty once the client has closed the socket. */
  Optional<Message> receive() throws IOException {
    int kind = in.readUnsignedByte();
    int size = in.readUnsignedByte() & 0x7F;
    var payload =
        new byte[size == 126 ? in.readUnsignedShort() : size == 127 ? (int) in.readLong() : size];
    var mask = in.readNBytes(4);
    in.readFully(payload);
    for (int i = 0; i < payload.length; i++) {
      payload[i] ^= mask[i % 4];
    }
    return kind == CLOSE
        ? Optional.empty()
        : Optional.of(new Message(payload[0], Arrays.copyOfRange(payload, 1, payload.length)));
  }

  synchronized void send(int channel, byte[] data) throws IOException {
    out.write(BINARY);
    if (data.length < 125) {
      out.write(data.length + 1);
    } else {
      out.write(126);
      out.writeShort(data.length + 1);
    }
    out.write(channel);
    out.write(data);
    out.flush();
  }

  synchronized void end() throws IOException {
    out.write(new byte[] {(byte) CLOSE, 2, 3, (byte) 0xE8});
    out.flush();
  }
}
