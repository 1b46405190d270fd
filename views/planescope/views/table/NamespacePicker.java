package planescope.views.table;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import planescope.async.LatestTask;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.query.Query;
import planescope.views.common.Fx;

/** Chooses a namespace. One can always be typed, as many users may not list them. */
final class NamespacePicker extends ComboBox<String> {
  private static final String ALL = "All namespaces";

  private final LatestTask loading = Fx.latestTask();
  private final Set<String> known = new TreeSet<>();
  private String shown = ALL;

  /** {@code onChosen} gets a name or {@link Place#ALL_NAMESPACES}. */
  NamespacePicker(
      Supplier<Optional<Catalog>> catalog,
      Supplier<Stream<String>> inTable,
      Consumer<String> onChosen) {
    setId("namespace");
    setAccessibleText("Namespace");
    setEditable(true);
    setVisibleRowCount(14);
    Runnable choose =
        () -> {
          var text = requireNonNullElse(getValue(), "").strip();
          var choice = text.isEmpty() ? ALL : text;
          if (!choice.equals(shown)) {
            shown = choice;
            onChosen.accept(choice.equals(ALL) ? Place.ALL_NAMESPACES : choice);
          }
        };
    // Arrow keys change the value as they pass; only where the list closes counts.
    valueProperty()
        .addListener(
            (_, _, _) -> {
              if (!isShowing()) {
                choose.run();
              }
            });
    setOnHidden(_ -> choose.run());
    setOnShowing(
        _ -> {
          offer(inTable.get().filter(name -> !name.isEmpty()).distinct().toList());
          catalog.get().ifPresent(this::load);
        });
    getItems().add(ALL);
  }

  /** {@code namespace} is empty for all. */
  void show(String namespace) {
    shown = namespace.isEmpty() ? ALL : namespace;
    setValue(shown);
    offer(namespace.isEmpty() ? List.of() : List.of(namespace));
  }

  private void load(Catalog catalog) {
    loading.run(
        () ->
            catalog.find(KindId.NAMESPACES).stream()
                .flatMap(
                    kind ->
                        catalog
                            .plane()
                            .listAll(Query.of(kind.preferred(), Query.Form.METADATA))
                            .stream())
                .map(Resource::name)
                .toList(),
        this::offer);
  }

  private void offer(List<String> names) {
    var choices = getItems();
    for (var name : names) {
      if (known.add(name)) {
        choices.add(-Collections.binarySearch(choices.subList(1, choices.size()), name), name);
      }
    }
  }

  void close() {
    loading.cancel();
  }
}
