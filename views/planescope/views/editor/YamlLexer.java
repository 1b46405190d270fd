package planescope.views.editor;

import java.util.ArrayList;
import java.util.List;
import planescope.yaml.LineShape;
import planescope.yaml.PlainScalars;

/** Colours YAML line by line. It never fails, so half-typed text is coloured too. */
final class YamlLexer {
  /** A stretch of one line, and its style class. */
  record Token(int start, int end, String style) {}

  /** While inside block text: the indentation of the key that owns it. Otherwise -1. */
  private int blockOwner = -1;

  private char openQuote;
  private int flowDepth;

  /** Lines must be given in order. */
  List<Token> next(String line) {
    var tokens = new ArrayList<Token>();
    var shape = LineShape.of(line);
    if (shape.continuesBlockText(blockOwner)) {
      return List.of(new Token(0, line.length(), "string"));
    } else if (openQuote != 0 && !shape.hasKey()) {
      values(line, quoted(line, 0, 0, tokens), tokens);
      return tokens;
    }
    // A quote that was left open ends at the next key, not at the end of the text.
    openQuote = 0;
    blockOwner = shape.blockTextOwner();
    tokens.add(new Token(shape.indent(), shape.content(), "punctuation"));
    if (shape.hasKey()) {
      tokens.add(new Token(shape.content(), shape.keyEnd(), "key"));
      tokens.add(new Token(shape.rest() - 1, shape.rest(), "punctuation"));
    }
    values(line, shape.rest(), tokens);
    return tokens;
  }

  private void values(String line, int from, List<Token> tokens) {
    for (int at = from; at < line.length(); ) {
      char c = line.charAt(at);
      int end = at + 1;
      if (c == '#') {
        end = line.length();
        tokens.add(new Token(at, end, "comment"));
      } else if (c == '"' || c == '\'') {
        openQuote = c;
        end = quoted(line, at, at + 1, tokens);
      } else if ("[{".indexOf(c) >= 0 || (flowDepth > 0 && "]},:".indexOf(c) >= 0)) {
        flowDepth += "[{".indexOf(c) >= 0 ? 1 : "]}".indexOf(c) >= 0 ? -1 : 0;
        tokens.add(new Token(at, end, "punctuation"));
      } else if (((c == '|' || c == '>') && blockOwner >= 0)
          || (at == 0 && line.startsWith("---"))) {
        end = wordEnd(line, at, true);
        tokens.add(new Token(at, end, "punctuation"));
      } else if (c != ' ') {
        boolean property = "&*!".indexOf(c) >= 0;
        end = wordEnd(line, at, property);
        var style =
            flowDepth > 0 && line.startsWith(":", end)
                ? "key"
                : PlainScalars.resolve(line.substring(at, end).strip()).isString()
                    ? "string"
                    : "literal";
        tokens.add(new Token(at, end, property ? "anchor" : style));
      }
      at = end;
    }
  }

  private int wordEnd(String line, int start, boolean stopAtSpace) {
    int end = start + 1;
    while (end < line.length()) {
      char c = line.charAt(end);
      boolean endsInFlow = flowDepth > 0 && (",]}".indexOf(c) >= 0 || line.startsWith(": ", end));
      if (endsInFlow || (c == ' ' && (stopAtSpace || line.startsWith("#", end + 1)))) {
        break;
      }
      end++;
    }
    return end;
  }

  private int quoted(String line, int start, int contentStart, List<Token> tokens) {
    int end = contentStart;
    while (end < line.length() && openQuote != 0) {
      char c = line.charAt(end++);
      if (c == '\\' && openQuote == '"') {
        end = Math.min(end + 1, line.length());
      } else if (c == openQuote) {
        openQuote = 0;
      }
    }
    tokens.add(new Token(start, end, line.startsWith(":", end) ? "key" : "string"));
    return end;
  }
}
