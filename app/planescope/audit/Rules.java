package planescope.audit;

import java.util.List;
import java.util.stream.Stream;
import planescope.model.Problem;
import planescope.multicluster.ImportState;
import planescope.multicluster.ServiceExport;
import planescope.multicluster.ServiceImport;
import planescope.support.Spelling;

/** Every rule, and those about services. */
public final class Rules {

  private static final Rule EXPORT_CONFLICT =
      new Rule(
          "export-conflict",
          Problem.Severity.ERROR,
          "Importing clusters use the settings of the oldest ServiceExport, which may not match this cluster's pods.",
          "Make the Service the same in every exporting cluster.",
          Rule.only(ServiceExport.KIND, ServiceExport.OF_GKE),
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
          Rule.only(ServiceImport.KIND, ServiceImport.OF_GKE),
          (context, subject) ->
              ImportState.of(new ServiceImport(subject.object()), context.slices())
                  .whyEmpty()
                  .stream());

  /** The most severe first. */
  public static final List<Rule> ALL =
      List.of(
          KcpRules.WORKSPACE_UNAVAILABLE,
          KcpRules.MOUNT_BROKEN,
          KcpRules.BINDING_INVALID,
          EXPORT_CONFLICT,
          SchemaRules.CONVERSION_LOSSY,
          PauseRules.STUCK,
          HealthRules.NOT_READY,
          HealthRules.DELETION_STUCK,
          PauseRules.OVERDUE,
          KcpRules.CLAIM_PENDING,
          KcpRules.CLAIM_BROAD,
          KcpRules.CLAIM_INEFFECTIVE,
          KcpRules.HOOK_INSECURE,
          IMPORT_EMPTY,
          SchemaRules.VALUE_HIDDEN,
          SchemaRules.STORED_VERSION_STALE,
          SchemaRules.VERSION_DEPRECATED,
          SchemaRules.OBJECT_INVALID,
          SchemaRules.TOKEN_AUDIENCE_EMPTY,
          PauseRules.PAUSED);

  private Rules() {}

  static List<String> ids() {
    return AuditScope.EVERYTHING.rules().stream().map(Rule::id).toList();
  }

  static String unknown(String id) {
    return "There is no rule \""
        + id
        + "\". "
        + Spelling.closest(id, ids())
            .map(near -> "Did you mean " + near + "?")
            .orElse("The rules are " + String.join(", ", ids()) + ".");
  }
}
