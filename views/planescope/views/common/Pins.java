package planescope.views.common;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import planescope.model.Kind;
import planescope.model.KindId;
import planescope.plane.PlanePath;
import planescope.settings.Settings;
import planescope.settings.SettingsFile;

/** The pinned planes of this source and the pinned kinds, kept in the settings. */
public final class Pins {
  private final SettingsFile settings;
  private final String source;
  private final List<Runnable> listeners = new ArrayList<>();

  public Pins(SettingsFile settings, String source) {
    this.settings = settings;
    this.source = source;
  }

  public List<PlanePath> planes() {
    return settings.current().visit(source).pinnedPlanes();
  }

  public List<Settings.PinnedKind> kinds() {
    return settings.current().pinnedKinds();
  }

  public boolean has(KindId kind) {
    return kinds().stream().anyMatch(pinned -> pinned.id().equals(kind));
  }

  public void toggle(Kind kind) {
    toggle(new Settings.PinnedKind(kind.id(), kind.title()));
  }

  public void toggle(Settings.PinnedKind kind) {
    boolean pin = !has(kind.id());
    change(all -> all.withPinnedKinds(with(all.pinnedKinds(), kind, pin)));
  }

  public void toggle(PlanePath plane) {
    boolean pin = !planes().contains(plane);
    change(
        all -> {
          var visit = all.visit(source);
          return all.with(source, visit.withPins(with(visit.pinnedPlanes(), plane, pin)));
        });
  }

  private static <T> List<T> with(List<T> pins, T pin, boolean present) {
    return Stream.concat(
            pins.stream().filter(other -> !other.equals(pin)),
            present ? Stream.of(pin) : Stream.empty())
        .toList();
  }

  private void change(UnaryOperator<Settings> change) {
    settings.update(change);
    listeners.forEach(Runnable::run);
  }

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }
}
