package planescope.edit.assist;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import planescope.edit.DraftText;
import planescope.edit.Marker;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.schema.CommonFields;
import planescope.schema.KindSchema;
import planescope.yaml.Lines;
import planescope.yaml.Manifests;
import planescope.yaml.Span;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlReader;

/** Works out what an editor shows about a text of several documents. */
public final class FileAnalysis {
  /**
   * {@code locking} is the object's schema if the object exists, since nothing is immutable before
   * that.
   */
  public record Verdict(List<Problem> problems, Optional<KindSchema> locking) {}

  private final String text;
  private final Lines lines;
  private final List<YamlDocument> documents = new ArrayList<>();
  private final List<Marker> syntaxErrors = new ArrayList<>();

  public FileAnalysis(String text) {
    this.text = text;
    this.lines = new Lines(text);
    YamlReader.read(
        text,
        document -> documents.addAll(Manifests.objectsIn(document)),
        error ->
            syntaxErrors.add(
                Marker.at(
                    Problem.error(FieldPath.ROOT, error.getMessage()),
                    new Span(error.offset(), Lines.endOfLine(text, error.offset())),
                    lines)));
  }

  /** How many documents can't be read. */
  public int unreadable() {
    return syntaxErrors.size();
  }

  public List<Resource> objects() {
    return documents.stream().map(document -> new Resource(document.value())).toList();
  }

  /** {@code judge} is asked about each object in turn. */
  public Analysis with(Function<Resource, Verdict> judge) {
    var markers = new ArrayList<>(syntaxErrors);
    var fixes = new HashMap<Marker, QuickFix>();
    var locks = new HashMap<Integer, String>();
    // Each try reads the whole text again.
    syntaxErrors.stream()
        .limit(5)
        .forEach(
            marker ->
                QuickFix.ofSyntaxError(marker, text).ifPresent(fix -> fixes.put(marker, fix)));
    var keys = new TreeMap<Integer, Outline.Entry>();
    new Outline(text, -1).entries().forEach(entry -> keys.put(entry.key().start(), entry));
    for (var document : documents) {
      var verdict = judge.apply(new Resource(document.value()));
      var problems = new ArrayList<>(verdict.problems());
      Analysis.noteOddBooleans(document.root(), FieldPath.ROOT, problems);
      document
          .duplicates()
          .forEach(
              duplicate -> markers.add(Marker.at(duplicate.problem(), duplicate.key(), lines)));
      for (var problem : problems) {
        var marker = Marker.at(problem, document.spanOf(problem), lines);
        markers.add(marker);
        QuickFix.of(problem, document, text).ifPresent(fix -> fixes.put(marker, fix));
      }
      var span = document.root().span();
      verdict
          .locking()
          .ifPresent(
              kind ->
                  locks.putAll(
                      Analysis.locksByLine(
                          ownEntries(keys.subMap(span.start(), span.end()).values()), kind)));
    }
    markers.sort(Comparator.comparingInt(marker -> marker.span().start()));
    return new Analysis(
        new DraftText(text, Optional.empty(), List.of()),
        markers,
        fixes,
        locks,
        Collections.emptyNavigableMap(),
        0,
        List.of());
  }

  /**
   * The paths of a List's item start at the item. A file may rename its object, so the name has no
   * lock.
   */
  private static List<Outline.Entry> ownEntries(Collection<Outline.Entry> entries) {
    int depth =
        entries.stream().findFirst().map(first -> first.path().steps().size() - 1).orElse(0);
    return entries.stream()
        .filter(entry -> entry.path().steps().size() > depth)
        .map(
            entry ->
                new Outline.Entry(
                    new FieldPath(entry.path().steps().subList(depth, entry.path().steps().size())),
                    entry.key(),
                    entry.line()))
        .filter(entry -> !CommonFields.NAMES.contains(entry.path().names().getFirst()))
        .toList();
  }
}
