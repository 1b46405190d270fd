package planescope.yaml;

import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.scanner.ScannerImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.tokens.Token;

/** kubectl takes tabs between a key's colon and its value, and our parser does not. */
final class Tabs {
  private static final Pattern AFTER_COLON = Pattern.compile(": *+\t[ \t]*+");

  private Tabs() {}

  /** Turns those tabs into spaces, which moves nothing. Tabs inside a scalar stay. */
  static String spacedAfterKeys(String text, LoadSettings settings) {
    if (text.indexOf('\t') < 0 || !AFTER_COLON.matcher(text).find()) {
      return text;
    }
    var allSpaced = AFTER_COLON.matcher(text).replaceAll(gap -> gap.group().replace('\t', ' '));
    // Only the scanner can tell which colons end a key. It counts code points.
    var result = text.codePoints().toArray();
    var scanner = new ScannerImpl(settings, new StreamReader(settings, allSpaced));
    try {
      while (scanner.hasNext()) {
        var token = scanner.next();
        if (token.getTokenId() == Token.ID.Value) {
          for (int i = token.getEndMark().orElseThrow().getIndex();
              i < result.length && (result[i] == ' ' || result[i] == '\t');
              i++) {
            result[i] = ' ';
          }
        }
      }
    } catch (YamlEngineException | IllegalArgumentException _) {
      // The parser will meet the same error, and explain it.
      return allSpaced;
    }
    return new String(result, 0, result.length);
  }
}
