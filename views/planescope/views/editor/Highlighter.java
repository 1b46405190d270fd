package planescope.views.editor;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javafx.animation.AnimationTimer;
import planescope.async.Delay;
import planescope.async.LatestTask;
import planescope.views.common.Fx;

/** Keeps the text's styles right. The FX thread only applies what changed, a slice at a time. */
final class Highlighter {
  /** From here on, a pass over the text for each key would keep a core busy. */
  private static final int MANY_LINES = 1000;

  private final YamlArea area;
  private final Delay soon = new Delay(Fx.TASKS, Duration.ofMillis(120), this::restyle);
  private final Map<String, List<Decoration>> layers = new TreeMap<>();
  private final LatestTask worker = Fx.latestTask();
  private Deque<Restyling.Patch> unapplied = new ArrayDeque<>();
  private boolean working;
  private boolean outdated;

  private final AnimationTimer applier =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          applySome();
        }
      };

  Highlighter(YamlArea area) {
    this.area = area;
    area.multiPlainChanges()
        .subscribe(
            changes -> {
              for (var change : changes) {
                layers.replaceAll(
                    (_, decorations) ->
                        decorations.stream()
                            .flatMap(decoration -> decoration.after(change).stream())
                            .toList());
              }
              if (area.getParagraphs().size() < MANY_LINES) {
                restyle();
              } else {
                unapplied.clear();
                outdated = true;
                soon.restart();
              }
            });
  }

  /** Replaces the decorations that came from one feature. */
  void decorate(String layer, List<Decoration> decorations) {
    if (!decorations.equals(layers.put(layer, decorations))) {
      restyle();
    }
  }

  private void restyle() {
    unapplied.clear();
    outdated = working;
    if (working) {
      return;
    }
    working = true;
    var document = area.getContent().snapshot();
    var decorations = layers.values().stream().flatMap(List::stream).toList();
    int caretLine = area.getCurrentParagraph();
    worker.run(
        () ->
            Restyling.patches(document, decorations).stream()
                .sorted(Comparator.comparingInt(patch -> Math.abs(patch.firstLine() - caretLine)))
                .toList(),
        this::receive,
        _ -> working = false);
  }

  private void receive(List<Restyling.Patch> patches) {
    working = false;
    if (outdated) {
      restyle();
    } else if (!patches.isEmpty()) {
      unapplied = new ArrayDeque<>(patches);
      applier.start();
    }
  }

  private void applySome() {
    long deadline = System.nanoTime() + Duration.ofMillis(6).toNanos();
    while (!unapplied.isEmpty() && System.nanoTime() < deadline) {
      var patch = unapplied.removeFirst();
      area.setStyleSpans(patch.offset(), patch.spans());
    }
    if (unapplied.isEmpty()) {
      applier.stop();
    }
  }

  void close() {
    soon.cancel();
    worker.cancel();
    applier.stop();
  }
}
