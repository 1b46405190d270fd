package planescope;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import planescope.edit.WritePath;
import planescope.plane.PlaneWriter;
import planescope.plane.Write;
import planescope.plane.live.net.Request;
import planescope.plane.live.net.Transport;
import planescope.support.Tasks;
import planescope.views.PlanescopeWindow;

class ArchitectureTest {
  /**
   * ArchUnit's own filter for tests misses those of a quick run, which builds into another folder.
   */
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .importPackages("planescope");

  @Test
  void onlyViewsUseJavaFx() {
    noClasses()
        .that()
        .resideOutsideOfPackage("planescope.views..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("javafx..", "org.fxmisc..", "atlantafx..", "org.kordamp..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheCommandLineCallsViewsAndOnlyTheirEntryPoint() {
    noClasses()
        .that()
        .resideOutsideOfPackages("planescope.views..", "planescope.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("planescope.views..")
        .check(PRODUCT);
    var behindTheEntryPoint =
        DescribedPredicate.<JavaClass>describe(
            "are behind the entry point",
            type ->
                type.getName().startsWith("planescope.views.")
                    && !type.getName().startsWith(PlanescopeWindow.class.getName()));
    noClasses()
        .that()
        .resideInAPackage("planescope.cli..")
        .should()
        .dependOnClassesThat(behindTheEntryPoint)
        .check(PRODUCT);
  }

  @Test
  void nothingImportsTheCommandLine() {
    noClasses()
        .that()
        .resideOutsideOfPackage("planescope.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("planescope.cli..")
        .check(PRODUCT);
  }

  @Test
  void onlyLivePlanesUseFabric8OrTheNetwork() {
    noClasses()
        .that()
        .resideOutsideOfPackage("planescope.plane.live..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.fabric8..", "okhttp3..", "java.net.http..", "javax.net..")
        .check(PRODUCT);
  }

  @Test
  void featuresAndViewsReachDataOnlyThroughAPlane() {
    noClasses()
        .that()
        .resideOutsideOfPackages(
            "planescope.plane.live..",
            "planescope.plane.stored..",
            "planescope.plane.archive..",
            "planescope.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("planescope.plane.live..", "planescope.plane.stored..")
        .check(PRODUCT);
  }

  @Test
  void planesKnowNoFeature() {
    noClasses()
        .that()
        .resideInAPackage("planescope.plane..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "planescope.kcp..",
            "planescope.spaces..",
            "planescope.multicluster..",
            "planescope.edit..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheWritePathWrites() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(WritePath.class)
        .should()
        .callMethod(PlaneWriter.class, "send", Write.class, boolean.class)
        .check(PRODUCT);
  }

  @Test
  void everyRequestToAnApiServerPassesTheGate() {
    // OidcLogin talks to the identity provider, which is no API server.
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.live\\.(Session|login\\.OidcLogin)(\\$.*)?")
        .should()
        .callMethod(Transport.class, "send", Request.class)
        .check(PRODUCT);
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.live\\.(Connection|Session)(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .haveFullyQualifiedName("planescope.plane.live.Session")
        .check(PRODUCT);
  }

  @Test
  void onlyTasksStartsThreads() {
    noClasses()
        .that()
        .haveNameNotMatching(Tasks.class.getName() + ".*")
        .should()
        .callCodeUnitWhere(
            DescribedPredicate.describe(
                "makes a thread",
                call ->
                    call.getTarget()
                        .getFullName()
                        .matches(
                            "java\\.lang\\.Thread\\.(<init>|of|start).*|java\\.util\\.(Timer|concurrent\\.Executors)\\..*")))
        .check(PRODUCT);
  }

  @Test
  void theWindowsFrameKnowsNoFeature() {
    var features =
        Stream.of(
                "access",
                "apply",
                "audit",
                "kcp",
                "logs",
                "multicluster",
                "pause",
                "snapshot",
                "spaces",
                "trace",
                "versions")
            .flatMap(
                name -> Stream.of("planescope." + name + "..", "planescope.views." + name + ".."))
            .toArray(String[]::new);
    noClasses()
        .that()
        .resideInAnyPackage(
            "planescope.views.shell..", "planescope.views.table..", "planescope.views.object..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(features)
        .check(PRODUCT);
  }

  @Test
  void viewsReadNoFiles() {
    // SaveSheet asks on its worker whether a file exists.
    noClasses()
        .that()
        .resideInAPackage("planescope.views..")
        .and()
        .haveSimpleNameNotContaining("SaveSheet")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Files.class)
        .check(PRODUCT);
  }

  @Test
  void packagesHaveNoCycles() {
    slices().matching("planescope.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void nullAwayChecksEveryPackage() {
    assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
        .allSatisfy(
            each -> assertThat(each.isAnnotatedWith(NullMarked.class)).as(each.getName()).isTrue());
  }
}
