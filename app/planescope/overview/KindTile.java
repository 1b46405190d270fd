package planescope.overview;

import planescope.model.KindId;
import planescope.model.Resource;
import planescope.nav.CountedView;
import planescope.nav.Place;
import planescope.plane.Discovery;

/** Counts a kind that has no view of its own. */
public record KindTile(KindId kind, String title, String icon) implements CountedView {
  @Override
  public String id() {
    return kind.toString();
  }

  @Override
  public Place from(Place here) {
    return here.showing(kind);
  }

  @Override
  public boolean suits(Discovery kinds) {
    return kinds.find(kind).isPresent();
  }

  @Override
  public boolean counts(KindId id, Resource object) {
    return id.equals(kind);
  }

  @Override
  public boolean isListed() {
    return false;
  }
}
