package planescope.views.forward;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import planescope.async.Lifetime;
import planescope.forward.Forward;
import planescope.support.Words;
import planescope.views.common.Banner;
import planescope.views.common.Controls;
import planescope.views.common.Tone;
import planescope.views.common.WrappingRow;
import planescope.views.core.WindowContext;

/** One open forward: its address, where it leads, and what stands in its way. */
final class ForwardRow extends VBox {
  private final Forward forward;
  private final Label target = Controls.wrapped("", "muted");
  private final Banner failure = new Banner();

  private ForwardRow(WindowContext window, Forward forward) {
    super(4);
    this.forward = forward;
    var address = forward.address();
    getChildren()
        .addAll(
            new WrappingRow(
                "forward",
                Controls.label(address, "mono", "strong"),
                new FontIcon(Feather.ARROW_RIGHT),
                Controls.label(forward.subject() + ", port " + forward.remotePort()),
                Controls.spacer(),
                Controls.iconButton("Copy " + address, Feather.COPY, () -> Controls.copy(address)),
                Controls.button("Stop", () -> window.forwards().stop(forward), Styles.SMALL)),
            target,
            failure);
  }

  /** A list of the forwards that are wanted. A row stays in place while its status changes. */
  static VBox list(WindowContext window, Predicate<Forward> wanted, Lifetime lifetime) {
    var list = new VBox(12);
    var rows = new HashMap<Forward, ForwardRow>();
    lifetime.onClose(
        window
            .forwards()
            .entries()
            .subscribe(
                entries -> {
                  var shown = new ArrayList<Node>();
                  for (var entry : entries) {
                    if (wanted.test(entry.forward())) {
                      shown.add(
                          rows.computeIfAbsent(entry.forward(), own -> new ForwardRow(window, own))
                              .show(entry.status()));
                    }
                  }
                  rows.values().retainAll(shown);
                  Controls.keepInOrder(list.getChildren(), shown);
                  Controls.show(list, !shown.isEmpty());
                }));
    return list;
  }

  private ForwardRow show(Forward.Status status) {
    target.setText(
        "Through Pod %s, port %s, in %s. %s open."
            .formatted(
                status.target().pod().name(),
                Integer.toString(status.target().port()),
                forward.subject().plane().path(),
                Words.count(status.connections(), "connection")
                    + (status.connections() == 1 ? " is" : " are")));
    if (status.failure().isEmpty()) {
      failure.hide();
    } else {
      failure.show(Tone.DANGER, "The last connection failed. " + status.failure());
    }
    return this;
  }
}
