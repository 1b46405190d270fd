package planescope.versions;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import planescope.edit.WritePath;
import planescope.kcp.BoundSchemaSource;
import planescope.model.HiddenValue;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;
import planescope.support.Words;
import planescope.validation.Validator;
import planescope.versions.map.Observation;
import planescope.versions.map.SchemaMap;
import tools.jackson.databind.node.MissingNode;

/**
 * Converts one kind's objects from one version to another, in each way that is open. Its methods
 * block.
 */
public final class Conversions {
  /** Where a converted object comes from. */
  public enum Source {
    SERVER("Converted by the server"),
    NONE("Strategy None, simulated locally"),
    RULES("An APIConversion's rules, simulated: kcp no longer runs them"),
    MOVES("The map's moves, which no server makes");

    private final String title;

    Source(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  /**
   * What a trip there and back does. Unless it {@code isKnown}, more may be lost than is listed.
   */
  public record RoundTrip(List<Difference> differences, boolean isKnown, String how) {
    /** A trip ends in a write, which drops whatever the object hides. */
    private RoundTrip losing(HiddenValue.Findings hidden) {
      var all = new ArrayList<>(differences);
      var notes = new ArrayList<>(List.of(how));
      for (var value : hidden.values()) {
        all.add(new Difference(value.path(), value.value(), MissingNode.getInstance()));
      }
      if (!hidden.values().isEmpty()) {
        var names = hidden.values().stream().map(HiddenValue::name).toList();
        notes.add("Any write drops the values still stored in " + Words.all(names) + ".");
      }
      notes.addAll(hidden.doubts());
      return new RoundTrip(all, isKnown && hidden.doubts().isEmpty(), String.join(" ", notes));
    }
  }

  private final Catalog catalog;
  private final KindVersions versions;
  private final String from;
  private final String to;
  private final SchemaMap map;
  private final Optional<ApiConversionRules> rules;

  public Conversions(Catalog catalog, KindVersions versions, String from, String to) {
    this(catalog, versions, from, to, versions.map(from, to));
  }

  public Conversions(
      Catalog catalog, KindVersions versions, String from, String to, SchemaMap map) {
    this.catalog = catalog;
    this.versions = versions;
    this.from = from;
    this.to = to;
    this.map = map;
    this.rules =
        versions
            .definition()
            .flatMap(schema -> BoundSchemaSource.conversionRules(catalog, schema))
            .map(ApiConversionRules::new)
            .filter(found -> found.startsFrom(from));
  }

  public KindVersions versions() {
    return versions;
  }

  public String from() {
    return from;
  }

  public String to() {
    return to;
  }

  public SchemaMap map() {
    return map;
  }

  private boolean isLive() {
    return catalog.plane().origin().isServer();
  }

  /** The most truthful first. */
  public List<Source> sources() {
    return Arrays.stream(Source.values())
        .filter(
            source ->
                switch (source) {
                  case SERVER -> isLive() && versions.served().contains(to);
                  case NONE -> versions.strategy() == Strategy.NONE;
                  case RULES -> rules.isPresent();
                  case MOVES -> true;
                })
        .toList();
  }

  public Resource convert(Resource object, Source source) {
    return switch (source) {
      case SERVER -> catalog.plane().get(versions.kind().in(to), object.objectName());
      case NONE -> Pruning.convert(object, to, versions.schema(to).root());
      case RULES -> rules.orElseThrow().convert(object, versions.schema(from), versions.schema(to));
      case MOVES -> Migration.of(object, map, versions.schema(to)).object();
    };
  }

  /** Blocks. The server's answer may show moves that the map does not know. */
  public ObjectPair pair(Resource object, Source source) {
    var converted = convert(object, source);
    if (source == Source.SERVER && versions.strategy() != Strategy.NONE) {
      var observation = new Observation(map);
      observation.add(object.json(), converted.json());
      return ObjectPair.of(
          object,
          converted,
          versions.map(from, to, map.mapping().withObserved(observation.mapping())));
    }
    var byRules = rules.filter(_ -> source == Source.RULES);
    return ObjectPair.of(
        object,
        converted,
        map,
        path ->
            byRules
                .flatMap(found -> found.destinationOf(from, path))
                .or(() -> map.translate(map.from(), path)));
  }

  /** Whether {@link #tryRoundTrip} would learn more from a dry run, and may send one. */
  public boolean canDryRun() {
    return versions.strategy() != Strategy.NONE && isLive() && catalog.plane().writer().isPresent();
  }

  /**
   * With {@code writes} it may send dry runs, which store nothing. A failure makes the result
   * unknown.
   */
  public RoundTrip tryRoundTrip(Resource object, Optional<WritePath> writes) {
    var finder = HiddenValues.of(catalog.plane(), versions);
    return tryRoundTrip(
        object, writes, one -> finder.map(own -> own.in(one)).orElse(HiddenValue.Findings.NONE));
  }

  private RoundTrip tryRoundTrip(
      Resource object,
      Optional<WritePath> writes,
      Function<Resource, HiddenValue.Findings> hidden) {
    try {
      return object.apiVersion().version().equals(from)
          ? roundTrip(object, writes).losing(hidden.apply(object))
          : new RoundTrip(List.of(), false, "The object's version is not " + from + ".");
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return new RoundTrip(List.of(), false, e.getMessage());
    }
  }

  private RoundTrip roundTrip(Resource object, Optional<WritePath> writes) {
    if (versions.strategy() == Strategy.NONE) {
      var there = Validator.decoded(versions.schema(to), convert(object, Source.NONE));
      var back =
          Validator.decoded(
              versions.schema(from), Pruning.convert(there, from, versions.schema(from).root()));
      return new RoundTrip(
          Difference.between(object, back), true, "Strategy None, simulated locally.");
    } else if (!sources().contains(Source.SERVER)) {
      return new RoundTrip(
          List.of(), false, "Only a server that serves both versions can run this conversion.");
    }
    var there = convert(object, Source.SERVER);
    var current =
        there.resourceVersion().equals(object.resourceVersion())
            ? object
            : catalog.plane().get(versions.kind().in(from), object.objectName());
    var missing = LostValues.missing(current, there, map);
    if (writes.isEmpty() || !canDryRun()) {
      return new RoundTrip(
          missing,
          false,
          "Converting back needs a dry-run write"
              + (canDryRun() ? "." : ", which read-only mode does not allow."));
    }
    try {
      // A dry run passes through the storage version, and answers in the version that it was sent
      // in.
      if (versions.storage().equals(Optional.of(to))) {
        return new RoundTrip(
            Difference.between(
                current, writes.get().dryRunUnchanged(catalog, versions.kind().in(from), current)),
            true,
            "Checked with a dry run on the server.");
      }
      var again =
          Difference.between(
              there, writes.get().dryRunUnchanged(catalog, versions.kind().in(to), there));
      return new RoundTrip(
          Stream.concat(missing.stream(), again.stream()).toList(),
          false,
          "A dry run in "
              + to
              + (again.isEmpty() ? " returned the object unchanged" : " returned a changed object")
              + ", but the server does not return that result as "
              + from
              + ". Values that appear nowhere in "
              + to
              + " count as lost.");
    } catch (PlaneException e) {
      e.rethrowIfCancelled();
      return new RoundTrip(missing, false, "The dry run was refused. " + e.getMessage());
    }
  }

  /** Takes every object there and back. {@code progress} hears of each. */
  public RoundTripSummary summary(WritePath writes, Consumer<RoundTripSummary> progress) {
    var summary = new AtomicReference<>(RoundTripSummary.EMPTY);
    var kind = catalog.served(versions.kind().id()).orElse(versions.kind());
    var hidden =
        HiddenValues.of(catalog.plane(), versions)
            .map(HiddenValues::inAll)
            .orElse(_ -> HiddenValue.Findings.NONE);
    catalog
        .plane()
        .list(
            Query.of(kind.in(from), Query.Form.OBJECTS),
            item -> {
              summary.set(
                  summary
                      .get()
                      .with(
                          item.object().objectName(),
                          tryRoundTrip(item.object(), Optional.of(writes), hidden)));
              progress.accept(summary.get());
            });
    return summary.get();
  }
}
