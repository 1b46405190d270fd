package planescope.views.data;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.data.CertificateSummary;
import planescope.data.DataEntry;
import planescope.secret.SecretMask;
import planescope.support.Words;
import planescope.views.common.Controls;
import planescope.views.common.Overlay;
import planescope.views.common.Sheet;
import planescope.views.common.Tone;

/**
 * One key: its size, its certificates and its value, which stays masked until asked for if it is
 * secret.
 */
final class DataRow extends VBox {
  private static final int MAX_LINES = 8;
  private static final int MAX_CHARACTERS = 1000;
  private static final int MAX_CERTIFICATES = 3;

  private final Overlay overlay;
  private final DataEntry entry;
  private final VBox value = new VBox(2);
  private final Button reveal;
  private boolean isRevealed;

  DataRow(
      Overlay overlay,
      DataEntry entry,
      Instant now,
      ObservableValue<Optional<String>> obstacle,
      Runnable edit,
      Runnable remove) {
    this.overlay = overlay;
    this.entry = entry;
    this.isRevealed = !entry.isSecret();
    getStyleClass().add("data-row");
    var key = entry.key();
    reveal =
        Controls.iconButton(
            "",
            Feather.EYE,
            () -> {
              isRevealed = !isRevealed;
              showValue();
            });
    Controls.show(reveal, entry.isSecret() && entry.text().isPresent());
    var editButton = Controls.iconButton("Edit " + key + "…", Feather.EDIT_2, edit);
    var head =
        Controls.row(
            "data-head",
            Controls.label(key, "mono", "strong"),
            Controls.unshrinkable(Controls.label(Words.count(entry.size(), "byte"), "muted")));
    if (entry.text().isEmpty()) {
      head.getChildren().add(Tone.NEUTRAL.badge("Binary", Feather.FILE));
    }
    head.getChildren()
        .addAll(
            Controls.spacer(),
            Controls.unshrinkable(
                Controls.row(
                    "data-buttons",
                    reveal,
                    Controls.iconButton(
                        "Copy " + key + (entry.text().isEmpty() ? " as base64" : ""),
                        Feather.COPY,
                        this::copy),
                    entry.editableText().isPresent()
                        ? Controls.guarded(editButton, obstacle)
                        : Controls.disabled(
                            editButton,
                            "A text editor would not keep every byte of this value. Change it in the YAML tab."),
                    Controls.guarded(
                        Controls.iconButton("Remove " + key + "…", Feather.TRASH_2, remove),
                        obstacle))));
    getChildren().add(head);
    addCertificates(now);
    getChildren().add(value);
    showValue();
  }

  private void addCertificates(Instant now) {
    var all = entry.certificates();
    // Of a bundle, those that expire first matter most.
    var shown =
        all.size() <= MAX_CERTIFICATES
            ? all
            : all.stream()
                .sorted(Comparator.comparing(CertificateSummary::notAfter))
                .limit(MAX_CERTIFICATES)
                .toList();
    for (var certificate : shown) {
      getChildren()
          .add(
              Controls.row(
                  "certificate",
                  Tone.badge(certificate.health(now)),
                  Controls.copyable(certificate.describe(now), 400)));
    }
    if (shown.size() < all.size()) {
      getChildren()
          .add(
              Controls.wrapped(
                  "These are the first to expire of "
                      + Words.count(all.size(), "certificate")
                      + ".",
                  "muted"));
    }
  }

  private void showValue() {
    Controls.name(reveal, (isRevealed ? "Hide " : "Reveal ") + entry.key());
    reveal.setGraphic(new FontIcon(isRevealed ? Feather.EYE_OFF : Feather.EYE));
    value.getChildren().clear();
    entry
        .text()
        .filter(text -> !text.isEmpty())
        .ifPresent(
            text -> {
              var start =
                  Words.shorten(text, MAX_CHARACTERS)
                      .lines()
                      .limit(MAX_LINES)
                      .collect(joining("\n"));
              value
                  .getChildren()
                  .add(
                      Controls.wrapped(isRevealed ? start : SecretMask.MASK, "mono", "data-value"));
              if (isRevealed
                  && (text.length() > MAX_CHARACTERS || text.lines().count() > MAX_LINES)) {
                value
                    .getChildren()
                    .add(
                        Controls.link(
                            "Show all " + Words.count(text.lines().count(), "line"),
                            () -> Sheet.ofText(overlay, entry.key(), text).open()));
              }
            });
  }

  private void copy() {
    Controls.copy(entry.text().orElse(entry.stored()));
    overlay.toast(Tone.GOOD, "Copied the value of " + entry.key() + ".");
  }
}
