package planescope.views.shell;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.Button;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.model.Kind;
import planescope.nav.KindGroup;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.views.common.Controls;

/** The current plane's kinds, in groups that open and close. */
final class KindLinks extends VBox {
  private final Tabs tabs;
  private final Set<String> open = new HashSet<>();
  private final Map<Kind, Button> links = new HashMap<>();
  private final Map<KindGroup, VBox> drawn = new HashMap<>();

  KindLinks(Tabs tabs) {
    this.tabs = tabs;
    setSpacing(1);
  }

  /**
   * A group that has not changed keeps its nodes, so that a late answer takes nothing from under a
   * click.
   */
  void show(List<KindGroup> groups) {
    drawn.keySet().retainAll(new HashSet<>(groups));
    var nodes = groups.stream().map(group -> drawn.computeIfAbsent(group, this::draw)).toList();
    if (!nodes.equals(getChildren())) {
      getChildren().setAll(nodes);
    }
    links
        .values()
        .removeIf(link -> link.getParent() == null || link.getParent().getParent() == null);
    markCurrent();
  }

  private VBox draw(KindGroup group) {
    var box = Controls.column("kind-group");
    var head =
        Sidebar.link(
            group.title(),
            Feather.CHEVRON_RIGHT,
            () -> {
              if (!open.remove(group.title())) {
                open.add(group.title());
              }
              fill(box, group);
              markCurrent();
            });
    head.setTextOverrun(OverrunStyle.ELLIPSIS);
    box.getChildren().add(head);
    fill(box, group);
    return box;
  }

  private void fill(VBox box, KindGroup group) {
    boolean isOpen = open.contains(group.title());
    var head = (Button) box.getChildren().getFirst();
    head.setGraphic(new FontIcon(isOpen ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT));
    Controls.name(head, group.title() + " kinds, " + (isOpen ? "open" : "closed"));
    box.getChildren().remove(1, box.getChildren().size());
    for (var kind : isOpen ? group.kinds() : List.<Kind>of()) {
      var link =
          Sidebar.link(
              kind.title(),
              Feather.GRID,
              () -> tabs.current().place().ifPresent(here -> tabs.go(here.showing(kind.id()))));
      link.setGraphic(null);
      link.getStyleClass().add("kind-link");
      links.put(kind, link);
      box.getChildren().add(link);
    }
  }

  private void markCurrent() {
    var word = tabs.current().place().orElse(null) instanceof Place.Table table ? table.kind() : "";
    var current = tabs.catalog().flatMap(Catalog::known).flatMap(kinds -> kinds.resolve(word));
    links.forEach(
        (kind, link) ->
            link.pseudoClassStateChanged(Sidebar.CURRENT, current.equals(Optional.of(kind))));
  }
}
