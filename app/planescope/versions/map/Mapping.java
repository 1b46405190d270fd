package planescope.versions.map;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where fields go, as far as that is settled before inference. An earlier entry wins. */
public record Mapping(List<Entry> entries) {
  public static final Mapping NONE = new Mapping(List.of());

  /** The paths are as {@link Field#path} gives them. Without {@code to}, the value is dropped. */
  public record Entry(String from, Optional<String> to, Transform transform, Basis basis) {
    public static Entry chosen(Field from, Field to, Transform transform) {
      return new Entry(from.path(), Optional.of(to.path()), transform, Basis.CHOSEN);
    }

    public static Entry givenUp(Field field) {
      return new Entry(field.path(), Optional.empty(), Transform.NONE, Basis.CHOSEN);
    }
  }

  public Mapping {
    entries = List.copyOf(entries);
  }

  /** The entry replaces those that start or end at the same field. */
  public Mapping with(Entry entry) {
    return new Mapping(List.of(entry)).over(this);
  }

  public Mapping without(Field field) {
    return new Mapping(
        entries.stream().filter(entry -> !entry.from().equals(field.path())).toList());
  }

  /** What the user chose stands, and what a server shows replaces what was only inferred. */
  public Mapping withObserved(Mapping observed) {
    var chosen = entries.stream().filter(entry -> entry.basis() == Basis.CHOSEN).toList();
    return new Mapping(chosen).over(observed).over(this);
  }

  /** This, and what {@code weaker} says of other fields. */
  public Mapping over(Mapping weaker) {
    var sources = entries.stream().map(Entry::from).collect(toSet());
    var targets = entries.stream().flatMap(entry -> entry.to().stream()).collect(toSet());
    var all = new ArrayList<>(entries);
    for (var entry : weaker.entries) {
      if (!sources.contains(entry.from()) && entry.to().filter(targets::contains).isEmpty()) {
        all.add(entry);
      }
    }
    return new Mapping(all);
  }
}
