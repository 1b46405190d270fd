package planescope.views.table;

import java.util.List;
import java.util.Optional;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.table.TableSpec;

/** Which namespaces a table lists. */
final class NamespaceChoice {
  private String chosen;

  /** As it was when the table opened. The rows must not come to stand under another's name. */
  private String usual = "";

  /** That of an object which was opened from elsewhere, and which the chosen namespaces lack. */
  private Optional<String> visited = Optional.empty();

  NamespaceChoice(String chosen) {
    this.chosen = chosen;
  }

  /** None for all. */
  List<String> listed() {
    return Place.split(visited.orElse(chosen.isEmpty() ? usual : chosen)).stream()
        .limit(TableSpec.MAX_NAMESPACES)
        .toList();
  }

  /** What is listed while none is chosen. */
  void setUsual(String namespace) {
    usual = namespace;
  }

  void choose(String namespaces) {
    visited = Optional.empty();
    chosen = namespaces;
  }

  /**
   * An object in another namespace than the chosen ones is listed with its neighbours, until the
   * user chooses again.
   */
  void show(Place.Table place) {
    if (!place.namespace().equals(chosen)) {
      choose(place.namespace());
    }
    place.object().ifPresent(this::cover);
  }

  void cover(ObjectName object) {
    if (!object.namespace().isEmpty()
        && !listed().isEmpty()
        && !listed().contains(object.namespace())) {
      visited = Optional.empty();
      visited = Optional.of(object.namespace()).filter(name -> !listed().contains(name));
    }
  }
}
