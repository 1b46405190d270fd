package planescope.yaml;

import java.io.Writer;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import planescope.model.Json;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.io.IOContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLGenerator;
import tools.jackson.dataformat.yaml.YAMLMapper;
import tools.jackson.dataformat.yaml.YAMLWriteFeature;

/** Writes values as YAML that kubectl reads back the same. Lines are never folded. */
public final class YamlWriter {
  private static final YAMLMapper MAPPER =
      YAMLMapper.builder(new KubectlFactory())
          .disable(YAMLWriteFeature.WRITE_DOC_START_MARKER, YAMLWriteFeature.SPLIT_LINES)
          .build();

  /** Invisible characters, and those that YAML 1.1 or the editor would take for a line break. */
  private static final Pattern NEEDS_ESCAPE =
      Pattern.compile("[\\x00-\\x09\\x0B-\\x1F\\x7F-\\xA0\\u2028\\u2029\\uFEFF\\uFFFE\\uFFFF]");

  /** Text to kubectl, but dates, base-60 numbers or merge keys to other tools. */
  private static final Pattern AMBIGUOUS =
      Pattern.compile("\\d{4}-\\d\\d?-\\d\\d?([Tt ].*)?|[-+]?\\d[\\d_]*:[\\d:._]+|<<|=");

  private static final Pattern UNFIT_FOR_BLOCK = Pattern.compile("\\A\\s|\\n\\n\\z| \\n| \\z");

  private YamlWriter() {}

  public static String write(JsonNode value) {
    if (!value.isContainer()) {
      // As a document of its own, a scalar could get a --- before it.
      return write(Json.array().add(value)).substring("- ".length());
    }
    // The emitter leaves these raw, which kubectl would misread or refuse. They only occur inside
    // quotes.
    return MAPPER
        .writeValueAsString(value)
        .replace("\u2028", "\\u2028")
        .replace("\u2029", "\\u2029")
        .replace("\u007F", "\\x7F")
        .replace("\uFEFF", "\\uFEFF");
  }

  /** A scalar on one line, fit to replace another in the middle of a document. */
  public static String inline(JsonNode scalar) {
    var written = write(scalar).stripTrailing();
    return written.contains("\n") || written.chars().anyMatch(c -> ",[]{}".indexOf(c) >= 0)
        ? scalar.toString()
        : written;
  }

  private static ScalarStyle styleOf(String text, boolean isKey) {
    if (NEEDS_ESCAPE.matcher(text).find()) {
      return ScalarStyle.DOUBLE_QUOTED;
    } else if (text.contains("\n")) {
      return isKey || UNFIT_FOR_BLOCK.matcher(text).find()
          ? ScalarStyle.DOUBLE_QUOTED
          : ScalarStyle.LITERAL;
    }
    return PlainScalars.resolve(text).isString() && !AMBIGUOUS.matcher(text).matches()
        ? ScalarStyle.PLAIN
        : ScalarStyle.DOUBLE_QUOTED;
  }

  /** Jackson's quoting hook has no say over multi-line text, so the style is chosen below it. */
  private static final class KubectlFactory extends YAMLFactory {
    @Override
    protected YAMLGenerator _createGenerator(ObjectWriteContext context, IOContext io, Writer out) {
      return new YAMLGenerator(
          context,
          io,
          context.getStreamWriteFeatures(_streamWriteFeatures),
          context.getFormatWriteFeatures(_formatWriteFeatures),
          _quotingChecker,
          out,
          _version,
          _dumpSettings) {
        private boolean inKey;

        @Override
        public JsonGenerator writeName(String name) {
          inKey = true;
          super.writeName(name);
          inKey = false;
          return this;
        }

        @Override
        protected void _writeScalar(String value, String type, ScalarStyle style) {
          super._writeScalar(value, type, type.equals("string") ? styleOf(value, inKey) : style);
        }
      };
    }
  }
}
