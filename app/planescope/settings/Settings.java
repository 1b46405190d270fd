package planescope.settings;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import planescope.model.KindId;
import planescope.plane.IngressRoute;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.tree.PlaneTree;

/**
 * Everything that is remembered.
 *
 * @param sources keyed by {@code PlaneSource.key()}
 * @param ingresses keyed by {@link IngressRoute#keyOf}
 * @param contexts keyed by the context's name
 * @param tables keyed by {@link KindId#toString}
 */
public record Settings(
    int version,
    Theme theme,
    Frame window,
    List<PinnedKind> pinnedKinds,
    Map<String, Visit> sources,
    Map<String, IngressRoute> ingresses,
    Map<String, Marking> contexts,
    Map<String, TableLayout> tables)
    implements PlaneTree.Consents {
  static final int VERSION = 1;
  public static final Settings DEFAULT =
      new Settings(
          VERSION, Theme.SYSTEM, Frame.UNPLACED, List.of(), Map.of(), Map.of(), Map.of(), Map.of());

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

  /** What sets a context apart from the others. */
  public record Marking(boolean readOnly, Colour colour) {
    public static final Marking NONE = new Marking(false, Colour.NONE);
  }

  /** The stylesheets give each a shade for both themes. */
  public enum Colour {
    NONE,
    RED,
    ORANGE,
    GREEN,
    BLUE,
    PURPLE
  }

  /** A kind in the sidebar. */
  public record PinnedKind(KindId id, String title) {}

  /**
   * What was open, and pinned, in one source. {@code namespaces} are the last chosen, by the
   * plane's path.
   */
  public record Visit(
      List<SavedTab> tabs,
      int selectedTab,
      List<PlanePath> pinnedPlanes,
      Map<String, String> namespaces,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) String waivers) {
    public Visit {
      tabs = List.copyOf(tabs);
      pinnedPlanes = List.copyOf(pinnedPlanes);
      namespaces = Collections.unmodifiableMap(new TreeMap<>(namespaces));
    }

    public Visit withTabs(List<SavedTab> open, int selected) {
      return new Visit(open, selected, pinnedPlanes, namespaces, waivers);
    }

    public Visit withPins(List<PlanePath> planes) {
      return new Visit(tabs, selectedTab, planes, namespaces, waivers);
    }

    /** The path of the audit's waivers file; empty for none. */
    public Visit withWaivers(String file) {
      return new Visit(tabs, selectedTab, pinnedPlanes, namespaces, file);
    }

    /** Empty if none was ever chosen there. */
    public String namespacesOf(PlanePath plane) {
      return namespaces.getOrDefault(plane.toString(), "");
    }

    public Visit withNamespaces(PlanePath plane, String chosen) {
      return new Visit(
          tabs,
          selectedTab,
          pinnedPlanes,
          changed(namespaces, plane.toString(), Optional.of(chosen)),
          waivers);
    }
  }

  public Settings {
    pinnedKinds = List.copyOf(pinnedKinds);
    sources = Collections.unmodifiableMap(new TreeMap<>(sources));
    ingresses = Collections.unmodifiableMap(new TreeMap<>(ingresses));
    contexts = Collections.unmodifiableMap(new TreeMap<>(contexts));
    tables = Collections.unmodifiableMap(new TreeMap<>(tables));
  }

  public Visit visit(String source) {
    return sources.getOrDefault(source, new Visit(List.of(), 0, List.of(), Map.of(), ""));
  }

  public Settings with(Theme newTheme) {
    return new Settings(
        version, newTheme, window, pinnedKinds, sources, ingresses, contexts, tables);
  }

  public Settings with(Frame frame) {
    return new Settings(version, theme, frame, pinnedKinds, sources, ingresses, contexts, tables);
  }

  public Settings withPinnedKinds(List<PinnedKind> kinds) {
    return new Settings(version, theme, window, kinds, sources, ingresses, contexts, tables);
  }

  public Settings with(String source, Visit visit) {
    return new Settings(
        version,
        theme,
        window,
        pinnedKinds,
        changed(sources, source, Optional.of(visit)),
        ingresses,
        contexts,
        tables);
  }

  @Override
  public Optional<IngressRoute> routeTo(Plane context, String host) {
    return Optional.ofNullable(ingresses.get(IngressRoute.keyOf(context, host)));
  }

  @Override
  public Optional<IngressRoute> ingressOf(Plane space) {
    return Optional.ofNullable(ingresses.get(IngressRoute.keyOf(space)));
  }

  /** {@code key} is from {@link IngressRoute#keyOf}. */
  public Settings withIngress(String key, Optional<IngressRoute> ingress) {
    return new Settings(
        version,
        theme,
        window,
        pinnedKinds,
        sources,
        changed(ingresses, key, ingress),
        contexts,
        tables);
  }

  public Marking markingOf(String context) {
    return contexts.getOrDefault(context, Marking.NONE);
  }

  public Settings with(String context, Marking marking) {
    return new Settings(
        version,
        theme,
        window,
        pinnedKinds,
        sources,
        ingresses,
        changed(contexts, context, Optional.of(marking).filter(any -> !any.equals(Marking.NONE))),
        tables);
  }

  public TableLayout layoutOf(KindId kind) {
    return tables.getOrDefault(kind.toString(), TableLayout.USUAL);
  }

  public Settings with(KindId kind, TableLayout layout) {
    return new Settings(
        version,
        theme,
        window,
        pinnedKinds,
        sources,
        ingresses,
        contexts,
        changed(
            tables,
            kind.toString(),
            Optional.of(layout).filter(any -> !any.equals(TableLayout.USUAL))));
  }

  private static <T> Map<String, T> changed(Map<String, T> entries, String key, Optional<T> value) {
    var all = new HashMap<>(entries);
    value.ifPresentOrElse(present -> all.put(key, present), () -> all.remove(key));
    return all;
  }
}
