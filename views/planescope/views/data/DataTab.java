package planescope.views.data;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.data.DataEntry;
import planescope.model.Kind;
import planescope.plane.ObjectRef;
import planescope.plane.PlaneObject;
import planescope.secret.Secrets;
import planescope.views.common.Navigator;
import planescope.views.core.DetailTab;
import planescope.views.core.WindowContext;

/** The keys of a Secret or a ConfigMap, decoded. */
public final class DataTab implements DetailTab {
  /** By object and key. They outlive the view that opened them. */
  private final Map<List<Object>, ValueEditor> editors = new HashMap<>();

  @Override
  public String title() {
    return "Data";
  }

  /** A snapshot keeps no Secret's values. */
  @Override
  public boolean appliesTo(ObjectRef ref, Kind kind) {
    return DataEntry.hasEntries(kind.id())
        && !(Secrets.isSecret(ref.type()) && ref.plane().capture().isPresent());
  }

  @Override
  public boolean needsRoom() {
    return true;
  }

  @Override
  public Content open(WindowContext window, Navigator navigator, ObjectRef ref, Kind kind) {
    return new DataView(window, ref, (subject, entry) -> edit(window, subject, entry));
  }

  /** Goes on with the text that has not been saved, if there is any. */
  private void edit(WindowContext window, PlaneObject subject, Optional<DataEntry> entry) {
    var id = List.<Object>of(subject.ref(), entry.map(DataEntry::key));
    editors
        .computeIfAbsent(id, _ -> new ValueEditor(window, subject, entry, () -> editors.remove(id)))
        .open();
  }
}
