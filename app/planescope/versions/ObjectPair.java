package planescope.versions;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import planescope.edit.ObjectText;
import planescope.edit.ServerOwned;
import planescope.edit.assist.Outline;
import planescope.model.FieldPath;
import planescope.model.Resource;

/** One object as text in two versions, line by line. */
public record ObjectPair(List<Line> left, List<Line> right) {
  /**
   * One line of either side.
   *
   * @param counterpart its field's line on the other side, or -1
   * @param isAlone whether the other side lacks its field, and all that is in it
   */
  public record Line(String text, FieldPath path, int counterpart, boolean isAlone) {}

  private record Text(List<String> lines, List<FieldPath> paths) {
    static Text of(Resource object) {
      var text = ObjectText.of(ServerOwned.strip(object), false);
      var lines = text.lines().toList();
      var starts = new TreeMap<Integer, FieldPath>(Map.of(-1, FieldPath.ROOT));
      new Outline(text, -1).entries().forEach(entry -> starts.put(entry.line(), entry.path()));
      return new Text(
          lines,
          IntStream.range(0, lines.size())
              .mapToObj(line -> requireNonNull(starts.floorEntry(line)).getValue())
              .toList());
    }

    List<Line> against(Text other, Function<FieldPath, Optional<FieldPath>> translation) {
      var firstLines = new HashMap<FieldPath, Integer>();
      for (int line = 0; line < other.paths.size(); line++) {
        for (var path = other.paths.get(line); !path.isRoot(); path = path.parent()) {
          firstLines.putIfAbsent(path, line);
        }
      }
      var counterparts =
          paths.stream()
              .map(path -> translation.apply(path).map(firstLines::get).orElse(-1))
              .toList();
      var surviving = new HashSet<FieldPath>();
      for (int line = 0; line < paths.size(); line++) {
        for (var path = paths.get(line);
            counterparts.get(line) >= 0 && !path.isRoot();
            path = path.parent()) {
          surviving.add(path);
        }
      }
      return IntStream.range(0, lines.size())
          .mapToObj(
              i ->
                  new Line(
                      lines.get(i),
                      paths.get(i),
                      counterparts.get(i),
                      !surviving.contains(paths.get(i))))
          .toList();
    }
  }

  /** With no other side to compare with. */
  public static List<Line> linesOf(Resource object) {
    return Text.of(object).lines().stream()
        .map(text -> new Line(text, FieldPath.ROOT, -1, false))
        .toList();
  }

  /** Blocks. */
  public static ObjectPair of(Conversions conversions, Resource object, Conversions.Source source) {
    var left = Text.of(object);
    var right = Text.of(conversions.convert(object, source));
    var back = new HashMap<FieldPath, FieldPath>();
    left.paths()
        .forEach(
            path ->
                conversions
                    .counterpart(path, source)
                    .ifPresent(there -> back.putIfAbsent(there, path)));
    return new ObjectPair(
        left.against(right, path -> conversions.counterpart(path, source)),
        right.against(
            left,
            path ->
                Optional.ofNullable(back.get(path))
                    .or(() -> conversions.map().translate(conversions.map().to(), path))));
  }
}
