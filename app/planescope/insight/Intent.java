package planescope.insight;

import java.util.function.Supplier;
import planescope.edit.Edit;
import planescope.model.Kind;
import planescope.model.ObjectName;
import planescope.plane.PlanePath;
import planescope.settings.Place;

/** What a button asks the window to do. */
public sealed interface Intent {
  record Open(Place place) implements Intent {}

  record Copy(String text) implements Intent {}

  /** Asks where to save a text. */
  record Save(String title, String fileName, Supplier<String> text) implements Intent {}

  /** Asks whether someone may do something. The subject's name may be empty. */
  record CheckAccess(PlanePath plane, boolean isGroup, String subject) implements Intent {}

  record TakeSnapshot(PlanePath plane) implements Intent {}

  /** Asks for a snapshot to compare this plane with. */
  record Compare(PlanePath plane) implements Intent {}

  /** Needs a plane that can be written to. */
  sealed interface Writing extends Intent {
    PlanePath plane();
  }

  /** Goes through the usual review. */
  record Change(PlanePath plane, Edit edit) implements Writing {}

  /** Asks before it pauses or resumes, by the mechanism that {@code how} names. */
  record SetPause(PlanePath plane, Kind kind, ObjectName name, boolean pause, String how)
      implements Writing {}

  /** Opens the guide to a new mounted workspace. */
  record NewMount(PlanePath plane) implements Writing {}
}
