package planescope.audit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import planescope.health.Judge;
import planescope.health.ListedNeighbours;
import planescope.health.Neighbours;
import planescope.health.Readiness;
import planescope.kcp.Addresses;
import planescope.model.HiddenValue;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.pause.Pause;
import planescope.pause.Pauses;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.schema.Definition;
import planescope.schema.KindSchema;
import planescope.versions.HiddenValues;

/** The plane that rules look at. What several objects need is read once. One thread uses it. */
public final class AuditContext {
  final Catalog catalog;
  final Addresses addresses;

  private final Function<PlaneObject, List<Pause>> pauseReader;
  private final Judge judge;
  private final Neighbours neighbours;
  private final Consumer<Coverage.Unread> unread;
  private final Consumer<Discovery.Gap> skipped;
  private final Map<KindId, Optional<Definition>> definitions = new HashMap<>();
  private final Neighbours slices;
  private @Nullable Object schemaKey;
  private @Nullable KindId hiddenKind;
  private Function<Resource, HiddenValue.Findings> hiddenValues = _ -> HiddenValue.Findings.NONE;
  private Optional<KindSchema> schema = Optional.empty();

  AuditContext(
      PlaneTree planes,
      Judge judge,
      Catalog catalog,
      Consumer<Coverage.Unread> unread,
      Consumer<Discovery.Gap> skipped) {
    this.catalog = catalog;
    this.addresses = new Addresses(planes);
    // Its own, so that no finding depends on what the window happens to have seen.
    this.pauseReader = new Pauses().readerIn(catalog);
    this.unread = unread;
    this.skipped = skipped;
    this.judge = judge;
    this.slices =
        new ListedNeighbours(
            catalog, "", (kind, failure) -> cannotRead(kind.toString(), failure.getMessage()));
    this.neighbours = new ListedNeighbours(catalog, "", this::cannotJudge);
  }

  Optional<Readiness> readinessOf(PlaneObject subject) {
    return judge.of(subject, neighbours);
  }

  /** A role that was enough before the rules on health came must still give a whole report. */
  void cannotJudge(KindId kind, PlaneException failure) {
    skipped.accept(
        new Discovery.Gap(
            "The health of " + kind + " in " + catalog.plane().path(),
            failure.getMessage(),
            false));
  }

  void cannotRead(String what, String why) {
    unread.accept(new Coverage.Unread(catalog.plane().path(), what, why));
  }

  Stream<Pause> pausesOf(PlaneObject subject) {
    return pauseReader.apply(subject).stream();
  }

  /** Unlike health, a rule that needs these is incomplete without them. */
  Neighbours slices() {
    return slices;
  }

  List<HiddenValue> hiddenValuesOf(PlaneObject subject) {
    var kind = subject.kind();
    boolean isFirst = !kind.id().equals(hiddenKind);
    if (isFirst) {
      hiddenKind = kind.id();
      hiddenValues = _ -> HiddenValue.Findings.NONE;
      if (kind.versions().size() > 1
          || definitionOf(kind).filter(known -> known.storedVersions().size() > 1).isPresent()) {
        HiddenValues.of(catalog, kind).ifPresent(finder -> hiddenValues = finder.inAll());
      }
    }
    var findings = hiddenValues.apply(subject.object());
    for (var doubt : isFirst ? findings.doubts() : List.<String>of()) {
      skipped.accept(new Discovery.Gap("value-hidden for " + kind.id(), doubt, false));
    }
    return findings.values();
  }

  Optional<Definition> definitionOf(Kind kind) {
    return definitions.computeIfAbsent(kind.id(), _ -> catalog.definition(kind));
  }

  /** Objects come kind by kind, so the last schema is the one to keep. */
  Optional<KindSchema> schemaOf(Resource object) {
    var key = List.of(object.apiVersion(), object.kind());
    if (!key.equals(schemaKey)) {
      schemaKey = key;
      schema = Optional.empty();
      schema = catalog.schema(object.apiVersion(), object.kind());
      if (schema.isEmpty()) {
        skipped.accept(
            new Discovery.Gap(
                "object-invalid for " + object.kind() + " in " + object.apiVersion(),
                "The source has no schema for this kind and version.",
                false));
      }
    }
    return schema;
  }
}
