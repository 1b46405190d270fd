package planescope.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.plane.Write;
import planescope.secret.SecretMask;
import planescope.secret.Secrets;
import planescope.support.Words;

/**
 * Catches plain text that was typed where a Secret takes base64. Any word of 8 or 12 letters is
 * valid base64, so the server would store other bytes without a word.
 */
public final class SecretDataCheck implements WriteCheck {
  @Override
  public List<Problem> check(Proposal proposal) {
    return proposal.write() instanceof Write.Delete
        ? List.of()
        : checkLocally(proposal.write().object(), proposal.stored());
  }

  @Override
  public List<Problem> checkLocally(Resource typed, Optional<Resource> stored) {
    if (!Secrets.isSecret(typed)) {
      return List.of();
    }
    var problems = new ArrayList<Problem>();
    for (var entry : typed.json().path("data").properties()) {
      var path = FieldPath.ROOT.field("data").key(entry.getKey());
      var value = entry.getValue();
      var text = Json.text(value);
      var old = stored.map(object -> Json.text(path.in(object.json()))).orElse("");
      if (text.isEmpty() || text.equals(old) || text.contains(SecretMask.MASK.substring(0, 1))) {
        continue;
      }
      var bytes = value.isString() ? decoded(text) : Optional.<byte[]>empty();
      if (bytes.isEmpty()) {
        problems.add(
            Problem.error(
                    path,
                    "A value under data must be base64. Encode it, or put it under stringData.")
                .with(new Remedy.Encode()));
      } else if (!isText(bytes.get())
          && decoded(old).filter(earlier -> !isText(earlier)).isEmpty()) {
        problems.add(
            Problem.warning(
                    path,
                    "This value is decoded as base64, and stores "
                        + Words.count(bytes.get().length, "byte")
                        + " that are not text. If you typed plain text, encode it first.")
                .with(new Remedy.Encode()));
      }
    }
    return problems;
  }

  /** Go demands padding, and skips line breaks. */
  private static Optional<byte[]> decoded(String text) {
    var letters = text.replace("\n", "").replace("\r", "");
    try {
      return letters.length() % 4 == 0
          ? Optional.of(Base64.getDecoder().decode(letters))
          : Optional.empty();
    } catch (IllegalArgumentException _) {
      return Optional.empty();
    }
  }

  private static boolean isText(byte[] bytes) {
    return new String(bytes, UTF_8)
        .chars()
        .noneMatch(c -> c == 0xFFFD || (Character.isISOControl(c) && "\t\r\n".indexOf(c) < 0));
  }
}
