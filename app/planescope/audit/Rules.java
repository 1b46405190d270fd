package planescope.audit;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import planescope.model.Kind;
import planescope.model.Problem;
import planescope.multicluster.Endpoints;
import planescope.multicluster.ImportInspector;
import planescope.multicluster.ServiceExport;
import planescope.multicluster.ServiceImport;
import planescope.pause.Pauses;

/** Every rule, and those about services and pauses. */
public final class Rules {

  private static final Rule EXPORT_CONFLICT =
      new Rule(
          "export-conflict",
          Problem.Severity.ERROR,
          "Importing clusters use the settings of the oldest ServiceExport, which may not match this cluster's pods.",
          "Make the Service the same in every exporting cluster.",
          Rule.only(ServiceExport.KIND),
          (_, subject) ->
              Stream.of(new ServiceExport(subject.object()))
                  .filter(export -> export.conflict().isPresent())
                  .flatMap(export -> export.trouble().stream()));

  private static final Rule IMPORT_EMPTY =
      new Rule(
          "import-empty",
          Problem.Severity.WARNING,
          "Clients that use the imported service's DNS name reach no endpoint.",
          "Restore the export and its pods, or remove the import.",
          Rule.only(ServiceImport.KIND),
          (context, subject) ->
              ImportInspector.whyEmpty(
                  new ServiceImport(subject.object()),
                  Endpoints.byCluster(context.slicesOf(subject.object().objectName())))
                  .stream());

  private static final Rule PAUSE_STUCK =
      new Rule(
          "pause-stuck",
          Problem.Severity.ERROR,
          "The controller has not confirmed the pause or resume.",
          "Check that the object's controller is running.",
          Rules::mayPause,
          (context, subject) ->
              context
                  .pausesOf(subject)
                  .filter(pause -> pause.isStuck(pause.since()))
                  .limit(1)
                  .map(
                      pause ->
                          "The object has been "
                              + pause.stage().health().word().toLowerCase(Locale.ROOT)
                              + " since "
                              + pause.since().orElseThrow()
                              + ", with no confirmation from its controller."));

  private static final Rule PAUSED =
      new Rule(
          "paused",
          Problem.Severity.INFO,
          "The controller does not keep a paused object up to date, and a pause is easy to forget.",
          "Resume the object when the pause is no longer needed.",
          Rules::mayPause,
          (context, subject) ->
              Stream.of(
                      context
                          .pausesOf(subject)
                          .filter(pause -> pause.stage().isAsked())
                          .map(
                              pause ->
                                  pause.stage().health().word() + ", by " + pause.request() + ".")
                          .collect(joining(" ")))
                  .filter(text -> !text.isEmpty()));

  /** The most severe first. */
  public static final List<Rule> ALL =
      List.of(
          KcpRules.WORKSPACE_UNAVAILABLE,
          KcpRules.MOUNT_BROKEN,
          KcpRules.BINDING_INVALID,
          EXPORT_CONFLICT,
          SchemaRules.CONVERSION_LOSSY,
          PAUSE_STUCK,
          HealthRules.NOT_READY,
          HealthRules.DELETION_STUCK,
          KcpRules.CLAIM_PENDING,
          KcpRules.CLAIM_BROAD,
          KcpRules.HOOK_INSECURE,
          IMPORT_EMPTY,
          SchemaRules.VALUE_HIDDEN,
          SchemaRules.STORED_VERSION_STALE,
          SchemaRules.VERSION_DEPRECATED,
          SchemaRules.OBJECT_INVALID,
          SchemaRules.TOKEN_AUDIENCE_EMPTY,
          PAUSED);

  private Rules() {}

  private static boolean mayPause(Kind kind) {
    return Pauses.isPausable(kind) || !kind.id().builtIn();
  }
}
