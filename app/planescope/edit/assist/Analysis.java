package planescope.edit.assist;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import planescope.edit.DraftText;
import planescope.edit.Edit;
import planescope.edit.EditRules;
import planescope.edit.Marker;
import planescope.model.FieldManagers;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.schema.KindSchema;
import planescope.secret.SecretMask;
import planescope.validation.Admission;
import planescope.validation.Validator;
import planescope.yaml.YamlNode;

/**
 * All that an editor shows about its text.
 *
 * @param owners for each line whose field has managers, who they are
 * @param locks for each line that holds an immutable field, counting from 0, why
 * @param serverErrors how many of the server's errors still hold
 */
public record Analysis(
    DraftText text,
    List<Marker> markers,
    Map<Marker, QuickFix> fixes,
    Map<Integer, String> locks,
    NavigableMap<Integer, List<FieldManagers.Manager>> owners,
    int serverErrors,
    List<Reference> references) {
  public static final Analysis EMPTY =
      new Analysis(
          new DraftText("", Optional.empty(), List.of()),
          List.of(),
          Map.of(),
          Map.of(),
          Collections.emptyNavigableMap(),
          0,
          List.of());

  /**
   * Sends no request, unless {@code admission} does.
   *
   * @param asEdit what saving the typed object would mean
   * @param localChecks rules that no schema states
   * @param fromServer the fields that the server refused
   */
  public static Analysis of(
      String source,
      Optional<KindSchema> schema,
      Admission admission,
      KnownNames names,
      Function<Resource, Edit> asEdit,
      Function<Edit, List<Problem>> localChecks,
      List<ServerProblem> fromServer) {
    var text = DraftText.read(source);
    var problems = new ArrayList<Problem>();
    text.object()
        .map(asEdit)
        .ifPresent(
            edit -> {
              schema.ifPresent(kind -> problems.addAll(validate(kind, edit, admission)));
              addIfNews(EditRules.check(edit), problems, true);
              addIfNews(localChecks.apply(edit), problems, true);
            });
    var references =
        schema
            .flatMap(
                kind ->
                    text.object()
                        .map(
                            object ->
                                Reference.allIn(
                                    kind,
                                    object,
                                    asEdit.apply(object)
                                            instanceof Edit.Create(var _, var namespace)
                                        ? namespace
                                        : "")))
            .orElse(List.of());
    addIfNews(names.check(references), problems, false);
    // Text that can't be read has changed no field yet, though there is no place to mark.
    var holding =
        fromServer.stream()
            .filter(said -> text.object().map(said::holdsFor).orElse(true))
            .map(ServerProblem::problem)
            .toList();
    if (text.document().isPresent()) {
      problems.addAll(
          holding.stream()
              .filter(said -> problems.stream().noneMatch(own -> isAlike(own, said)))
              .toList());
    }
    text.document()
        .ifPresent(document -> noteOddBooleans(document.root(), FieldPath.ROOT, problems));
    var markers = text.mark(problems);
    var fixes = new HashMap<Marker, QuickFix>();
    text.document()
        .ifPresent(
            document ->
                markers.forEach(
                    marker ->
                        QuickFix.of(marker.problem(), document, source)
                            .ifPresent(fix -> fixes.put(marker, fix))));
    if (text.document().isEmpty()) {
      markers.forEach(
          marker ->
              QuickFix.ofSyntaxError(marker, source).ifPresent(fix -> fixes.put(marker, fix)));
    }
    var entries = new Outline(source, -1).entries();
    var locks = schema.map(kind -> locksByLine(entries, kind)).orElse(Map.of());
    return new Analysis(
        text,
        markers,
        fixes,
        locks,
        text.object()
            .map(asEdit)
            .map(edit -> ownersByLine(entries, edit))
            .orElse(Collections.emptyNavigableMap()),
        (int) holding.stream().filter(Problem::isError).count(),
        references);
  }

  /** Whether a problem that was found here already stands for one that the server named. */
  private static boolean isAlike(Problem own, Problem said) {
    return own.path().names().equals(said.path().names())
        && ((own.isError() && !own.path().isRoot()) || said.message().contains(own.message()));
  }

  static Map<Integer, String> locksByLine(List<Outline.Entry> entries, KindSchema kind) {
    var locks = new HashMap<Integer, String>();
    // What is free in one item of a list is free in all.
    var free = new HashSet<List<String>>();
    for (var entry : entries) {
      var names = new ArrayList<String>();
      entry
          .path()
          .steps()
          .forEach(step -> names.add(step instanceof FieldPath.Index ? "" : step.name()));
      if (!free.contains(names)) {
        FieldInfo.lockOf(kind, entry.path())
            .ifPresentOrElse(why -> locks.put(entry.line(), why), () -> free.add(names));
      }
    }
    return locks;
  }

  /**
   * Only lines that hold a value, or a field that is managed whole, as the others have many owners.
   */
  private static NavigableMap<Integer, List<FieldManagers.Manager>> ownersByLine(
      List<Outline.Entry> entries, Edit edit) {
    var owners = new TreeMap<Integer, List<FieldManagers.Manager>>();
    if (edit instanceof Edit.Update(var _, var base, var edited, var _)) {
      var ownership = FieldManagers.of(base);
      for (var entry : entries) {
        var value = entry.path().in(edited.json());
        var managers =
            value.isObject() && !value.isEmpty()
                ? List.<FieldManagers.Manager>of()
                : ownership.of(entry.path(), edited.json());
        if (!managers.isEmpty()) {
          owners.put(entry.line(), managers);
        }
      }
    }
    return owners;
  }

  private static List<Problem> validate(KindSchema kind, Edit edit, Admission admission) {
    return switch (edit) {
      case Edit.Update(var _, var base, var edited, var _) ->
          Validator.check(kind, SecretMask.restore(edited, base), Optional.of(base), admission);
      case Edit.Create(var object, var _)
          when kind.type().kind().equals(object.kind())
              && kind.type().apiVersion().equals(object.text("apiVersion")) ->
          Validator.check(kind, object, Optional.empty(), admission);
      default -> List.of();
    };
  }

  /** One field gets one account of what is wrong with it. */
  static void addIfNews(List<Problem> more, List<Problem> problems, boolean moreTellsBetter) {
    for (var problem : more) {
      Predicate<Problem> same =
          known ->
              known.isError()
                  && !problem.path().isRoot()
                  && known.path().names().equals(problem.path().names());
      if (moreTellsBetter) {
        problems.removeIf(same.and(known -> !(known.remedy() instanceof Remedy.AddField)));
      }
      if (problems.stream().noneMatch(same)) {
        problems.add(problem);
      }
    }
  }

  /** Words such as yes and off are booleans to kubectl, but text to many other tools. */
  static void noteOddBooleans(YamlNode node, FieldPath path, List<Problem> problems) {
    switch (node) {
      case YamlNode.Mapping map ->
          map.entries()
              .forEach((name, entry) -> noteOddBooleans(entry.value(), path.field(name), problems));
      case YamlNode.Sequence list ->
          IntStream.range(0, list.items().size())
              .forEach(i -> noteOddBooleans(list.items().get(i), path.index(i), problems));
      case YamlNode.Scalar(var _, var value, var word, boolean plain) -> {
        if (plain && value.isBoolean() && !word.equalsIgnoreCase(value.toString())) {
          addIfNews(
              List.of(
                  new Problem(
                      Problem.Severity.INFO,
                      path,
                      word + " is read as " + value + ".",
                      new Remedy.UseValue(value))),
              problems,
              false);
        }
      }
    }
  }
}
