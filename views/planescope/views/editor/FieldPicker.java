package planescope.views.editor;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import org.kordamp.ikonli.feather.Feather;
import planescope.edit.assist.Outline;
import planescope.search.Match;
import planescope.support.Words;
import planescope.views.common.Choice;
import planescope.views.common.Overlay;
import planescope.views.common.Picker;

/** Go to field, which lists the text's keys by path, and Go to line. */
final class FieldPicker {
  private static final int MAX_SHOWN = 200;

  private FieldPicker() {}

  static void open(Overlay overlay, List<Outline.Entry> entries, IntConsumer goTo) {
    var picker =
        new Picker(
            "Go to field",
            new SimpleStringProperty("Type part of a path, such as ports name."),
            overlay);
    var paths = entries.stream().map(entry -> entry.path().toString()).toList();
    picker
        .typedProperty()
        .subscribe(
            typed ->
                picker.show(
                    IntStream.range(0, entries.size())
                        .mapToObj(
                            i -> {
                              var entry = entries.get(i);
                              return new Choice(
                                  Feather.HASH,
                                  paths.get(i),
                                  "line " + (entry.line() + 1),
                                  Match.rank(
                                      typed,
                                      List.of(entry.path().steps().getLast().name(), paths.get(i))),
                                  () -> goTo.accept(entry.key().start()));
                            })
                        .filter(choice -> choice.rank() != Match.NONE)
                        .sorted(Comparator.comparingInt(Choice::rank))
                        .limit(MAX_SHOWN)
                        .toList()));
    picker.open();
  }

  static void openLines(Overlay overlay, int count, IntConsumer goTo) {
    var picker =
        new Picker(
            "Go to line",
            new SimpleStringProperty("Type a number from 1 to " + Words.number(count) + "."),
            overlay);
    picker
        .typedProperty()
        .subscribe(
            typed ->
                picker.show(
                    Stream.of(typed.strip())
                        .filter(text -> text.matches("\\d{1,9}"))
                        .map(text -> Math.clamp(Integer.parseInt(text), 1, count))
                        .map(
                            line ->
                                new Choice(
                                    Feather.HASH,
                                    "Line " + Words.number(line),
                                    "",
                                    0,
                                    () -> goTo.accept(line - 1)))
                        .toList()));
    picker.open();
  }
}
