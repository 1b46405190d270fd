package planescope.drift;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import planescope.apply.ManifestSet;
import planescope.model.FieldPath;
import planescope.model.Health;
import planescope.model.Json;
import planescope.nav.Place;
import planescope.panel.Block;
import planescope.panel.Cell;
import planescope.panel.Intent;
import planescope.panel.Panel;
import planescope.panel.PanelButton;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.support.Ages;
import planescope.support.Words;
import tools.jackson.databind.JsonNode;

/** What the Drift page shows. Files are named from {@code folder} down. */
public record DriftPanels(Plane plane, Path folder, Actions actions) {
  private static final int MAX_VALUE = 300;

  /** What the page's buttons do. */
  public interface Actions {
    void show(ManifestSet.Manifest manifest);

    void compareAgain();

    void apply(Path path);

    void take(Drift.Change change, List<DriftedField> fields);
  }

  /** Blocks on files. */
  public List<Panel> of(Drift drift, Catalog catalog) {
    var panels =
        new ArrayList<>(
            List.of(
                Panel.of("Drift", summary(drift))
                    .detailed("compared at " + Ages.timeOfDay(Instant.now()))
                    .offering(
                        List.of(
                            new PanelButton(
                                "Compare again", new Intent.Run(actions::compareAgain))))));
    if (!drift.unread().isEmpty()) {
      panels.add(notes("Not compared", drift.unread()));
    }
    drift.changes().forEach(change -> panels.add(panelOf(change, catalog)));
    if (!drift.skipped().isEmpty()) {
      panels.add(notes("Skipped", drift.skipped()));
    }
    return panels;
  }

  private Block summary(Drift drift) {
    var where = plane.path().name();
    long missing = drift.changes().stream().filter(Drift.Change::isMissing).count();
    long changed = drift.changes().size() - missing;
    if (drift.compared() == 0) {
      return new Block.Note(
          drift.unread().isEmpty() ? Health.Level.NEUTRAL : Health.Level.WARNING,
          "No object was compared with " + where + ".");
    } else if (drift.changes().isEmpty()) {
      var same =
          where
              + " has every field that the files set for "
              + Words.count(drift.compared(), "object")
              + ".";
      return drift.unread().isEmpty()
          ? Block.Note.good("There is no drift: " + same)
          : Block.Note.warning("Some parts could not be compared. Otherwise, " + same);
    }
    var parts = new ArrayList<String>();
    if (changed > 0) {
      parts.add(Words.number(changed) + (changed == 1 ? " differs" : " differ"));
    }
    if (missing > 0) {
      parts.add(Words.number(missing) + (missing == 1 ? " is missing" : " are missing"));
    }
    return Block.Note.warning(
        "Of "
            + Words.count(drift.compared(), "object")
            + ", "
            + Words.all(parts)
            + " in "
            + where
            + ".");
  }

  private Panel notes(String title, List<ManifestSet.Note> notes) {
    return Panel.of(
        title,
        new Block.Grid(
            List.of("File", "Why"),
            notes.stream()
                .map(note -> List.of(Cell.of(nameOf(note.file())), Cell.of(note.why())))
                .toList()));
  }

  private String nameOf(String file) {
    return Path.of(file).equals(folder)
        ? String.valueOf(folder.getFileName())
        : folder.relativize(Path.of(file)).toString();
  }

  private Panel panelOf(Drift.Change change, Catalog catalog) {
    var manifest = change.manifest();
    boolean isRendered = manifest.isRendered();
    var buttons = new ArrayList<PanelButton>();
    var takeable =
        change.fields().stream().filter(field -> !isRendered && !field.isSecret()).toList();
    if (!isRendered) {
      buttons.add(new PanelButton("Edit", new Intent.Run(() -> actions.show(manifest))));
    }
    var kind =
        catalog
            .known()
            .flatMap(
                kinds ->
                    kinds.find(manifest.object().apiVersion().group(), manifest.object().kind()));
    if (kind.isPresent() && !change.isMissing()) {
      buttons.add(
          new PanelButton(
              "Open the object",
              new Intent.Open(Place.of(plane.path(), kind.get().id(), change.name()))));
    }
    if (takeable.size() > 1) {
      buttons.add(
          new PanelButton(
              "Take all live values", new Intent.Run(() -> actions.take(change, takeable))));
    }
    buttons.add(
        new PanelButton(
            isRendered ? "Apply the kustomization…" : "Apply the file…",
            new Intent.RunWrite(plane.path(), () -> actions.apply(Path.of(manifest.file())))));
    var rows =
        change.fields().stream()
            .map(
                field ->
                    List.of(
                        cellOf(field.path(), manifest.object().json()),
                        cellOf(field.wanted()),
                        cellOf(field.toTake())
                            .over(
                                field
                                    .manager()
                                    .map(
                                        manager ->
                                            "by "
                                                + manager.name()
                                                + manager
                                                    .since()
                                                    .map(
                                                        time ->
                                                            ", " + Ages.stamp(time, plane.now()))
                                                    .orElse(""))
                                    .orElse("")),
                        Cell.EMPTY.offering(
                            takeable.contains(field)
                                ? List.of(
                                    new PanelButton(
                                        "Take",
                                        new Intent.Run(() -> actions.take(change, List.of(field)))))
                                : List.of())))
            .toList();
    return Panel.of(
            manifest.object().kind() + " " + change.name(),
            change.isMissing()
                ? Block.Note.plain(
                    kind.isPresent()
                        ? "This object is missing from " + plane.path().name() + "."
                        : "This object is missing, because "
                            + plane.path().name()
                            + " does not serve the kind "
                            + manifest.object().kind()
                            + " of "
                            + manifest.object().apiVersion()
                            + ". Its CRD or its binding must come first.")
                : new Block.Grid(
                    List.of("Field", "In the file", "Live", ""), rows, List.of(30, 26, 32, 12)))
        .detailed(nameOf(manifest.file()))
        .offering(buttons);
  }

  /** A long path would break in the middle of its last name, which says most. */
  private static Cell cellOf(FieldPath inFile, JsonNode object) {
    // An item's name says more than its position.
    var path = FieldPath.ROOT;
    var node = object;
    for (var step : inFile.steps()) {
      node = FieldPath.ROOT.then(step).in(node);
      var name = step instanceof FieldPath.Index ? Json.text(node, "name") : "";
      path = name.isEmpty() ? path.then(step) : path.key(name);
    }
    var own = path.toString().substring(path.parent().toString().length());
    return path.toString().length() <= 28 || inFile.steps().getLast() instanceof FieldPath.Index
        ? Cell.of(path.toString())
        : Cell.of(own.replaceAll("^[.\\[]|]$", ""))
            .over(path.parent().toString().replaceFirst("^spec\\.template\\.spec\\.", "…"));
  }

  private static Cell cellOf(JsonNode value) {
    return value.isMissingNode()
        ? Cell.of(Health.neutral("Not set"))
        : Cell.of(
            Words.shorten(
                value.isString() && !value.stringValue().isBlank()
                    ? value.stringValue()
                    : value.toString(),
                MAX_VALUE));
  }
}
