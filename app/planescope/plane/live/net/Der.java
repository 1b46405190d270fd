package planescope.plane.live.net;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;

/** One DER value. The JDK has no public reader for a certificate's name constraints. */
final class Der {
  static final int SEQUENCE = 0x10;
  private static final int MAX_LENGTH_BYTES = 3;

  private final int tag;
  private final byte[] content;

  private Der(int tag, byte[] content) {
    this.tag = tag;
    this.content = content;
  }

  /** The items of an extension that is a sequence; none if the certificate lacks it. */
  static List<Der> itemsOf(X509Certificate certificate, String extension)
      throws CertificateParsingException {
    var encoded = certificate.getExtensionValue(extension);
    return encoded == null ? List.of() : new Der(0, encoded).first().first().children();
  }

  /** The first value in these bytes. */
  static Der of(byte[] encoded) throws CertificateParsingException {
    return new Der(0, encoded).first();
  }

  static boolean isOneValue(byte[] bytes) {
    try {
      return bytes.length > 0 && bytes[0] == 0x30 && new Der(0, bytes).children().size() == 1;
    } catch (CertificateParsingException _) {
      return false;
    }
  }

  static byte[] encode(int tag, List<byte[]> parts) {
    int length = parts.stream().mapToInt(part -> part.length).sum();
    var out = new ByteArrayOutputStream();
    out.write(tag);
    int lengthBytes =
        length < 0x80 ? 0 : (Integer.SIZE - Integer.numberOfLeadingZeros(length) + 7) / 8;
    out.write(lengthBytes == 0 ? length : 0x80 + lengthBytes);
    for (int i = lengthBytes - 1; i >= 0; i--) {
      out.write(length >> (8 * i));
    }
    parts.forEach(out::writeBytes);
    return out.toByteArray();
  }

  byte[] encoded() {
    return encode(tag, List.of(content));
  }

  /** Without the bits for its class and form. */
  int tag() {
    return tag & 0x1f;
  }

  byte[] content() {
    return content.clone();
  }

  Der first() throws CertificateParsingException {
    return children().stream().findFirst().orElseThrow(Der::malformed);
  }

  List<Der> children() throws CertificateParsingException {
    var children = new ArrayList<Der>();
    try {
      for (var rest = ByteBuffer.wrap(content); rest.hasRemaining(); ) {
        int childTag = Byte.toUnsignedInt(rest.get());
        var bytes = new byte[length(rest)];
        rest.get(bytes);
        children.add(new Der(childTag, bytes));
      }
    } catch (BufferUnderflowException _) {
      throw malformed();
    }
    return children;
  }

  private static int length(ByteBuffer rest) throws CertificateParsingException {
    int first = Byte.toUnsignedInt(rest.get());
    if (first < 0x80) {
      return first;
    } else if (first == 0x80 || first > 0x80 + MAX_LENGTH_BYTES) {
      throw malformed();
    }
    int length = 0;
    for (int i = 0x80; i < first; i++) {
      length = (length << 8) | Byte.toUnsignedInt(rest.get());
    }
    return length;
  }

  static CertificateParsingException malformed() {
    return new CertificateParsingException("a certificate has a malformed extension.");
  }
}
