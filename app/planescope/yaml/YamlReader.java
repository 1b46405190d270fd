package planescope.yaml;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Reads YAML or JSON text into documents, leaving out the empty ones. */
public final class YamlReader {
  private YamlReader() {}

  public static List<YamlDocument> read(String text) throws YamlException {
    var documents = new ArrayList<YamlDocument>();
    read(text, documents::add);
    return documents;
  }

  /** Hands over each document as it is read, so those before a syntax error are not lost. */
  public static void read(String text, Consumer<YamlDocument> sink) throws YamlException {
    var json = JsonDocuments.read(text);
    if (json.isPresent()) {
      json.get().forEach(sink);
    } else {
      new YamlComposer(text).read(sink);
    }
  }
}
