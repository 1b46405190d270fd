package planescope.action;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import planescope.model.Kind;
import planescope.plane.Catalog;
import planescope.plane.PlaneException;
import planescope.plane.PlaneObject;
import planescope.support.Words;

/**
 * Something that the user can do to objects. It says which kinds it fits, what to ask and which
 * edits it takes; reviewing, sending and journalling are the same for all. List a new one in {@code
 * Wiring.actions}.
 */
public interface ObjectAction {
  /**
   * How the window speaks of an action.
   *
   * @param verb such as "Pause". Panels name the action by it.
   * @param done such as "Paused"
   * @param preposition what comes before the plane's name, as in "Delete from prod"
   * @param icon the name of a Feather icon
   * @param link what comes before the object's name, as in "Remove v1 from Queue"; mostly empty
   */
  record Label(
      String verb,
      String done,
      String preposition,
      String icon,
      boolean isDestructive,
      String link) {
    public Label(String verb, String done, String preposition, String icon, boolean isDestructive) {
      this(verb, done, preposition, icon, isDestructive, "");
    }

    public String verbOn(String objects) {
      return (verb + " " + (link + " " + objects).strip()).strip();
    }

    public String doneTo(String objects) {
      return done + " " + (link + " " + objects).strip();
    }
  }

  /** {@code objects} have just been read, and {@code answers} are by each question's id. */
  record Request(Catalog catalog, List<PlaneObject> objects, Map<String, String> answers) {
    public String answer(String id) {
      return answers.getOrDefault(id, "");
    }

    /**
     * A whole number from 0 up, or empty without an answer. {@code what} begins the error's
     * sentence.
     */
    public Optional<Long> count(String id, String what) {
      var text = answer(id);
      if (!text.matches("\\d{0,9}")) {
        throw new PlaneException(
            PlaneException.Reason.INVALID,
            what
                + " must be a whole number from 0 to 999999999, not \""
                + Words.shorten(text, 40)
                + "\".");
      }
      return text.isEmpty() ? Optional.empty() : Optional.of(Long.parseLong(text));
    }

    public boolean isChecked(String id) {
      return Boolean.parseBoolean(answer(id));
    }
  }

  Label label();

  /** Does not block. */
  boolean appliesTo(Kind kind);

  /** Whether it makes sense for this object as it is now. Does not block. */
  default boolean suits(PlaneObject object) {
    return true;
  }

  /** Whether it may have a button of its own in an object's header. Otherwise it is in the menu. */
  default boolean isProminent() {
    return true;
  }

  /** The user must have one of these rights. Empty where that depends on more than the kind. */
  default List<Permission> needs(Kind kind) {
    return List.of();
  }

  /** Present for an action on a plane as a whole, such as "Apply a file". It gets no objects. */
  default Optional<String> titleOnPlane() {
    return Optional.empty();
  }

  /** Nothing is planned until each that is required has an answer. */
  default List<Question> questions() {
    return List.of();
  }

  /**
   * Adds the edits. It may block, and throws {@link PlaneException} for an answer that it can't
   * use.
   */
  void plan(Request request, Plan plan);
}
