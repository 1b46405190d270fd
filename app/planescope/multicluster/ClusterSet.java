package planescope.multicluster;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import planescope.health.Readiness;
import planescope.model.Health;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.panel.Diagram;
import planescope.support.Words;

/** The open clusters of one cluster set, and the services between them. */
record ClusterSet(List<MemberCluster> members) {
  private static final int MAX_DRAWN = 8;

  List<ObjectName> services() {
    return members.stream()
        .flatMap(member -> member.places().keySet().stream())
        .distinct()
        .toList();
  }

  /** An import, where there is one. */
  Place placeOf(ObjectName service) {
    var holder =
        members.stream()
            .filter(member -> member.imports().containsKey(service))
            .findFirst()
            .or(
                () ->
                    members.stream()
                        .filter(member -> member.exports().containsKey(service))
                        .findFirst())
            .orElseThrow();
    return requireNonNull(holder.places().get(service));
  }

  private List<ImportState> statesOf(ObjectName service) {
    return members.stream()
        .flatMap(member -> Stream.ofNullable(member.states().get(service)))
        .toList();
  }

  /** The IDs that the imports list. */
  List<String> exportersOf(ObjectName service) {
    return statesOf(service).stream()
        .flatMap(state -> state.clusters().stream())
        .filter(id -> !id.isEmpty())
        .distinct()
        .toList();
  }

  /** One cluster's endpoints, as any importer sees them. */
  Optional<Endpoints> endpointsOf(ObjectName service, Predicate<String> isCluster) {
    return statesOf(service).stream()
        .flatMap(
            state ->
                state.clusters().stream()
                    .filter(isCluster)
                    .flatMap(id -> state.endpointsOf(id).stream()))
        .findFirst();
  }

  /** The worst of what its imports and exports say. */
  Optional<Health> healthOf(ObjectName service) {
    var exports =
        members.stream()
            .flatMap(
                member ->
                    Stream.ofNullable(member.exports().get(service))
                        .map(export -> export.readiness().at(member.readAt()).health()))
            .filter(Health::needsAttention);
    return Stream.concat(
            exports,
            statesOf(service).stream()
                .flatMap(state -> state.readiness().stream())
                .map(Readiness::health))
        .max(Comparator.comparing(Health::level));
  }

  /** Exporting clusters, services and importing clusters. Of many services, the first are drawn. */
  Diagram draw(List<ObjectName> services) {
    var sources = new LinkedHashMap<String, Diagram.Box>();
    var middle = new ArrayList<Diagram.Box>();
    var targets = new LinkedHashMap<String, Diagram.Box>();
    var links = new ArrayList<Diagram.Link>();
    for (var service : services.subList(0, Math.min(services.size(), MAX_DRAWN))) {
      var box =
          Diagram.Box.of("service " + service, service.name(), service.namespace())
              .with(
                  healthOf(service)
                      .map(
                          health ->
                              new Health(
                                  health.level(),
                                  health.word().replaceFirst(" (endpoint|cluster)s? ready$", ""))))
              .leadingTo(placeOf(service));
      middle.add(box);
      var listed = exportersOf(service);
      for (var member : members) {
        if (member.exports().containsKey(service) || listed.stream().anyMatch(member.ids()::is)) {
          links.add(
              flow(
                  sources.computeIfAbsent("open " + member.name(), id -> boxOf(id, member)),
                  box,
                  endpointsOf(service, member.ids()::is)));
        }
        if (member.imports().containsKey(service)) {
          links.add(
              Diagram.Link.of(
                  box, targets.computeIfAbsent("to " + member.name(), id -> boxOf(id, member))));
        }
      }
      for (var cluster : listed) {
        if (members.stream().noneMatch(member -> member.ids().is(cluster))) {
          links.add(
              flow(
                  sources.computeIfAbsent(
                      "other " + cluster,
                      id ->
                          Diagram.Box.of(
                              id, ClusterIds.shortName(cluster), "No open context has this ID")),
                  box,
                  endpointsOf(service, cluster::equals)));
        }
      }
    }
    if (services.size() > MAX_DRAWN) {
      middle.add(
          Diagram.Box.of(
              "more",
              Words.number(services.size() - (long) MAX_DRAWN) + " more",
              "in the table below"));
    }
    return new Diagram(
        List.of(
            new Diagram.Column("Exporting clusters", List.copyOf(sources.values())),
            new Diagram.Column("Services", middle),
            new Diagram.Column("Importing clusters", List.copyOf(targets.values()))),
        links);
  }

  private static Diagram.Box boxOf(String id, MemberCluster member) {
    var own = member.ids().id();
    return Diagram.Box.of(
            id, member.name(), own.isEmpty() || own.equals(member.name()) ? "" : "ID " + own)
        .leadingTo(Place.of(member.ids().plane()));
  }

  private static Diagram.Link flow(
      Diagram.Box from, Diagram.Box to, Optional<Endpoints> endpoints) {
    return new Diagram.Link(
        from.id(),
        to.id(),
        new Health(endpoints.map(own -> own.health().level()).orElse(Health.Level.NEUTRAL), ""));
  }
}
