package planescope.panel;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.List;
import planescope.model.Health;
import planescope.support.Ages;

/** Moments along a line, the earliest first. The line is filled as far as {@code now}. */
public record Timeline(List<Mark> marks, Instant now) implements Block {
  /** {@code level} is the state from this moment on. */
  public record Mark(String name, Instant time, Health.Level level) {}

  @Override
  public String text() {
    return marks.stream()
        .map(mark -> mark.name() + ": " + Ages.local(mark.time()))
        .collect(joining("\n"));
  }
}
