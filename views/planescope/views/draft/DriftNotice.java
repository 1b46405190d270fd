package planescope.views.draft;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.Node;
import org.kordamp.ikonli.feather.Feather;
import planescope.edit.draft.Draft;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Tone;

/** Says what has happened to a draft's object on the server, and offers the ways on. */
final class DriftNotice {
  /** {@code createAgain} is empty if the user may not write. */
  record Actions(Runnable review, Runnable discard, Optional<Runnable> createAgain) {}

  private final Banner banner = new Banner();
  private final Draft model;
  private final Actions actions;

  DriftNotice(Draft model, Actions actions) {
    this.model = model;
    this.actions = actions;
    model.drift().subscribe(_ -> update());
    model.edited().onChange(this::update);
  }

  Node node() {
    return banner;
  }

  private void update() {
    boolean edited = model.edited().get();
    switch (model.drift().get()) {
      case NONE -> banner.hide();
      case CHANGED ->
          banner.show(
              Tone.INFO,
              "This object has changed on the server."
                  + (edited
                      ? " Your text is kept, and the review merges it with the server's changes."
                      : ""),
              button("Load theirs", actions.discard()));
      case MERGED ->
          banner.show(
              Tone.INFO,
              "Changes from the server were merged into your text.",
              Controls.iconButton("Dismiss", Feather.X, banner::hide));
      case CONFLICT ->
          banner.show(
              Tone.WARNING,
              "Someone changed fields that you changed too. Your values are kept until you choose.",
              button("Compare…", actions.review()));
      case REPLACED ->
          banner.show(
              Tone.WARNING,
              "This object was deleted, and a new object now has the same name. Your text is kept.",
              button(
                  "Review against the new object…",
                  () -> {
                    model.adoptReplacement();
                    actions.review().run();
                  }),
              button("Load the new object", actions.discard()));
      case GONE ->
          banner.show(
              Tone.WARNING,
              "This object was deleted on the server." + (edited ? " Your text is kept." : ""),
              actions.createAgain().map(create -> button("Create it again…", create)).stream()
                  .toArray(Node[]::new));
    }
  }

  private static Node button(String label, Runnable action) {
    return Controls.button(label, action, Styles.SMALL);
  }
}
