package planescope.panel;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.Health;
import planescope.nav.Place;

/** Boxes in columns, joined from left to right. */
public record Diagram(List<Column> columns, List<Link> links) implements Block {
  /** {@code heading} may be empty. */
  public record Column(String heading, List<Box> boxes) {}

  /** {@code id} is unique in its diagram. */
  public record Box(
      String id, String title, String detail, Optional<Health> health, Optional<Place> place) {
    public static Box of(String id, String title, String detail) {
      return new Box(id, title, detail, Optional.empty(), Optional.empty());
    }

    public Box with(Optional<Health> state) {
      return new Box(id, title, detail, state, place);
    }

    public Box with(Health state) {
      return with(Optional.of(state));
    }

    public Box leadingTo(Place target) {
      return new Box(id, title, detail, health, Optional.of(target));
    }

    public String text() {
      return Stream.of(title, detail, health.map(Health::word).orElse(""))
          .filter(part -> !part.isEmpty())
          .collect(joining(", "));
    }
  }

  /** Joins two boxes by their ids. The state's word is written on it, and may be empty. */
  public record Link(String from, String to, Health state) {
    public static Link of(Box from, Box to) {
      return new Link(from.id(), to.id(), Health.neutral(""));
    }
  }

  @Override
  public String text() {
    return Stream.concat(
            columns.stream().flatMap(column -> column.boxes().stream()).map(Box::text),
            links.stream().map(link -> link.state().word()).filter(word -> !word.isEmpty()))
        .collect(joining("\n"));
  }
}
