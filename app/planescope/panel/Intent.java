package planescope.panel;

import java.util.Map;
import java.util.function.Supplier;
import planescope.action.ObjectAction;
import planescope.edit.Edit;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.nav.Place;
import planescope.plane.Catalog;
import planescope.plane.ObjectRef;
import planescope.plane.PlanePath;

/** What a button asks the window to do. */
public sealed interface Intent {
  record Open(Place place) implements Intent {}

  record Copy(String text) implements Intent {}

  /** Something that only the page which shows the panel can do. */
  record Run(Runnable action) implements Intent {}

  /** Asks where to save a text. */
  record Save(String title, String fileName, Supplier<String> text) implements Intent {}

  /** Asks whether someone may do something. The subject's name may be empty. */
  record CheckAccess(PlanePath plane, boolean isGroup, String subject) implements Intent {}

  /** Asks for consent to open a hosted control plane with its own credential. */
  record Enter(ObjectRef controlPlane) implements Intent {}

  /** Asks whether the credentials of this plane's context may go to another host. */
  record AllowHost(PlanePath plane, String host) implements Intent {}

  /** Asks why, by whom and until when a finding of an audit is accepted. */
  record Waive(
      String rule, String plane, String kind, String namespace, String name, Runnable onSaved)
      implements Intent {}

  /** Asks which waivers file an audit uses. */
  record ChooseWaivers(Runnable onChosen) implements Intent {}

  record TakeSnapshot(PlanePath plane) implements Intent {}

  /** Asks for a snapshot to compare this plane with. */
  record Compare(PlanePath plane) implements Intent {}

  /** Needs a plane that can be written to. */
  sealed interface Writing extends Intent {
    PlanePath plane();
  }

  /** As {@link Run}, for something that leads to a review. */
  record RunWrite(PlanePath plane, Runnable action) implements Writing {}

  /** Goes through the usual review. */
  record Change(PlanePath plane, Edit edit) implements Writing {}

  /** Starts the action that has this verb, with some of its questions answered. */
  record Act(String verb, ObjectRef object, Map<String, String> answers) implements Writing {
    @Override
    public PlanePath plane() {
      return object.plane().path();
    }
  }

  /** Starts an action that finds its own objects. */
  record Start(ObjectAction action, Catalog catalog) implements Writing {
    @Override
    public PlanePath plane() {
      return catalog.plane().path();
    }
  }

  /** Opens the draft of a new object that has this name. */
  record NewObject(PlanePath plane, ResourceType type, ObjectName name) implements Writing {}

  /** Opens the guide to a new mounted workspace. */
  record NewMount(PlanePath plane) implements Writing {}
}
