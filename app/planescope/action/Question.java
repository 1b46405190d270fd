package planescope.action;

import java.util.List;

/** Something that an action asks before it plans. */
public sealed interface Question {
  /** The id of a question that starts with the namespace that the user is looking at. */
  String NAMESPACE = "namespace";

  String id();

  String label();

  /**
   * A line of text. It is required unless it has a {@code fallback}, which the action then uses.
   */
  record Text(String id, String label, String fallback) implements Question {}

  /** The path of a file to read. It is required. */
  record File(String id, String label) implements Question {}

  /** One of a few options. Until the user chooses, the answer is empty and means the first. */
  record Choice(String id, String label, List<Option> options) implements Question {
    /** An answer, and the words that stand for it. */
    public record Option(String value, String text) {}
  }

  /** The answer is "true" or "false". */
  record Toggle(String id, String label) implements Question {}

  default boolean isRequired() {
    return this instanceof File || (this instanceof Text text && text.fallback().isEmpty());
  }
}
