package planescope.audit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
  private final Omissions omissions;
  private final Map<String, Neighbours> neighbours = new HashMap<>();
  private final Map<String, Neighbours> slices = new HashMap<>();
  private final Map<KindId, Optional<Definition>> definitions = new HashMap<>();
  private String namespace = "";
  private @Nullable Object schemaKey;
  private @Nullable KindId hiddenKind;
  private Function<Resource, HiddenValue.Findings> hiddenValues = _ -> HiddenValue.Findings.NONE;
  private Optional<KindSchema> schema = Optional.empty();

  AuditContext(PlaneTree planes, Judge judge, Catalog catalog, Omissions omissions) {
    this.catalog = catalog;
    this.addresses = new Addresses(planes);
    // Its own, so that no finding depends on what the window happens to have seen.
    this.pauseReader = new Pauses().readerIn(catalog);
    this.omissions = omissions;
    this.judge = judge;
  }

  /**
   * The objects that follow were listed in this namespace, so their neighbours are too. Empty means
   * all.
   */
  void readIn(String listed) {
    namespace = listed;
  }

  Optional<Readiness> readinessOf(PlaneObject subject) {
    return judge.of(
        subject,
        neighbours.computeIfAbsent(
            namespace,
            _ ->
                new ListedNeighbours(
                    catalog,
                    namespace,
                    (kind, failure) ->
                        cannotJudge(
                            new Coverage.Unread(
                                catalog.plane().path(),
                                kind.toString(),
                                failure.getMessage(),
                                catalog.served(kind).map(Kind::name).orElse(""),
                                ""),
                            failure))));
  }

  /**
   * A role that was enough before the rules on health came must still give a whole report. Any
   * other failure leaves it incomplete.
   */
  void cannotJudge(Coverage.Unread part, PlaneException failure) {
    switch (failure.reason()) {
      case FORBIDDEN, NOT_FOUND, UNSUPPORTED ->
          omissions.passOver("The health of " + part.what() + " in " + part.plane(), part);
      default -> omissions.cannotRead(part);
    }
  }

  void cannotRead(String what, String why) {
    omissions.cannotRead(new Coverage.Unread(catalog.plane().path(), what, why));
  }

  Stream<Pause> pausesOf(PlaneObject subject) {
    return pauseReader.apply(subject).stream();
  }

  /** Unlike health, a rule that needs these is incomplete without them. */
  Neighbours slices() {
    return slices.computeIfAbsent(
        namespace,
        _ ->
            new ListedNeighbours(
                catalog,
                namespace,
                (kind, failure) -> cannotRead(kind.toString(), failure.getMessage())));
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
      omissions.skip(new Discovery.Gap("value-hidden for " + kind.id(), doubt, false));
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
        omissions.skip(
            new Discovery.Gap(
                "object-invalid for " + object.kind() + " in " + object.apiVersion(),
                "The source has no schema for this kind and version.",
                false));
      }
    }
    return schema;
  }
}
