package planescope.access;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import planescope.kcp.Kcp;
import planescope.model.Json;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.support.Words;

/**
 * Whether something is allowed.
 *
 * @param isPartial worked out here from RBAC objects, and not given by the server
 */
public record AccessAnswer(boolean allowed, boolean isPartial, List<String> reasons) {
  private static final String MASTERS = "system:masters";
  private static final String KCP_ADMINS = "system:kcp:admin";
  private static final int MAX_REASONS = 5;

  /** Asks the server where that is allowed. Blocks. */
  public static AccessAnswer to(AccessQuestion question, Catalog catalog) {
    var review = PlaneException.unlessDenied(() -> catalog.plane().reviewAccess(question.spec()));
    var status = review.flatMap(answer -> answer);
    if (status.isPresent()) {
      return new AccessAnswer(
          Json.isTrue(status.get(), "allowed"),
          false,
          Stream.of("reason", "evaluationError")
              .map(field -> Json.text(status.get(), field))
              .filter(text -> !text.isEmpty())
              .toList());
    }
    var local = workedOut(question, catalog);
    var whyLocal =
        review.isEmpty()
            ? "You may not create access reviews on this server."
            : catalog.plane().origin().isServer()
                ? "An access review is a POST request, which read-only mode does not send."
                : "There is no server to ask.";
    return new AccessAnswer(
        local.allowed(),
        true,
        Stream.concat(
                local.reasons().stream(),
                Stream.of(
                    whyLocal
                        + " This answer is based on the RBAC objects that you can read; another authorizer may decide otherwise."))
            .toList());
  }

  private static AccessAnswer workedOut(AccessQuestion question, Catalog catalog) {
    boolean isKcp = Kcp.runs(catalog);
    var privileged =
        question.groups().stream()
            .filter(group -> group.equals(MASTERS) || (isKcp && group.equals(KCP_ADMINS)))
            .findFirst();
    if (privileged.isPresent()) {
      return new AccessAnswer(
          true, true, List.of("The group " + privileged.get() + " may do anything."));
    }
    var rbac =
        Rbac.read(
            catalog,
            question.target() instanceof AccessQuestion.Objects objects ? objects.namespace() : "",
            isKcp);
    var granting = rbac.allowing(question);
    var reasons = new ArrayList<String>();
    var barrier = isKcp ? barrier(question, catalog, rbac) : Optional.<String>empty();
    barrier.ifPresent(reasons::add);
    granting.stream()
        .limit(MAX_REASONS)
        .map(
            grant ->
                grant.binding()
                    + " gives "
                    + grant.subject()
                    + " the "
                    + grant.role()
                    + ", which allows this request"
                    + (barrier.isPresent() ? " once the subject can enter the workspace." : "."))
        .forEach(reasons::add);
    boolean entersAsOwnAccount =
        isKcp && question.isServiceAccount() && question.equals(question.toEnter());
    if (entersAsOwnAccount) {
      reasons.add("Service accounts may always enter their own workspace.");
    } else if (granting.isEmpty()) {
      reasons.add("No binding that you can read allows this request.");
      rbac.grants().stream()
          .filter(grant -> grant.rules().isEmpty() && grant.concerns(question))
          .limit(MAX_REASONS)
          .forEach(
              grant ->
                  reasons.add(
                      grant.binding()
                          + " names the "
                          + grant.role()
                          + ", which is missing or can't be read."));
    }
    if (!rbac.gaps().isEmpty()) {
      reasons.add("You may not read " + Words.all(rbac.gaps()) + ".");
    }
    return new AccessAnswer(
        barrier.isEmpty() && (entersAsOwnAccount || !granting.isEmpty()), true, reasons);
  }

  /**
   * What keeps the subject out of a workspace. A service account is taken to be the workspace's
   * own.
   */
  private static Optional<String> barrier(AccessQuestion question, Catalog catalog, Rbac rbac) {
    if (question.isServiceAccount()) {
      return Optional.empty();
    }
    var required =
        Kcp.logicalCluster(catalog)
            .map(cluster -> cluster.annotation("authorization.kcp.io/required-groups"))
            .orElse("");
    if (!required.isEmpty()
        && Arrays.stream(required.split(";"))
            .noneMatch(all -> question.allGroups().containsAll(List.of(all.split(","))))) {
      return Optional.of(
          "The workspace requires the groups "
              + required.replace(",", " and ").replace(";", ", or ")
              + ".");
    }
    return rbac.allowing(question.toEnter()).isEmpty()
        ? Optional.of(
            "No binding grants the verb \"access\" on the path /, which kcp requires to enter the workspace.")
        : Optional.empty();
  }
}
