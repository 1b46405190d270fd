package planescope.views.editor;

import java.time.Duration;
import java.util.BitSet;
import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.NavigationActions;
import planescope.async.Delay;
import planescope.async.LatestTask;
import planescope.edit.assist.Foldable;
import planescope.views.common.Fx;

/**
 * Hides the lines below a key. The document keeps them, and they show again when the caret comes to
 * one.
 */
final class Folding {
  private final YamlArea area;
  private final LatestTask worker = Fx.latestTask();
  private final Delay soon = new Delay(Fx.TASKS, Duration.ofMillis(200), this::update);
  private final Set<Object> folded = new HashSet<>();
  private final Set<Object> seen = new HashSet<>();
  private NavigableMap<Integer, Foldable> blocks = new TreeMap<>();
  private Runnable onChange = () -> {};
  private boolean hidesSome;

  /** False from a change of the text until the blocks have caught up with it. */
  private boolean current;

  Folding(YamlArea area) {
    this.area = area;
    area.multiPlainChanges()
        .subscribe(
            _ -> {
              current = false;
              worker.cancel();
              soon.restart();
            });
    area.addEventHandler(KeyEvent.KEY_PRESSED, this::stepOverFold);
    // Later, since the document can't change while it reports a change.
    area.currentParagraphProperty().addListener((_, _, _) -> Platform.runLater(this::revealCaret));
  }

  /** The area has already moved the caret. */
  private void stepOverFold(KeyEvent key) {
    int line = area.getCurrentParagraph();
    if (key.isAltDown()
        || !(key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN)
        || !area.isHidden(line)) {
      return;
    }
    int step = key.getCode() == KeyCode.UP ? -1 : 1;
    while (area.isHidden(line) && line + step >= 0) {
      step = line + step == area.getParagraphs().size() ? -1 : step;
      line += step;
    }
    area.moveTo(
        line,
        Math.min(area.getCaretColumn(), area.getParagraphLength(line)),
        key.isShiftDown()
            ? NavigationActions.SelectionPolicy.ADJUST
            : NavigationActions.SelectionPolicy.CLEAR);
    area.requestFollowCaret();
  }

  void setOnChange(Runnable listener) {
    onChange = listener;
  }

  /** For text that was not typed, where a machine's parts start folded. */
  void updateAndFoldNew() {
    read(true);
  }

  private void update() {
    read(false);
  }

  private void read(boolean foldsNew) {
    soon.cancel();
    var text = area.getContent().snapshot();
    worker.run(
        () -> Foldable.in(text.getText()),
        found -> {
          blocks = found;
          current = true;
          for (var block : found.values()) {
            if (block.startsFolded() && seen.add(block.identity()) && foldsNew) {
              folded.add(block.identity());
            }
          }
          apply();
        });
  }

  Optional<Foldable> at(int line) {
    return Optional.ofNullable(blocks.get(line));
  }

  boolean isFolded(Foldable block) {
    return folded.contains(block.identity());
  }

  void toggle(Foldable block) {
    if (current && !folded.remove(block.identity())) {
      folded.add(block.identity());
      if (block.hides(area.getCurrentParagraph())) {
        area.moveTo(block.line(), area.getParagraphLength(block.line()));
      }
    }
    apply();
  }

  /** The block that starts on the caret's line, or else the one around it. */
  void toggleAtCaret() {
    int line = area.getCurrentParagraph();
    blocks.headMap(line, true).reversed().values().stream()
        .filter(block -> block.lastLine() >= line)
        .findFirst()
        .ifPresent(this::toggle);
  }

  void unfoldAll() {
    folded.clear();
    apply();
  }

  void revealCaret() {
    if (current && area.isHidden(area.getCurrentParagraph())) {
      apply();
      area.requestFollowCaret();
    }
  }

  private void apply() {
    if (!current) {
      return;
    }
    var hidden = new BitSet();
    for (var block : blocks.values()) {
      if (block.hides(area.getCurrentParagraph())) {
        folded.remove(block.identity());
      } else if (isFolded(block)) {
        hidden.set(block.line() + 1, block.lastLine() + 1);
      }
    }
    for (int line = 0;
        (hidesSome || !hidden.isEmpty()) && line < area.getParagraphs().size();
        line++) {
      if (area.isHidden(line) != hidden.get(line)) {
        area.setHidden(line, hidden.get(line));
      }
    }
    hidesSome = !hidden.isEmpty();
    onChange.run();
  }

  void close() {
    soon.cancel();
    worker.cancel();
    current = false;
  }
}
