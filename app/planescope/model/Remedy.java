package planescope.model;

import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** What would put a problem right, where that is known. */
public sealed interface Remedy {
  Remedy NONE = new None();

  /** Nothing obvious. */
  record None() implements Remedy {}

  /** The key is at fault, not its value. */
  record ChangeKey(Optional<String> meant) implements Remedy {}

  /** Another value was probably meant. */
  record UseValue(JsonNode value) implements Remedy {}

  /** The value was meant as text. */
  record Quote() implements Remedy {}

  /** The value was meant as it stands, but its field takes base64. */
  record Encode() implements Remedy {}

  /** The field is missing, and could start with this value. */
  record AddField(JsonNode value) implements Remedy {}

  /** Writing through this version loses nothing. */
  record UseVersion(String version) implements Remedy {}
}
