package planescope.edit.store;

import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import planescope.secret.SecretText;

/** Tells the drafts that must not reach the disk. One thread uses it. */
final class SecretDrafts {
  private static final Pattern SECRET_CONTENT = Pattern.compile("\\b(data|stringData)\\b");

  /**
   * The drafts that have held a Secret's content, which is still there while the kind is retyped or
   * cut.
   */
  private final Set<String> heldSecret = new HashSet<>();

  /** {@code earlier} is what the draft began as. */
  boolean mayHoldSecret(String id, String text, String earlier) {
    boolean begun = SecretText.beginsSecret(text);
    // A kind such as SecretStore is "Secret" for a moment while it is typed.
    if ((begun && SECRET_CONTENT.matcher(text).find()) || SecretText.holdsSecret(text)) {
      heldSecret.add(id);
    }
    return begun || heldSecret.contains(id) || SecretText.beginsLogin(text, earlier);
  }

  void forget(String id) {
    heldSecret.remove(id);
  }
}
