package planescope.views.versions;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;
import planescope.async.LatestTask;
import planescope.support.TextFilter;
import planescope.support.Words;
import planescope.versions.Corrections;
import planescope.versions.KindVersions;
import planescope.versions.map.Field;
import planescope.versions.map.Mapping;
import planescope.versions.map.SchemaMap;
import planescope.versions.map.Transform;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Fx;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.SheetList;
import planescope.views.common.Tone;

/** Asks where one field's values go, and keeps the answer for every view of that map. */
public final class CorrectionSheet {
  /** A map, and what a correction of it is filed under. */
  public record Subject(
      Corrections corrections, Corrections.Key key, KindVersions versions, SchemaMap map) {}

  private final Subject subject;
  private final Field field;
  private final Runnable onChange;
  private final SheetList<Field> fields;
  private final TextField filter =
      Controls.field("destination-filter", "Filter the fields", "Filter the fields");
  private final ComboBox<Transform> transform =
      Controls.choice("transform", own -> Words.capitalize(own.title()));
  private final Banner status = new Banner();
  private final LatestTask worker = Fx.latestTask();
  private final Sheet sheet;

  public CorrectionSheet(Overlay overlay, Subject subject, Field field, Runnable onChange) {
    this.subject = subject;
    this.field = field;
    this.onChange = onChange;
    this.fields =
        new SheetList<>(
            "destinations", "Fields of " + subject.key().to(), this::toneOf, this::lineOf, 8);
    var use = Controls.button("Move it there", this::move, Styles.ACCENT);
    use.setId("confirm");
    var chosen = fields.getSelectionModel().selectedItemProperty();
    chosen.addListener((_, _, to) -> offerTransforms(to));
    this.sheet =
        new Sheet(
                overlay,
                "Where does " + field.path() + " go in " + subject.key().to() + "?",
                "Cancel",
                Controls.copyable(
                    Words.capitalize(field.type())
                        + ". "
                        + Words.oneLine(field.schema().description()),
                    240,
                    "muted"),
                filter,
                fields,
                Controls.labelled("On the way", transform),
                status)
            .wide()
            .with(Controls.button("Infer it", () -> apply(mapping -> mapping.without(field))))
            .with(
                Controls.button(
                    "Give the value up",
                    () -> apply(mapping -> mapping.with(Mapping.Entry.givenUp(field))),
                    Styles.DANGER,
                    Styles.BUTTON_OUTLINED))
            .with(use)
            .requiring(chosen.isNotNull())
            .focusing(filter);
    sheet.lifetime().onClose(worker::cancel);
    var destinations =
        subject.map().destinationsOf(field).stream()
            .sorted(Comparator.comparingInt(this::rankOf))
            .toList();
    filter
        .textProperty()
        .subscribe(
            text -> {
              var wanted = new TextFilter(text);
              fields
                  .getItems()
                  .setAll(destinations.stream().filter(to -> wanted.matches(to.path())).toList());
              fields.getSelectionModel().selectFirst();
            });
  }

  public void open() {
    sheet.open();
  }

  /** A free field of the same type is likelier than one that needs a transform. */
  private int rankOf(Field to) {
    if (isCurrent(to)) {
      return 0;
    } else if (fits(to) && !isTaken(to)) {
      return to.type().equals(field.type()) ? 1 : 2;
    }
    return fits(to) ? 3 : isTaken(to) ? 5 : 4;
  }

  private boolean isCurrent(Field to) {
    return subject.map().counterpart(field).equals(Optional.of(to));
  }

  private boolean isTaken(Field to) {
    return !isCurrent(to) && subject.map().counterpart(to).isPresent();
  }

  private boolean fits(Field to) {
    return to.type().equals(field.type()) || Transform.between(field, to).getFirst().changesValue();
  }

  private Tone toneOf(Field to) {
    return isCurrent(to) ? Tone.GOOD : fits(to) && !isTaken(to) ? Tone.INFO : Tone.NEUTRAL;
  }

  private String lineOf(Field to) {
    var holder =
        subject
            .map()
            .counterpart(to)
            .map(
                from -> isCurrent(to) ? ", where it goes now" : ", which now takes " + from.path());
    return to.path() + "  (" + to.type() + holder.orElse("") + ")";
  }

  private void offerTransforms(@Nullable Field to) {
    var offered = new LinkedHashSet<Transform>();
    if (to != null) {
      if (isCurrent(to)) {
        offered.add(subject.map().transformOf(field));
      }
      offered.addAll(Transform.between(field, to));
    }
    transform.getItems().setAll(offered);
    transform.getSelectionModel().selectFirst();
  }

  private void move() {
    var entry =
        Mapping.Entry.chosen(
            field, fields.getSelectionModel().getSelectedItem(), transform.getValue());
    apply(mapping -> mapping.with(entry));
  }

  private void apply(UnaryOperator<Mapping> change) {
    var corrections = subject.corrections();
    worker.run(
        () -> {
          corrections.set(
              subject.key(), subject.versions(), change.apply(corrections.of(subject.key())));
          return true;
        },
        _ -> {
          sheet.close();
          onChange.run();
        },
        failure -> status.show(Tone.DANGER, failure.getMessage()));
  }
}
