package planescope.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.condition.OS;
import planescope.model.Resource;
import planescope.yaml.YamlReader;
import tools.jackson.databind.JsonNode;

/** Short ways to write objects in tests. */
public final class Values {
  private Values() {}

  public static JsonNode yaml(String text) {
    return Unchecked.get(() -> YamlReader.read(text).getFirst().value());
  }

  public static Resource resource(String text) {
    return new Resource(yaml(text));
  }

  public static String base64(String text) {
    return Base64.getEncoder().encodeToString(text.getBytes(UTF_8));
  }

  public static String file(String resource) {
    return Unchecked.get(
        () -> {
          try (var in = Values.class.getResourceAsStream(resource)) {
            return new String(in.readAllBytes(), UTF_8);
          }
        });
  }

  public static Path write(Path file, String content) {
    return Unchecked.get(
        () -> {
          Files.createDirectories(file.getParent());
          return Files.writeString(file, content);
        });
  }

  public static Path script(Path file, String body) {
    assumeFalse(OS.WINDOWS.isCurrentOs(), "It needs a POSIX shell.");
    assertThat(write(file, "#!/bin/sh\n" + body).toFile().setExecutable(true)).isTrue();
    return file;
  }
}
