package planescope.versions;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import planescope.cli.Wiring;
import planescope.model.Resource;
import planescope.plane.PlanePath;
import planescope.plane.stored.StoredSource;
import planescope.schema.Definition;
import planescope.testing.Cli;
import planescope.testing.Values;
import planescope.testing.VersionKinds;
import tools.jackson.databind.node.ObjectNode;

/** A migrated object means what it meant, although the versions' defaults differ. */
class MigratedDefaultsTest {
  private static final String KEEP = "mode: {type: string, default: Keep}";
  private static final String DROP = "mode: {type: string, default: Drop}";
  private static final String PLAIN = "mode: {type: string}";

  private static String object(String name, String fields) {
    return name + ": {type: object, properties: {" + fields + "}}";
  }

  private static String defaulted(String name, String value, String fields) {
    return name + ": {type: object, default: " + value + ", properties: {" + fields + "}}";
  }

  private static ObjectNode crd(String old, String next) {
    return VersionKinds.crd(
        "demo.test", "Disk", "v1", object("spec", old), "v2", object("spec", next));
  }

  private static KindVersions versions(ObjectNode crd) {
    return KindVersions.of(Definition.of(new Resource(crd)).orElseThrow());
  }

  private static String disk(String spec) {
    return "{apiVersion: demo.test/v1, kind: Disk, metadata: {name: a}, spec: " + spec + "}";
  }

  private static void migrates(
      String old, String next, String spec, String expected, String... remarks) {
    var versions = versions(crd(old, next));
    var source = Values.resource(disk(spec));

    var migration = Migration.of(source, versions.map("v1", "v2"), versions.schema("v2"));

    assertThat(migration.object().json().path("spec")).isEqualTo(Values.yaml(expected));
    assertThat(migration.remarks()).containsExactly(remarks);
    assertThat(migration.homeless()).isEmpty();
    assertThat(source).isEqualTo(Values.resource(disk(spec)));
  }

  private static String kept(String path) {
    return path
        + " is written out as \"Keep\", its default in v1, because v2 defaults it to \"Drop\".";
  }

  private static String keptFromUnset(String path) {
    return path
        + " is written out as \"Keep\", its default in v1, because v2 would leave it unset.";
  }

  @Test
  void writesOutADefaultThatChangesOrVanishes() {
    migrates(KEEP, DROP, "{}", "{mode: Keep}", kept("spec.mode"));
    migrates(KEEP, DROP, "{mode: null}", "{mode: Keep}", kept("spec.mode"));
    migrates(KEEP, PLAIN, "{}", "{mode: Keep}", keptFromUnset("spec.mode"));
  }

  @Test
  void addsNothingWhereTheMeaningStays() {
    migrates(KEEP, KEEP, "{}", "{}");
    migrates(KEEP, DROP, "{mode: Own}", "{mode: Own}");
    migrates(object("policy", KEEP), object("policy", DROP), "{}", "{}");
  }

  @Test
  void namesADefaultThatOnlyOneVersionHasAPlaceOrAValueFor() {
    migrates(PLAIN, DROP, "{}", "{}", "spec.mode is unset in v1, but v2 defaults it to \"Drop\".");
    migrates(
        object("policy", KEEP),
        defaulted("policy", "{}", DROP),
        "{}",
        "{}",
        "spec.policy is unset in v1, but v2 defaults it to {\"mode\":\"Drop\"}.");
    migrates(
        KEEP,
        "size: {type: integer}",
        "{}",
        "{}",
        "spec.mode defaults to \"Keep\" in v1, and has no matching field in v2.");
  }

  @Test
  void reachesListItemsAndMapValues() {
    var both = "list: {type: array, %s}, map: {type: object, %s}";
    migrates(
        both.formatted(object("items", KEEP), object("additionalProperties", KEEP)),
        both.formatted(object("items", DROP), object("additionalProperties", DROP)),
        "{list: [{mode: Own}, {}], map: {a: {}}}",
        "{list: [{mode: Own}, {mode: Keep}], map: {a: {mode: Keep}}}",
        kept("spec.list[1].mode"),
        kept("spec.map[a].mode"));
  }

  @Test
  void makesTheParentThatADefaultNeeds() {
    var same = ", size: {type: integer, default: 1}";
    migrates(
        defaulted("policy", "{}", KEEP + same),
        defaulted("policy", "{}", DROP + same),
        "{}",
        "{policy: {mode: Keep}}",
        kept("spec.policy.mode"));
    migrates(
        defaulted("policy", "{mode: Keep, size: 2}", PLAIN + same),
        defaulted("policy", "{mode: Drop, size: 2}", PLAIN + same),
        "{}",
        "{policy: {mode: Keep, size: 2}}",
        kept("spec.policy.mode"),
        "spec.policy.size is written out as 2, its default in v1.");
  }

  @Test
  void followsAMovedField() {
    migrates(
        "reclaimMode: {type: string, default: Keep}",
        object("policy", "reclaimMode: {type: string, default: Drop}"),
        "{}",
        "{policy: {reclaimMode: Keep}}",
        keptFromUnset("spec.policy.reclaimMode"));
  }

  @Test
  void convertSaysSoAndSucceeds(@TempDir Path home) {
    var crd = Values.write(home.resolve("crd.json"), crd(KEEP, DROP).toString());

    var run = Cli.run(home, Map.of(), disk("{}"), "convert", "--crd=" + crd, "--to=v2", "-");

    assertThat(run.out()).contains("mode: Keep");
    assertThat(run.err()).contains(kept("spec.mode"));
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void aDraftGetsTheOldDefaultInItsText(@TempDir Path folder) {
    Values.write(folder.resolve("crd.json"), crd(KEEP, DROP).toString());
    try (var source = StoredSource.folder(folder)) {
      var catalog = Wiring.planes(source).open(PlanePath.of(folder.getFileName().toString()));

      var draft =
          DraftMigration.of(catalog, versions(crd(KEEP, DROP)), disk("{}"), Optional.empty(), "v2");

      assertThat(Values.resource(draft.text()).text("spec", "mode")).isEqualTo("Keep");
      assertThat(draft.migration().remarks()).containsExactly(kept("spec.mode"));
    }
  }
}
