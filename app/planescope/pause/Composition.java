package planescope.pause;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.plane.Catalog;
import planescope.plane.PlaneObject;

/** Follows a Crossplane claim to its composite, and a composite to what it composed. */
public final class Composition {
  public static final List<KindId> PACKAGES =
      Stream.of("providers", "functions", "configurations")
          .map(plural -> new KindId("pkg.crossplane.io", plural))
          .toList();

  /** A reference to another object in the same plane. */
  public record Reference(ApiVersion version, String kind, ObjectName name) {
    /** Blocks. Empty if there is no such kind or object. */
    public Optional<PlaneObject> resolve(Catalog catalog) {
      return catalog
          .served(version.group(), kind)
          .flatMap(
              served ->
                  PlaneObject.find(
                      catalog,
                      served,
                      served.namespaced() ? name : new ObjectName("", name.name())));
    }

    @Override
    public String toString() {
      return kind + " " + name;
    }
  }

  private Composition() {}

  /** The claim that a composite was made for. Only Crossplane 1's composites have one. */
  public static Optional<Reference> claimOf(PlaneObject subject) {
    return Optional.of(Json.at(subject.object().json(), "spec", "claimRef"))
        .filter(
            claim ->
                CrossplaneMechanisms.COMPOSITES.covers(subject)
                    && !Json.text(claim, "name").isEmpty())
        .map(
            claim ->
                new Reference(
                    ApiVersion.parse(Json.text(claim, "apiVersion")),
                    Json.text(claim, "kind"),
                    new ObjectName(Json.text(claim, "namespace"), Json.text(claim, "name"))));
  }

  /**
   * Crossplane 2 keeps them under spec.crossplane, and a namespaced composite leaves the namespace
   * out.
   */
  public static List<Reference> partsOf(PlaneObject subject) {
    var spec = subject.object().json().path("spec");
    return !CrossplaneMechanisms.COMPOSITES.covers(subject)
        ? List.of()
        : Stream.of(
                Json.items(spec, "resourceRefs"),
                Json.items(spec, "crossplane", "resourceRefs"),
                List.of(spec.path("resourceRef")))
            .flatMap(List::stream)
            .filter(reference -> !Json.text(reference, "name").isEmpty())
            .map(
                reference ->
                    new Reference(
                        ApiVersion.parse(Json.text(reference, "apiVersion")),
                        Json.text(reference, "kind"),
                        new ObjectName(
                            reference.has("namespace")
                                ? Json.text(reference, "namespace")
                                : subject.object().namespace(),
                            Json.text(reference, "name"))))
            .toList();
  }
}
