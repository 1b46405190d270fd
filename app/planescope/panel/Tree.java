package planescope.panel;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import planescope.model.Health;

/** Objects in the order of an outline, each below the object that owns it or refers to it. */
public record Tree(List<Branch> branches) implements Block {
  /**
   * One line of the outline.
   *
   * @param isSubject whether this is the object that the tree was asked for
   */
  public record Branch(
      int depth, String kind, Cell name, Optional<Health> health, String note, boolean isSubject) {}

  @Override
  public String text() {
    return branches.stream()
        .map(
            branch ->
                ("  ".repeat(branch.depth())
                    + (branch.kind() + " " + branch.name().text()).strip()
                    + branch.health().map(health -> ": " + health.word()).orElse("")))
        .collect(joining("\n"));
  }
}
