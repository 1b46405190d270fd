package planescope.plane;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** While anyone has it open, a question is asked once, and all who ask it share the answer. */
final class SharedAnswers {
  private static final class Answer {
    private @Nullable Object value;
  }

  private final Map<Object, Answer> answers = new HashMap<>();
  private int users;

  /** Each user starts afresh, so that none gets an answer from before it began. */
  synchronized void open() {
    users++;
    answers.clear();
  }

  synchronized void close() {
    if (--users == 0) {
      answers.clear();
    }
  }

  /** A failure is not shared: the next caller asks again. */
  @SuppressWarnings("unchecked")
  <T> T get(Object question, Supplier<T> ask) {
    var answer = answerTo(question);
    synchronized (answer) {
      if (answer.value == null) {
        answer.value = ask.get();
      }
      return (T) requireNonNull(answer.value);
    }
  }

  private synchronized Answer answerTo(Object question) {
    return users == 0 ? new Answer() : answers.computeIfAbsent(question, _ -> new Answer());
  }
}
