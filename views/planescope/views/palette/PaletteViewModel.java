package planescope.views.palette;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import org.kordamp.ikonli.feather.Feather;
import planescope.async.Delay;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlanePath;
import planescope.search.Match;
import planescope.search.ObjectSearch;
import planescope.search.PlaneSearch;
import planescope.support.Tasks;
import planescope.views.common.Choice;
import planescope.views.common.Icons;
import planescope.views.common.Pins;
import planescope.workbench.Workbench;

/** Gathers what matches the typed text. What is known comes at once; what must be read follows. */
final class PaletteViewModel implements AutoCloseable {
  private static final int MAX_CHOICES = 60;
  private static final int MAX_OBJECTS_OF_A_KIND = 30;
  private static final Pattern KIND_AND_NAME = Pattern.compile("([^/ ]+)[/ ](\\S*)");

  private final Workbench workbench;
  private final Pins pins;
  private final PaletteContext context;
  private final Optional<Catalog> catalog;
  private final Optional<ObjectSearch> objectSearch;
  private final PlaneSearch planeSearch;
  private final Lifetime lifetime;
  private final LatestTask walking;
  private final LatestTask findingObjects;
  private final LatestTask followingPath;
  private final Delay searchSoon;
  private final Set<PlanePath> planes = new LinkedHashSet<>();
  private final ReadOnlyObjectWrapper<List<Choice>> choices =
      new ReadOnlyObjectWrapper<>(List.of());
  private final ReadOnlyStringWrapper status = new ReadOnlyStringWrapper("");
  private List<Choice> objects = List.of();
  private String typed = "";
  private boolean walked;

  PaletteViewModel(Tasks tasks, Workbench workbench, Pins pins, PaletteContext context) {
    this.workbench = workbench;
    this.pins = pins;
    this.lifetime = new Lifetime(tasks);
    this.walking = new LatestTask(tasks);
    this.findingObjects = new LatestTask(tasks);
    this.followingPath = new LatestTask(tasks);
    this.searchSoon = new Delay(tasks, Duration.ofMillis(120), this::searchPlane);
    this.context = context;
    var tree = workbench.planes();
    this.planeSearch = new PlaneSearch(tree);
    this.catalog = context.here().flatMap(place -> tree.tryOpen(place.plane()));
    var namespace =
        context.here().flatMap(place -> workbench.namespaces().at(place).stream().findFirst());
    this.objectSearch =
        catalog.map(
            open ->
                new ObjectSearch(open.plane(), namespace.orElse(open.plane().defaultNamespace())));
    planes.addAll(pins.planes());
    tree.source().contents().roots().forEach(root -> planes.add(PlanePath.of(root.name())));
    planes.addAll(tree.seen());
    catalog.ifPresent(
        open -> {
          open.refresh();
          lifetime.follow(open, this::publish);
        });
    publish();
  }

  ReadOnlyObjectProperty<List<Choice>> choicesProperty() {
    return choices.getReadOnlyProperty();
  }

  /** Says that objects are being looked for, or why they could not be. */
  ReadOnlyStringProperty statusProperty() {
    return status.getReadOnlyProperty();
  }

  void setTyped(String text) {
    typed = text.strip();
    objects = List.of();
    findingObjects.cancel();
    status.set("");
    publish();
    searchSoon.restart();
  }

  private void searchPlane() {
    var text = typed;
    if (text.length() < 2) {
      return;
    }
    // Only the open context is walked. Another is dialled only if its name and a slash are typed.
    context
        .here()
        .filter(_ -> !walked)
        .ifPresent(
            place -> {
              walked = true;
              var found = new CopyOnWriteArrayList<PlanePath>();
              Mailbox<List<PlanePath>> news = lifetime.mailbox(this::addPlanes);
              walking.run(
                  () -> {
                    planeSearch.walk(
                        place.plane().ancestor(0),
                        more -> {
                          found.addAll(more);
                          news.accept(found);
                        });
                    return found;
                  },
                  this::addPlanes);
            });
    planes.stream()
        .filter(path -> path.steps().isEmpty() && text.startsWith(path.root() + "/"))
        .findFirst()
        .ifPresent(root -> followingPath.run(() -> planeSearch.along(root, text), this::addPlanes));
    objectSearch.ifPresent(search -> findObjects(search, text));
  }

  private void addPlanes(List<PlanePath> found) {
    if (planes.addAll(found)) {
      publish();
    }
  }

  private void findObjects(ObjectSearch search, String text) {
    var parts = KIND_AND_NAME.matcher(text);
    var named =
        parts.matches()
            ? catalog
                .flatMap(Catalog::known)
                .flatMap(discovery -> discovery.resolve(parts.group(1)))
            : Optional.<Kind>empty();
    var kinds =
        named.map(List::of).orElseGet(() -> kinds().filter(this::isSearchedUnasked).toList());
    var name = named.isPresent() ? parts.group(2) : text;
    status.set("Looking for objects…");
    findingObjects.run(
        () ->
            kinds.stream()
                .flatMap(kind -> objectsOf(search, kind, name, named.isPresent()))
                .toList(),
        found -> {
          objects = found;
          status.set("");
          publish();
        },
        failure -> status.set(failure.getMessage()));
  }

  /** Listing every kind on a server would be too much, so the others must be named: pod/web. */
  private boolean isSearchedUnasked(Kind kind) {
    return catalog.filter(open -> !open.plane().origin().isServer()).isPresent()
        || context.kind().equals(Optional.of(kind))
        || pins.has(kind.id())
        || workbench.viewOf(kind.id()).filter(_ -> !kind.id().equals(KindId.EVENTS)).isPresent();
  }

  private Stream<Choice> objectsOf(ObjectSearch search, Kind kind, String name, boolean askedFor) {
    try {
      var here = context.here().map(workbench.namespaces()::at).orElse(List.of());
      return search.find(kind, name).stream()
          .sorted(Comparator.comparing(found -> !here.contains(found.namespace())))
          .map(
              found ->
                  new Choice(
                      Feather.FILE_TEXT,
                      found.name(),
                      kind.name() + (found.namespace().isEmpty() ? "" : " in " + found.namespace()),
                      Match.rank(name, found),
                      () -> open(kind, found)))
          .sorted(Comparator.comparingInt(Choice::rank))
          .limit(MAX_OBJECTS_OF_A_KIND);
    } catch (PlaneException e) {
      if (askedFor) {
        throw e;
      }
      return Stream.empty();
    }
  }

  private void open(Kind kind, ObjectName name) {
    // The table that is open may know its kind by another word, such as a short name.
    if (context.kind().equals(Optional.of(kind))
        && context.here().orElse(null) instanceof Place.Table open
        && !open.spansPlanes()) {
      context.go().accept(open.opening(name));
      return;
    }
    context
        .here()
        .map(place -> place.showing(kind.id()))
        .ifPresent(table -> context.go().accept(table.opening(name)));
  }

  private Stream<Kind> kinds() {
    return catalog.flatMap(Catalog::known).stream()
        .flatMap(discovery -> discovery.kinds().stream())
        .filter(kind -> kind.can("list"));
  }

  private void publish() {
    var planeChoices =
        planes.stream()
            .map(
                path ->
                    new Choice(
                        Icons.of(path),
                        path.name(),
                        path.steps().isEmpty() ? "Plane" : path.join(" › "),
                        rank(path),
                        () -> context.enter().accept(path)));
    var kindChoices =
        typed.isEmpty()
            ? Stream.<Choice>empty()
            : kinds()
                .map(
                    kind ->
                        new Choice(
                            Feather.GRID,
                            kind.title(),
                            Stream.concat(kind.shortNames().stream(), Stream.of(kind.id().group()))
                                .filter(part -> !part.isEmpty())
                                .collect(joining(" · ")),
                            Match.rank(typed, kind),
                            () ->
                                context
                                    .here()
                                    .ifPresent(
                                        place -> context.go().accept(place.showing(kind.id())))));
    var commandChoices =
        context.commands().stream()
            .map(
                command ->
                    new Choice(
                        command.isPossible() ? Feather.CHEVRONS_RIGHT : Feather.LOCK,
                        command.title(),
                        command.obstacle().orElse(command.keysText()),
                        Match.rank(typed, List.of(command.title())),
                        command.action()));
    var groups =
        typed.isEmpty()
            ? Stream.of(planeChoices.limit(5), commandChoices)
            : Stream.of(planeChoices, kindChoices, commandChoices, objects.stream());
    choices.set(
        groups
            .flatMap(group -> group)
            .filter(choice -> choice.rank() != Match.NONE)
            .sorted(Comparator.comparingInt(Choice::rank))
            .limit(MAX_CHOICES)
            .toList());
  }

  private int rank(PlanePath path) {
    return Match.rank(
        typed.replace(':', '/'),
        List.of(
            path.name().replace(':', '/'),
            typed.matches(".*[/: ].*") ? path.toString().replace(':', '/') : ""));
  }

  @Override
  public void close() {
    lifetime.close();
    searchSoon.cancel();
    Stream.of(walking, findingObjects, followingPath).forEach(LatestTask::cancel);
  }
}
