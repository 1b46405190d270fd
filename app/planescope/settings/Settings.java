package planescope.settings;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import planescope.model.KindId;
import planescope.plane.PlanePath;

/** Everything that is remembered. {@code sources} is keyed by {@code PlaneSource.key()}. */
public record Settings(
    int version,
    Theme theme,
    Frame window,
    List<PinnedKind> pinnedKinds,
    Map<String, Visit> sources) {
  static final int VERSION = 1;
  public static final Settings DEFAULT =
      new Settings(VERSION, Theme.SYSTEM, Frame.UNPLACED, List.of(), Map.of());

  /** SYSTEM follows the desktop. */
  public enum Theme {
    SYSTEM,
    LIGHT,
    DARK
  }

  /** The window's place. A width of zero means that it has none yet. */
  public record Frame(double x, double y, double width, double height, boolean maximized) {
    static final Frame UNPLACED = new Frame(0, 0, 0, 0, false);
  }

  /** A kind in the sidebar. */
  public record PinnedKind(KindId id, String title) {}

  /** What was open, and pinned, in one source. */
  public record Visit(List<Place> tabs, int selectedTab, List<PlanePath> pinnedPlanes) {
    public Visit {
      tabs = List.copyOf(tabs);
      pinnedPlanes = List.copyOf(pinnedPlanes);
    }
  }

  public Settings {
    pinnedKinds = List.copyOf(pinnedKinds);
    sources = Collections.unmodifiableMap(new TreeMap<>(sources));
  }

  public Visit visit(String source) {
    return sources.getOrDefault(source, new Visit(List.of(), 0, List.of()));
  }

  public Settings with(Theme newTheme) {
    return new Settings(version, newTheme, window, pinnedKinds, sources);
  }

  public Settings with(Frame frame) {
    return new Settings(version, theme, frame, pinnedKinds, sources);
  }

  public Settings withPinnedKinds(List<PinnedKind> kinds) {
    return new Settings(version, theme, window, kinds, sources);
  }

  public Settings with(String source, Visit visit) {
    var all = new HashMap<>(sources);
    all.put(source, visit);
    return new Settings(version, theme, window, pinnedKinds, all);
  }
}
