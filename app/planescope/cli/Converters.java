package planescope.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import planescope.convert.BuiltInConversion;
import planescope.convert.Converted;
import planescope.model.ApiVersion;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.source.PlaneSource;
import planescope.support.Spelling;
import planescope.support.Words;
import planescope.versions.KindVersions;
import planescope.versions.map.Change;
import planescope.versions.map.SchemaMap;

/** Finds how each manifest is converted: by a CRD in a file, by a source, or as a built-in kind. */
final class Converters implements AutoCloseable {
  /** What becomes of one manifest. */
  sealed interface Verdict {}

  record Done(Converted converted) implements Verdict {}

  /** It is of a kind that was not asked for. */
  record Passed() implements Verdict {}

  record Refused(String why) implements Verdict {}

  private static final Pattern PRERELEASE = Pattern.compile("v\\d+(alpha|beta)\\d+");

  private final Host host;
  private final List<String> hints = new ArrayList<>();
  private final SourceOptions source;
  private final MapOption mappings;
  private final Optional<KindVersions> fromFile;
  private final String kindWord;
  private final ApiVersion target;
  private final Map<List<String>, Optional<KindVersions>> kinds = new HashMap<>();
  private final Map<List<String>, SchemaMap> maps = new HashMap<>();
  private @Nullable PlaneSource opened;
  private @Nullable Catalog catalog;

  /** {@code target} need not name a group. */
  Converters(
      Host host,
      SourceOptions source,
      MapOption mappings,
      Optional<KindVersions> fromFile,
      String kindWord,
      ApiVersion target) {
    this.host = host;
    this.source = source;
    this.mappings = mappings;
    this.fromFile = fromFile;
    this.kindWord = kindWord;
    this.target = target;
  }

  Verdict convert(Resource object) {
    var own = object.apiVersion();
    if (fromFile.isPresent()) {
      var kind = fromFile.get().kind();
      if (!kind.id().group().equals(own.group())) {
        return new Passed();
      } else if (kind.name().equals(object.kind())) {
        return bySchemas(object, fromFile.get());
      }
      Spelling.closest(object.kind(), List.of(kind.name()))
          .ifPresent(
              meant ->
                  hints.add(
                      Words.oneLine(
                          object + " is not converted. Did you mean the kind " + meant + "?")));
      return new Passed();
    } else if (new KindId(own.group(), "").builtIn()) {
      return asBuiltIn(object);
    } else if (!wantsGroup(own.group())) {
      return new Passed();
    }
    var versions = kinds.computeIfAbsent(List.of(own.group(), object.kind()), _ -> served(object));
    if (versions.isEmpty()) {
      return isNamed(object)
          ? new Refused(
              catalog().plane().path() + " does not serve this kind, so it is left as it is")
          : new Passed();
    }
    return (kindWord.isEmpty() || versions.get().kind().answersTo(kindWord))
            && versions.get().all().contains(target.version())
        ? bySchemas(object, versions.get())
        : new Passed();
  }

  private boolean wantsGroup(String group) {
    return target.group().isEmpty() || target.group().equals(group);
  }

  /** Whether --kind or --to singles it out. */
  private boolean isNamed(Resource object) {
    return kindWord.isEmpty()
        ? !target.group().isEmpty() && target.group().equals(object.apiVersion().group())
        : kindWord.equalsIgnoreCase(object.kind());
  }

  private Verdict asBuiltIn(Resource object) {
    var version = object.apiVersion().version();
    var known =
        BuiltInConversion.of(object)
            .filter(
                own -> own.to().version().equals(target.version()) && wantsGroup(own.to().group()));
    if (!kindWord.isEmpty() && !isNamed(object)) {
      return new Passed();
    } else if (known.isPresent()) {
      return new Done(known.get().convert().apply(object));
    } else if (version.equals(target.version()) && wantsGroup(object.apiVersion().group())) {
      boolean isConverted =
          BuiltInConversion.ALL.stream().anyMatch(own -> own.kind().equals(object.kind()));
      return isConverted || isNamed(object)
          ? new Done(new Converted(object, List.of(), false, true, Optional::of))
          : new Passed();
    }
    boolean isOutdated =
        target.group().isEmpty()
            && PRERELEASE.matcher(version).matches()
            && !PRERELEASE.matcher(target.version()).matches();
    return isNamed(object) || isOutdated
        ? new Refused(
            "Planescope can't convert this built-in kind from %s to %s, so it is left as it is. Use kubectl-convert."
                .formatted(object.apiVersion(), target))
        : new Passed();
  }

  private Optional<KindVersions> served(Resource object) {
    return catalog()
        .served(object.apiVersion().group(), object.kind())
        .map(kind -> KindVersions.of(catalog(), kind));
  }

  /** Opened when it is first needed, since built-in kinds need no source. */
  private Catalog catalog() {
    if (catalog == null) {
      opened =
          source.openForCommand(host, "there is no kubeconfig to take schemas from; give --crd");
      catalog = Wiring.planes(opened, host).open(source.top(opened));
    }
    return catalog;
  }

  private Verdict bySchemas(Resource object, KindVersions versions) {
    var from = object.apiVersion().version();
    if (!versions.schemas().containsKey(from)) {
      return new Refused("there is no schema for " + from + ", so it is left as it is");
    }
    var map =
        maps.computeIfAbsent(
            List.of(object.text("apiVersion"), object.kind()), _ -> mapOf(versions, from));
    return new Done(Converted.by(map, object, versions.schema(target.version())));
  }

  private SchemaMap mapOf(KindVersions versions, String from) {
    var plane = Optional.ofNullable(catalog).map(Catalog::plane);
    var map = mappings.map(host, plane, versions, from, target.version());
    for (var change : plane.isPresent() ? map.changes() : List.<Change>of()) {
      if (change.move().isPresent()) {
        host.err()
            .println(
                Words.oneLine(
                    "%s %s → %s: %s"
                        .formatted(versions.kind().name(), from, target.version(), change)));
      }
    }
    return map;
  }

  @Override
  public void close() {
    if (opened != null) {
      opened.close();
    }
  }

  /** About objects that were passed over, though they may have been meant. */
  List<String> hints() {
    return hints;
  }
}
