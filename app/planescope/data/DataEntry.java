package planescope.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.secret.Secrets;

/**
 * One key of a Secret or a ConfigMap, decoded.
 *
 * @param field data, binaryData or stringData
 * @param stored the value as the object holds it
 * @param text empty for a binary value
 * @param size in bytes, once it is decoded
 */
public record DataEntry(
    String field,
    String key,
    String stored,
    Optional<String> text,
    int size,
    boolean isSecret,
    List<CertificateSummary> certificates) {
  /** A text control keeps only tabs and line feeds of the control characters. */
  private static final Pattern CONTROL = Pattern.compile("[\\x00-\\x08\\x0B-\\x1F\\x7F]");

  public static boolean hasEntries(KindId kind) {
    return kind.equals(KindId.SECRETS) || kind.equals(KindId.CONFIG_MAPS);
  }

  /** In the order of their keys. It takes time for a large object. */
  public static List<DataEntry> of(Resource object) {
    var entries = new ArrayList<DataEntry>();
    for (var field : List.of("data", "binaryData", "stringData")) {
      Json.textMap(object.json(), field)
          .forEach((key, value) -> entries.add(of(object, field, key, value)));
    }
    entries.sort(Comparator.comparing(DataEntry::key));
    return entries;
  }

  private static DataEntry of(Resource object, String field, String key, String stored) {
    var bytes = isEncoded(object, field) ? decoded(stored) : stored.getBytes(UTF_8);
    var text = textOf(bytes);
    boolean isSecret =
        Secrets.isSecret(object)
            || text.filter(plain -> !Secrets.in(Json.string(plain)).isEmpty()).isPresent();
    return new DataEntry(
        field, key, stored, text, bytes.length, isSecret, CertificateSummary.in(bytes));
  }

  static boolean isEncoded(Resource object, String field) {
    return field.equals("binaryData") || (field.equals("data") && Secrets.isSecret(object));
  }

  /** Only a file can hold what is not base64, and that is shown as it is written. */
  private static byte[] decoded(String stored) {
    try {
      return Base64.getDecoder().decode(stored.replace("\n", "").replace("\r", ""));
    } catch (IllegalArgumentException _) {
      return stored.getBytes(UTF_8);
    }
  }

  private static Optional<String> textOf(byte[] bytes) {
    try {
      return Optional.of(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString())
          .filter(text -> text.indexOf(0) < 0);
    } catch (CharacterCodingException _) {
      return Optional.empty();
    }
  }

  /** Whether every line ends in CR LF. */
  public boolean usesCrLf() {
    return text.filter(plain -> plain.contains("\r\n") && !plain.replace("\r\n", "").contains("\n"))
        .isPresent();
  }

  /** The text for an editor. Empty if an editor would change more of it than the user does. */
  public Optional<String> editableText() {
    return text.map(plain -> usesCrLf() ? plain.replace("\r\n", "\n") : plain)
        .filter(plain -> !CONTROL.matcher(plain).find());
  }

  /** Leaves out the value, which may be a Secret's. */
  @Override
  public String toString() {
    return key;
  }
}
