package planescope.views.files;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import planescope.edit.store.FileDrafts;
import planescope.files.FileDraft;
import planescope.plane.PlaneException;
import planescope.views.common.Fx;
import planescope.views.common.Navigator;
import planescope.views.core.WindowContext;

/** The editors of one page. A file's editor lasts while it is shown, or has unsaved text. */
final class OpenFiles {
  private final WindowContext window;
  private final Navigator navigator;
  private final Runnable onChange;
  private final Map<Path, FileView> views = new LinkedHashMap<>();
  private final Map<Path, List<Consumer<FileView>>> waiting = new HashMap<>();
  private boolean closed;

  OpenFiles(WindowContext window, Navigator navigator, Runnable onChange) {
    this.window = window;
    this.navigator = navigator;
    this.onChange = onChange;
  }

  Optional<FileView> of(Path file) {
    return Optional.ofNullable(views.get(file));
  }

  List<FileView> all() {
    return List.copyOf(views.values());
  }

  List<FileView> edited() {
    return views.values().stream().filter(FileView::isEdited).toList();
  }

  /** Takes up any text that an earlier run left unsaved. */
  void open(Path file, Consumer<FileView> onOpen, Consumer<PlaneException> onFailure) {
    var known = views.get(file);
    if (known != null) {
      onOpen.accept(known);
      return;
    }
    var listeners = waiting.computeIfAbsent(file, _ -> new ArrayList<>());
    listeners.add(onOpen);
    if (listeners.size() > 1) {
      return;
    }
    var store = window.workbench().files().drafts();
    Fx.latestTask()
        .run(
            () ->
                store
                    .take(file)
                    .orElseGet(
                        () -> {
                          var text = FileDraft.read(file);
                          return new FileDrafts.Stored(
                              UUID.randomUUID().toString(), file, text, text);
                        }),
            start -> {
              waiting.remove(file);
              if (!closed) {
                var view = new FileView(window, navigator, start, onChange);
                views.put(file, view);
                listeners.forEach(listener -> listener.accept(view));
                onChange.run();
              }
            },
            failure -> {
              waiting.remove(file);
              onFailure.accept(failure);
            });
  }

  void closeUnusedBut(Path shown) {
    for (var view : all()) {
      if (!view.isEdited() && !view.draft().file().equals(shown)) {
        views.remove(view.draft().file());
        view.close(false);
      }
    }
  }

  /**
   * {@code onSaved} runs once all are saved. The first that can't be is given to {@code onStuck}.
   */
  void save(List<FileView> some, Runnable onSaved, Consumer<FileView> onStuck) {
    if (some.isEmpty()) {
      onSaved.run();
      return;
    }
    var view = some.getFirst();
    view.draft()
        .save(
            () -> save(some.subList(1, some.size()), onSaved, onStuck), () -> onStuck.accept(view));
  }

  void close(boolean discarded) {
    closed = true;
    all().forEach(view -> view.close(discarded));
    views.clear();
  }
}
