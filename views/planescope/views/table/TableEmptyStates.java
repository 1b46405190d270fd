package planescope.views.table;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.plane.Discovery;
import planescope.plane.PlaneException;
import planescope.plane.watch.Freshness;
import planescope.support.Words;
import planescope.table.TableSnapshot;
import planescope.views.common.Command;
import planescope.views.common.EmptyState;

/** What a table says instead of rows: loading, empty, forbidden and failed all look different. */
record TableEmptyStates(
    TableViewModel model,
    TableToolbar toolbar,
    Runnable includeBelow,
    Runnable showAllKinds,
    Runnable showAllNamespaces,
    Optional<Command> seeWhy) {
  /**
   * Equal for states that need the same notice, so that a notice is not rebuilt under the mouse.
   */
  Object state() {
    var snapshot = model.snapshotProperty().get();
    var freshness =
        snapshot.freshness() instanceof Freshness.Failed(var cause)
            ? cause.getMessage()
            : snapshot.freshness() instanceof Freshness.Loading;
    return List.of(
        model.lookupProperty().get(),
        freshness,
        snapshot.rows().isEmpty(),
        snapshot.total() == 0,
        model.namespaces(),
        model.labels(),
        model.onlyNotReady());
  }

  Optional<EmptyState> current(String title) {
    return switch (model.lookupProperty().get()) {
      case KindLookup.Searching _ -> Optional.of(EmptyState.loading("Connecting…"));
      case KindLookup.Unreachable(var cause) ->
          Optional.of(EmptyState.failed(cause, "", model::retry).offering(seeWhy));
      case KindLookup.NotServed(var gaps) -> Optional.of(notServed(gaps, title));
      case KindLookup.Found found -> forRows(found, model.snapshotProperty().get(), title);
    };
  }

  private EmptyState notServed(List<Discovery.Gap> gaps, String title) {
    var notice =
        new EmptyState(
            new FontIcon(Feather.SLASH),
            (model.spansPlanes() && !model.includesBelow()
                    ? "None of the chosen planes that can be read serves "
                    : model.includesBelow()
                        ? "No workspace that can be read from here serves "
                        : "This plane does not serve ")
                + title,
            gaps.isEmpty()
                ? "If the kind is added, it shows here by itself."
                : "It may be in an API group that failed: "
                    + gaps.stream().map(Discovery.Gap::what).collect(joining(", "))
                    + ".");
    if (model.hasWorkspaces() && !model.spansPlanes()) {
      notice.offering("Look in the workspaces below", includeBelow);
    }
    return notice.offering("Show all kinds", showAllKinds);
  }

  private Optional<EmptyState> forRows(
      KindLookup.Found found, TableSnapshot snapshot, String title) {
    if (snapshot.freshness() instanceof Freshness.Failed(var cause)) {
      return Optional.of(failed(found, cause));
    } else if (!snapshot.rows().isEmpty()) {
      return Optional.empty();
    } else if (snapshot.freshness() instanceof Freshness.Loading) {
      return Optional.of(EmptyState.loading("Loading " + title + "…"));
    } else if (snapshot.total() > 0 || !model.labels().isEmpty()) {
      return Optional.of(
          new EmptyState(
                  new FontIcon(Feather.FILTER),
                  "Nothing matches",
                  model.onlyNotReady()
                      ? "No object that passes the filters needs attention."
                      : "No object passes the filter and the label selector.")
              .offering("Clear filters", toolbar::clearFilters));
    }
    var namespace = model.namespaces();
    var empty =
        new EmptyState(
            new FontIcon(Feather.INBOX),
            "Nothing here yet",
            "There are no "
                + title
                + " in "
                + (namespace.isEmpty()
                    ? model.spansPlanes() ? "the planes that were read." : "this plane."
                    : (namespace.size() == 1 ? "the namespace " : "the namespaces ")
                        + Words.all(namespace)
                        + ".")
                + " New ones show here by themselves.");
    return Optional.of(
        namespace.isEmpty() ? empty : empty.offering("Show all namespaces", showAllNamespaces));
  }

  private EmptyState failed(KindLookup.Found found, PlaneException cause) {
    if (cause.is(PlaneException.Reason.FORBIDDEN) && found.kind().namespaced()) {
      return EmptyState.failed(cause, "You may have rights in only some namespaces.", model::retry)
          .offering("Type a namespace", toolbar::chooseNamespaces);
    }
    var notice = EmptyState.failed(cause, "", model::retry);
    if (cause.is(PlaneException.Reason.UNAVAILABLE)
        || cause.is(PlaneException.Reason.NOT_FOUND)
        || cause.is(PlaneException.Reason.NO_ANSWER)) {
      found.kind().versions().stream()
          .filter(version -> !version.equals(model.versionProperty().get()))
          .limit(3)
          .forEach(version -> notice.offering("Open " + version, () -> model.setVersion(version)));
    }
    return notice;
  }
}
