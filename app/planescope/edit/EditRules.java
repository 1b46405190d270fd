package planescope.edit;

import java.util.List;
import java.util.stream.Stream;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.model.Problem;
import planescope.model.Remedy;
import planescope.model.Resource;
import planescope.secret.SecretMask;

/** What must hold of any edit, and is known without a schema or a server. */
public final class EditRules {
  private static final List<FieldPath> IDENTITY =
      Stream.of("apiVersion", "kind", "metadata.name", "metadata.namespace")
          .map(FieldPath::parse)
          .toList();

  private EditRules() {}

  public static List<Problem> check(Edit edit) {
    return switch (edit) {
      case Edit.Create(var object, var _) ->
          Stream.concat(
                  missing(object),
                  SecretMask.leftovers(object, new Resource(Json.object())).stream())
              .toList();
      case Edit.Update(var _, var base, var edited, var _) ->
          Stream.concat(renamed(base, edited), SecretMask.leftovers(edited, base).stream())
              .toList();
      case Edit.Apply(var object, var namespace, var _) ->
          object.name().isEmpty()
              ? List.of(
                  Problem.error(IDENTITY.get(2), "An object needs metadata.name to be applied."))
              : check(new Edit.Create(object, namespace));
      case Edit.Dropping dropping -> check(dropping.edit());
      case Edit.Status(var _, var object) ->
          SecretMask.leftovers(object, new Resource(Json.object()));
      case Edit.Patch _, Edit.Delete _, Edit.Scale _ -> List.of();
    };
  }

  private static Stream<Problem> missing(Resource object) {
    boolean generated = !object.text("metadata", "generateName").isEmpty();
    return Stream.concat(
        IDENTITY.stream()
            .limit(generated ? 2 : 3)
            .filter(path -> Json.text(path.in(object.json())).isEmpty())
            .map(path -> Problem.error(path, "A new object needs " + path + ".")),
        IDENTITY.stream()
            .filter(path -> path.in(object.json()).isNumber() || path.in(object.json()).isBoolean())
            .map(
                path ->
                    Problem.error(path, path + " must be text. Put it in quotes.")
                        .with(new Remedy.Quote())));
  }

  private static Stream<Problem> renamed(Resource base, Resource edited) {
    return IDENTITY.stream()
        .filter(path -> !Json.text(path.in(base.json())).equals(Json.text(path.in(edited.json()))))
        .map(
            path ->
                Problem.error(
                    path,
                    path
                        + " must stay \""
                        + Json.text(path.in(base.json()))
                        + "\". To make another object, use New."));
  }
}
