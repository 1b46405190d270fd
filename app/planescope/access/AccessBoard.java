package planescope.access;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import planescope.kcp.Kcp;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Board;
import planescope.panel.Cell;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.plane.Catalog;
import planescope.plane.Discovery;
import planescope.plane.PlanePath;
import planescope.support.Words;

/** Who can get into a plane: its role bindings, by subject. */
public final class AccessBoard implements Board {
  private record Subject(String name, boolean isGroup) {}

  @Override
  public String id() {
    return "access";
  }

  @Override
  public String title() {
    return "Access";
  }

  @Override
  public String icon() {
    return "key";
  }

  @Override
  public boolean suits(Discovery kinds) {
    return kinds.kinds().stream().anyMatch(kind -> kind.id().group().equals(Rbac.GROUP));
  }

  @Override
  public boolean repeats() {
    return false;
  }

  @Override
  public List<Panel> read(Catalog catalog, Consumer<List<Panel>> early) {
    var plane = catalog.plane().path();
    boolean isKcp = Kcp.runs(catalog);
    var rbac = Rbac.read(catalog, catalog.plane().defaultNamespace(), isKcp);
    var bySubject =
        rbac.grants().stream()
            .collect(
                Collectors.groupingBy(
                    grant -> new Subject(grant.subject(), grant.isGroup()),
                    () ->
                        new TreeMap<>(
                            Comparator.comparing(Subject::name).thenComparing(Subject::isGroup)),
                    Collectors.toList()));
    var notes = new ArrayList<Block>();
    if (!rbac.gaps().isEmpty()) {
      notes.add(
          Block.Note.warning(
              "This list is incomplete. You may not read " + Words.all(rbac.gaps()) + "."));
    } else if (bySubject.isEmpty()) {
      notes.add(Block.Note.plain("This plane has no role bindings."));
    }
    if (isKcp) {
      notes.add(
          Block.Note.plain(
              "To enter a workspace, a user needs the verb \"access\" on the path /, granted to the user or to one of the user's groups."));
    }
    var panels =
        new ArrayList<>(
            List.of(
                Panel.of("Who can get in", notes)
                    .detailed(Words.count(bySubject.size(), "subject"))
                    .offering(
                        List.of(
                            new PanelButton(
                                "Check access…", new Intent.CheckAccess(plane, false, ""))))));
    for (var section : List.of("Users and groups", "Service accounts", "Kubernetes' own")) {
      var rows =
          bySubject.entrySet().stream()
              .filter(entry -> sectionOf(entry.getKey()).equals(section))
              .flatMap(entry -> rows(plane, entry.getKey(), entry.getValue(), isKcp).stream())
              .toList();
      if (!rows.isEmpty()) {
        panels.add(
            Panel.of(
                section,
                new Block.Grid(
                    List.of("Subject", "Role", "Where", "Binding", ""),
                    rows,
                    List.of(29, 25, 15, 22, 9))));
      }
    }
    return panels;
  }

  /** The groups that hold everyone, and the one that may do anything, belong in plain sight. */
  private static String sectionOf(Subject subject) {
    if (subject
        .name()
        .matches(
            "system:serviceaccount:kube-system:.*|system:(kube-.*|nodes?|monitoring|node-proxier)")) {
      return "Kubernetes' own";
    }
    return subject.name().startsWith("system:serviceaccount")
        ? "Service accounts"
        : "Users and groups";
  }

  private static List<List<Cell>> rows(
      PlanePath plane, Subject subject, List<Grant> grants, boolean isKcp) {
    var entering =
        new AccessQuestion(
            subject.isGroup() ? "" : subject.name(),
            subject.isGroup() ? List.of(subject.name()) : List.of(),
            AccessQuestion.ENTER,
            new AccessQuestion.Url("/"));
    var kind =
        subject.isGroup() ? "Group" : entering.isServiceAccount() ? "Service account" : "User";
    return grants.stream()
        .map(
            grant -> {
              var binding = grant.binding();
              boolean isClusterRole = binding.text("roleRef", "kind").equals("ClusterRole");
              var role =
                  new ObjectName(
                      isClusterRole ? "" : binding.namespace(), binding.text("roleRef", "name"));
              return List.of(
                  Cell.of(subject.name()).over(kind),
                  (grant.rules().isPresent()
                          ? Cell.link(
                              role.name(),
                              Place.of(
                                  plane,
                                  new KindId(Rbac.GROUP, isClusterRole ? "clusterroles" : "roles"),
                                  role))
                          : Cell.of(role.name()))
                      .over(
                          binding.text("roleRef", "kind")
                              + (grant.rules().isEmpty()
                                  ? ", missing or not readable"
                                  : isKcp && grant.allows(entering)
                                      ? ", grants workspace access"
                                      : "")),
                  Cell.of(binding.namespace().isEmpty() ? "Everywhere" : binding.namespace()),
                  Cell.link(
                      binding.name(),
                      Place.of(
                          plane,
                          new KindId(
                              Rbac.GROUP,
                              binding.namespace().isEmpty()
                                  ? "clusterrolebindings"
                                  : "rolebindings"),
                          binding.objectName())),
                  Cell.EMPTY.offering(
                      List.of(
                          new PanelButton(
                              "Check…",
                              new Intent.CheckAccess(plane, subject.isGroup(), subject.name())))));
            })
        .toList();
  }
}
