package planescope.views.object;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import planescope.async.LatestTask;
import planescope.async.Lifetime;
import planescope.async.Mailbox;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.panel.Events;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneException;
import planescope.plane.query.Query;
import planescope.plane.watch.Freshness;
import planescope.plane.watch.ObjectWatcher;
import planescope.secret.SecretMask;
import planescope.support.Tasks;

/** Follows one object and its events. */
final class ObjectViewModel implements AutoCloseable {
  private static final int MAX_EVENTS = 50;

  /** What is known of the object. */
  sealed interface State {}

  record Loading() implements State {}

  /** {@code masked} is the same object with any Secret values hidden. */
  record Present(Resource object, Resource masked, Freshness freshness) implements State {}

  record Absent() implements State {}

  record Failed(PlaneException cause) implements State {}

  /** The newest events first. {@code note} says why they can't be read, or may be old. */
  record RecentEvents(List<Resource> newestFirst, String note) {}

  private final Catalog catalog;
  private final ResourceType type;
  private final ObjectName name;
  private final Tasks tasks;
  private final Lifetime following;
  private final Lifetime followingEvents;
  private final ReadOnlyObjectWrapper<State> state = new ReadOnlyObjectWrapper<>(new Loading());
  private final ReadOnlyObjectWrapper<RecentEvents> events =
      new ReadOnlyObjectWrapper<>(new RecentEvents(List.of(), ""));
  private Optional<String> eventsUid = Optional.empty();

  ObjectViewModel(Tasks tasks, ObjectRef ref) {
    this.tasks = tasks;
    this.catalog = ref.catalog();
    this.type = ref.type();
    this.name = ref.name();
    this.following = new Lifetime(tasks);
    this.followingEvents = new Lifetime(tasks);
    follow();
  }

  ReadOnlyObjectProperty<State> stateProperty() {
    return state.getReadOnlyProperty();
  }

  ReadOnlyObjectProperty<RecentEvents> eventsProperty() {
    return events.getReadOnlyProperty();
  }

  void retry() {
    catalog.plane().retryLogin();
    close();
    follow();
  }

  private void follow() {
    Mailbox<State> states = following.mailbox(this::onState);
    var query = Query.of(type, name);
    following.onClose(
        ObjectWatcher.follow(catalog.plane(), query, snapshot -> states.accept(stateOf(snapshot)))
            ::close);
  }

  /** Runs on the follower's thread. */
  private State stateOf(ObjectWatcher.Snapshot snapshot) {
    return switch (snapshot.freshness()) {
      case Freshness.Loading _ -> new Loading();
      case Freshness.Failed(var cause) ->
          cause.is(PlaneException.Reason.FORBIDDEN)
                  || cause.is(PlaneException.Reason.UNSUPPORTED)
                  || cause.is(PlaneException.Reason.INVALID)
              ? getAlone()
              : new Failed(cause);
      default ->
          snapshot.objects().stream()
              .filter(object -> object.objectName().equals(name))
              .findFirst()
              .map(object -> present(object, snapshot.freshness()))
              .orElseGet(Absent::new);
    };
  }

  /** A user may be allowed to get an object that they may not list. */
  private State getAlone() {
    try {
      return present(catalog.plane().get(type, name), new Freshness.Polled());
    } catch (PlaneException e) {
      return e.is(PlaneException.Reason.NOT_FOUND) ? new Absent() : new Failed(e);
    }
  }

  private static State present(Resource object, Freshness freshness) {
    return new Present(object, SecretMask.hide(object), freshness);
  }

  private void onState(State now) {
    state.set(now);
    if (now instanceof Present present && !eventsUid.equals(Optional.of(present.object().uid()))) {
      followEvents(present.object().uid());
    }
  }

  private void followEvents(String uid) {
    followingEvents.close();
    eventsUid = Optional.of(uid);
    Mailbox<RecentEvents> news = followingEvents.mailbox(events::set);
    var lookup = new LatestTask(tasks);
    followingEvents.onClose(lookup::cancel);
    lookup.run(
        () -> catalog.find(KindId.EVENTS),
        kind ->
            kind.ifPresentOrElse(
                served -> {
                  var query = Events.query(served, type.kind(), name);
                  followingEvents.onClose(
                      ObjectWatcher.follow(
                              catalog.plane(),
                              query,
                              snapshot -> news.accept(eventsOf(snapshot, uid)))
                          ::close);
                },
                () -> events.set(new RecentEvents(List.of(), ""))),
        failure -> events.set(new RecentEvents(List.of(), failure.getMessage())));
  }

  private RecentEvents eventsOf(ObjectWatcher.Snapshot snapshot, String uid) {
    var own = Events.newestFirst(snapshot.objects(), name, uid, MAX_EVENTS);
    return new RecentEvents(
        own,
        switch (snapshot.freshness()) {
          case Freshness.Failed(var cause) ->
              cause.is(PlaneException.Reason.FORBIDDEN)
                  ? "You may not read events here."
                  : "Events can't be read. " + cause.getMessage();
          case Freshness.Stale _ -> "These may be out of date.";
          default -> "";
        });
  }

  @Override
  public void close() {
    following.close();
    followingEvents.close();
    eventsUid = Optional.empty();
  }

  Optional<Resource> object() {
    return stateProperty().get() instanceof Present present
        ? Optional.of(present.object())
        : Optional.empty();
  }
}
