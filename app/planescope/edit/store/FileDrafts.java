package planescope.edit.store;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Supplier;
import planescope.model.Json;
import planescope.support.Tasks;

/**
 * Keeps the unsaved text of the user's own files on disk, in the background. Text that may hold a
 * secret value is not kept.
 */
public final class FileDrafts implements AutoCloseable {
  /** {@code base} is what the file held when the text was begun. */
  public record Stored(String id, Path file, String base, String text) {
    /** Leaves out the text. */
    @Override
    public String toString() {
      return file.toString();
    }
  }

  private final PrivateFolder folder;
  private final DraftClaims claims;
  private final SecretDrafts secrets = new SecretDrafts();
  private final Set<String> open = new HashSet<>();
  private final ExecutorService writer = Tasks.pool("keep the text of files", 1);

  public FileDrafts(Path configFolder, Consumer<String> onWarning) {
    this.folder = new PrivateFolder(configFolder.resolve("file-drafts"), 1, onWarning);
    this.claims = new DraftClaims(configFolder.resolve("file-drafts.lock"));
  }

  private List<Stored> readAll() {
    return folder.readAll(
        (id, json) ->
            new Stored(
                id,
                Path.of(json.required("file").stringValue()),
                json.required("base").stringValue(),
                json.required("text").stringValue()));
  }

  /** The files with unsaved text that no window has open. Blocks. */
  public List<Path> waiting() {
    return CompletableFuture.supplyAsync(
            () -> {
              var files = new LinkedHashSet<Path>();
              for (var kept : readAll()) {
                if (!open.contains(kept.id()) && claims.claim(kept.id())) {
                  claims.release(kept.id());
                  files.add(kept.file());
                }
              }
              return List.copyOf(files);
            },
            writer)
        .join();
  }

  /** The file's unsaved text, which is the caller's until it calls {@link #release}. Blocks. */
  public Optional<Stored> take(Path file) {
    return CompletableFuture.supplyAsync(
            () ->
                readAll().stream()
                    .filter(
                        kept ->
                            kept.file().equals(file)
                                && claims.claim(kept.id())
                                && open.add(kept.id()))
                    .findFirst(),
            writer)
        .join();
  }

  /** The result says whether the text is now on disk. {@code text} is asked for on a worker. */
  public CompletableFuture<Boolean> keep(String id, Path file, String base, Supplier<String> text) {
    return CompletableFuture.supplyAsync(
        () -> {
          var content = text.get();
          if (secrets.mayHoldSecret(id, base, base) || secrets.mayHoldSecret(id, content, base)) {
            folder.delete(id);
            return false;
          }
          open.add(id);
          claims.claim(id);
          return folder.write(
              id,
              Json.object().put("file", file.toString()).put("base", base).put("text", content));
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

  public void release(String id) {
    writer.execute(
        () -> {
          open.remove(id);
          claims.release(id);
        });
  }

  /** Waits for what is being written. */
  @Override
  public void close() {
    writer.close();
    claims.close();
  }
}
