package planescope.settings;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import planescope.model.AtomicFile;
import planescope.model.Json;
import planescope.model.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Holds the settings, and saves each change in the background without ever half-writing them. */
public final class SettingsFile implements AutoCloseable {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(SerializationFeature.INDENT_OUTPUT)
          .enable(
              DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
              DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .build();

  private final Path file;
  private final ExecutorService saver =
      Executors.newSingleThreadExecutor(Thread.ofVirtual().factory());
  private final Queue<UnaryOperator<Settings>> unsaved = new ConcurrentLinkedQueue<>();
  private final Consumer<String> onTrouble;
  private Settings current;

  /** {@code onTrouble} hears, on any thread, why settings could not be read or saved. */
  public SettingsFile(Path folder, Consumer<String> onTrouble) {
    this.onTrouble = onTrouble;
    this.file = folder.resolve("settings.json");
    this.current = load().orElse(Settings.DEFAULT);
  }

  public synchronized Settings current() {
    return current;
  }

  public synchronized void update(UnaryOperator<Settings> change) {
    var changed = change.apply(current);
    if (!changed.equals(current) && !saver.isShutdown()) {
      current = changed;
      unsaved.add(change);
      saver.execute(this::save);
    }
  }

  /** Empty if the file is there but must be left alone. */
  private Optional<Settings> load() {
    try {
      var bytes = Files.readAllBytes(file);
      try {
        var json = MAPPER.readTree(bytes);
        if (json.path("version").asInt(0) > Settings.VERSION) {
          onTrouble.accept(
              file
                  + " comes from a newer Planescope. It is left as it is, and nothing is remembered. No context is marked read-only.");
          return Optional.empty();
        } else if (json instanceof ObjectNode fields) {
          Stream.of("ingresses", "contexts")
              .forEach(optional -> fields.putIfAbsent(optional, Json.object()));
          return Optional.of(MAPPER.treeToValue(json, Settings.class));
        }
      } catch (JacksonException _) {
        // Set aside below.
      }
      var aside =
          Files.move(
              file,
              file.resolveSibling("settings.damaged.json"),
              StandardCopyOption.REPLACE_EXISTING);
      onTrouble.accept(
          "The settings were damaged, so they start afresh, with no context marked read-only. The old file is "
              + aside
              + ".");
      return Optional.of(Settings.DEFAULT);
    } catch (NoSuchFileException _) {
      return Optional.of(Settings.DEFAULT);
    } catch (IOException e) {
      onTrouble.accept(file + " can't be read: " + Words.reason(e) + ".");
      return Optional.empty();
    }
  }

  /** Applies the changes to what the file holds now, so that two windows keep each other's. */
  private void save() {
    var changes = List.copyOf(unsaved);
    var stored = changes.isEmpty() ? Optional.<Settings>empty() : load();
    try {
      if (stored.isPresent()) {
        var settings = stored.get();
        for (var change : changes) {
          settings = change.apply(settings);
        }
        write(MAPPER.writeValueAsBytes(settings));
      }
      changes.forEach(_ -> unsaved.remove());
    } catch (IOException e) {
      onTrouble.accept("The settings can't be saved to " + file + ": " + Words.reason(e) + ".");
    }
  }

  private void write(byte[] bytes) throws IOException {
    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
    AtomicFile.write(file, out -> out.write(bytes));
  }

  /** Waits for what is being saved. */
  @Override
  public void close() {
    saver.close();
  }
}
