package planescope.edit.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.model.ResourceType;
import planescope.plane.Plane;
import planescope.secret.Secrets;
import planescope.support.Tasks;

/** Keeps drafts on disk, in the background. One that may hold a secret value is not kept. */
public final class DraftFiles implements AutoCloseable {
  /** {@code base} is empty for a new object, which goes to {@code namespace} if it names none. */
  public record Stored(
      String id, Destination destination, Optional<Resource> base, String namespace, String text) {
    /** Leaves out the text. */
    @Override
    public String toString() {
      return base.map(Resource::toString).orElse("New " + destination.type().kind())
          + " in "
          + destination.plane();
    }
  }

  private final SecretDrafts secrets = new SecretDrafts();

  private final String source;
  private final PrivateFolder folder;
  private final DraftClaims claims;
  private final ExecutorService writer = Tasks.pool("keep drafts", 1);

  public DraftFiles(Path configFolder, String source, Consumer<String> onWarning) {
    this.source = source;
    this.claims = new DraftClaims(configFolder.resolve("drafts.lock"));
    this.folder = new PrivateFolder(configFolder.resolve("drafts"), 1, onWarning);
  }

  /** This source's drafts. Blocks. */
  public List<Stored> readAll() {
    return folder
        .readAll(
            (id, json) ->
                new Stored(
                    id,
                    Destination.fromJson(json.path("destination")),
                    json.optional("base").map(Resource::new),
                    Json.text(json, "namespace"),
                    json.required("text").stringValue()))
        .stream()
        .filter(kept -> kept.destination().source().equals(source))
        .toList();
  }

  /** Reads this source's drafts, other than those that another window has open. Blocks. */
  public List<Stored> claimAll() {
    return readAll().stream().filter(draft -> claim(draft.id())).toList();
  }

  /** False if another window has this draft open. Otherwise it is this one's until it quits. */
  public boolean claim(String id) {
    return claims.claim(id);
  }

  /** The result says whether the draft is now on disk. {@code text} is asked for on a worker. */
  public CompletableFuture<Boolean> keep(
      String id,
      Plane plane,
      ResourceType type,
      Optional<Resource> base,
      String namespace,
      Supplier<String> text) {
    return CompletableFuture.supplyAsync(
        () -> {
          var content = text.get();
          if (secrets.mayHoldSecret(
                  id, content, base.map(object -> object.json().toString()).orElse(""))
              || Secrets.isSecret(type)
              || base.filter(Secrets::areIn).isPresent()) {
            folder.delete(id);
            return false;
          }
          var json =
              Json.object()
                  .put("namespace", namespace)
                  .put("text", content)
                  .set("destination", Destination.of(source, plane, type).toJson());
          base.ifPresent(object -> json.set("base", object.json()));
          claims.claim(id);
          return folder.write(id, json);
        },
        writer);
  }

  public void forget(String id) {
    writer.execute(
        () -> {
          secrets.forget(id);
          folder.delete(id);
        });
  }

  /** Waits for what is being written. */
  @Override
  public void close() {
    writer.close();
    claims.close();
  }
}
