package planescope.versions;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.edit.Proposal;
import planescope.edit.WriteCheck;
import planescope.model.FieldPath;
import planescope.model.HiddenValue;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.plane.Write;
import planescope.schema.KindSchema;
import planescope.support.Words;
import tools.jackson.databind.node.MissingNode;

/** Stops a write through a version that would lose data. */
public final class VersionGuard implements WriteCheck {
  private static final FieldPath API_VERSION = FieldPath.ROOT.field("apiVersion");

  private final Corrections corrections;

  public VersionGuard(Corrections corrections) {
    this.corrections = corrections;
  }

  /**
   * Empty for a write that is stored as it is sent, or by code that is known to keep everything.
   */
  private static Optional<KindVersions> converting(Proposal proposal) {
    var catalog = proposal.catalog();
    var type = proposal.write().type();
    return catalog
        .find(type.id())
        .filter(
            _ -> !(proposal.write() instanceof Write.Delete) && catalog.plane().origin().isServer())
        .filter(
            kind ->
                proposal.schema().filter(KindSchema::builtIn).isEmpty()
                    && !catalog.storageVersion(kind).equals(Optional.of(type.version())))
        .map(kind -> KindVersions.of(catalog, kind))
        .filter(
            versions ->
                versions.all().size() > 1
                    && !versions.storage().equals(Optional.of(type.version()))
                    && versions.strategy() != Strategy.KCP);
  }

  @Override
  public List<Problem> check(Proposal proposal) {
    return converting(proposal).map(versions -> check(proposal, versions)).orElse(List.of());
  }

  private static List<Problem> check(Proposal proposal, KindVersions versions) {
    var write = proposal.write();
    var version = write.type().version();
    var storage =
        versions
            .storage()
            .filter(stored -> versions.schemas().keySet().containsAll(List.of(stored, version)))
            .orElse("");
    if (storage.isEmpty()) {
      return List.of(
          Problem.warning(
              API_VERSION,
              "It is not known how "
                  + version
                  + " is stored. Fields that the versions don't share can be erased, even if this diff does not show them."));
    }
    var typed =
        versions.strategy() == Strategy.NONE
            ? Difference.between(
                write.object(),
                Pruning.convert(write.object(), storage, versions.schema(storage).root()))
            : List.<Difference>of();
    var stored =
        proposal
            .stored()
            .filter(_ -> versions.served().contains(storage))
            .map(_ -> erased(proposal, versions, storage))
            .orElse(List.of());
    if (!typed.isEmpty() || !stored.isEmpty()) {
      return List.of(refusal(versions, version, stored, typed));
    }
    var hidden =
        versions.strategy() == Strategy.NONE
                && proposal.stored().isPresent()
                && !versions.served().contains(storage)
            ? versions.droppedByNone(storage, version)
            : List.<String>of();
    return hidden.isEmpty()
        ? List.of()
        : List.of(
            Problem.warning(
                API_VERSION,
                "This object is stored as "
                    + storage
                    + ", which is not served. If the object holds "
                    + Words.all(hidden)
                    + ", this write erases that data."));
  }

  @Override
  public HiddenValue.Findings findHidden(Proposal proposal) {
    var catalog = proposal.catalog();
    if (proposal.stored().isEmpty() || proposal.schema().filter(KindSchema::builtIn).isPresent()) {
      return HiddenValue.Findings.NONE;
    }
    return catalog
        .find(proposal.write().type().id())
        .flatMap(kind -> HiddenValues.of(catalog, kind))
        .map(finder -> finder.following(corrections).in(proposal.stored().get()))
        .orElse(HiddenValue.Findings.NONE);
  }

  /** What the stored object has that this version can't carry. */
  private static List<Difference> erased(Proposal proposal, KindVersions versions, String storage) {
    var seen = proposal.stored().orElseThrow();
    var version = proposal.write().type().version();
    var whole = proposal.catalog().plane().get(versions.kind().in(storage), seen.objectName());
    var pruned = Pruning.convert(whole, version, versions.schema(version).root());
    // Whatever converts it, an answer that is only pruned has lost what None would.
    boolean onlyPruned =
        versions.strategy() == Strategy.NONE
            || (Difference.between(seen, pruned).isEmpty()
                && seen.annotations().equals(whole.annotations()));
    return onlyPruned
        ? Difference.between(whole, pruned)
        : LostValues.missing(whole, seen, versions.map(storage, version));
  }

  /** A dry run passes through the storage version, so it shows what an unseen converter drops. */
  @Override
  public List<Problem> checkResult(Proposal proposal, List<FieldPath> dropped) {
    var sent = proposal.write().object().json();
    var lost =
        dropped.stream()
            .map(path -> new Difference(path, path.in(sent), MissingNode.getInstance()))
            .toList();
    return lost.isEmpty()
        ? List.of()
        : converting(proposal)
            .map(versions -> refusal(versions, proposal.write().type().version(), List.of(), lost))
            .stream()
            .toList();
  }

  private static Problem refusal(
      KindVersions versions, String version, List<Difference> stored, List<Difference> typed) {
    var effects =
        Stream.of(
                stored.isEmpty() ? "" : "erase the stored " + Difference.named(stored),
                typed.isEmpty() ? "" : "drop your " + Difference.named(typed))
            .filter(effect -> !effect.isEmpty())
            .collect(joining(", and "));
    var safe = versions.safe();
    var problem =
        Problem.error(
            API_VERSION,
            "Saving this object as "
                + version
                + " would "
                + effects
                + "."
                + (safe.equals(version) ? "" : " Use " + safe + " instead."));
    return safe.equals(version) ? problem : problem.with(new Remedy.UseVersion(safe));
  }
}
