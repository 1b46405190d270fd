package planescope.plane.live.net;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;

/** One DER value. The JDK has no public reader for a certificate's name constraints. */
final class Der {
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

  /** Without the bits for its class and form. */
  int tag() {
    return tag;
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
        int childTag = rest.get() & 0x1f;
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
