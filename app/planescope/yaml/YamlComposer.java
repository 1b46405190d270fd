package planescope.yaml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import planescope.model.FieldPath;
import planescope.model.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;

/** Turns the YAML parser's events into nodes, resolving scalars, aliases and merge keys. */
final class YamlComposer {
  private static final String TAG_PREFIX = "tag:yaml.org,2002:";

  private static final FieldPath.Step IN_KEY = new FieldPath.Field("");

  private final NodeBuilder.Child child = this::node;
  private final String text;
  private final int base;
  private final Parser parser;
  private final Escapes escapes;

  /** The parser counts code points; these are the ones that take two chars. */
  private final int[] wideCodePoints;

  private final Map<String, YamlNode> anchors = new HashMap<>();
  private final Set<String> openAnchors = new HashSet<>();
  private NodeBuilder builder = new NodeBuilder();

  /** {@code text} starts at {@code base} in its file. */
  YamlComposer(String text, int base) {
    this.text = text;
    this.base = base;
    this.escapes = new Escapes(text);
    this.wideCodePoints =
        text.codePointCount(0, text.length()) == text.length()
            ? new int[0]
            : wideCodePointsIn(text);
    // The scanner copies its window on each refill, so a small one makes long lines quadratic.
    var settings =
        LoadSettings.builder()
            .setBufferSize(Math.min(text.length() + 2, 1 << 20))
            .setCodePointLimit(Integer.MAX_VALUE)
            .build();
    this.parser =
        new ParserImpl(
            settings,
            new StreamReader(settings, Tabs.spacedAfterKeys(escapes.scannable(), settings)));
  }

  private static int[] wideCodePointsIn(String text) {
    var all = text.codePoints().toArray();
    return IntStream.range(0, all.length)
        .filter(i -> Character.isSupplementaryCodePoint(all[i]))
        .toArray();
  }

  void read(Consumer<YamlDocument> sink) throws YamlException {
    try {
      while (parser.hasNext()) {
        if (parser.next().getEventId() == Event.ID.DocumentStart) {
          anchors.clear();
          builder = new NodeBuilder();
          var root = node();
          if (!root.value().isNull()) {
            sink.accept(builder.document(root));
          }
        }
      }
    } catch (MarkedYamlEngineException e) {
      var explained =
          SyntaxErrors.explain(
              text,
              requireNonNullElse(e.getContext(), ""),
              offset(e.getContextMark()) - base,
              e.getProblem(),
              offset(e.getProblemMark()) - base);
      throw new YamlException(explained.getMessage(), base + explained.offset());
    } catch (ReaderException e) {
      throw new YamlException(
          "The character U+%04X is not allowed in YAML.".formatted(e.getCodePoint()),
          base + text.indexOf(e.getCodePoint()));
    } catch (YamlEngineException | IllegalArgumentException _) {
      throw new YamlException("This is not valid YAML.", base);
    }
  }

  private YamlNode node() throws YamlException {
    var event = (NodeEvent) parser.next();
    var span = new Span(offset(event.getStartMark()), offset(event.getEndMark()));
    if (event instanceof AliasEvent alias) {
      return aliased(alias.getAlias().getValue(), span);
    }
    if (event.getAnchor().isEmpty()) {
      return content(event, span);
    }
    var anchor = event.getAnchor().get().getValue();
    openAnchors.add(anchor);
    var node = content(event, span);
    openAnchors.remove(anchor);
    anchors.put(anchor, node);
    return node;
  }

  private YamlNode content(NodeEvent event, Span span) throws YamlException {
    if (event instanceof ScalarEvent scalar) {
      return scalar(scalar, span);
    }
    return event instanceof SequenceStartEvent start
        ? sequence(start, span.start())
        : mapping((MappingStartEvent) event, span.start());
  }

  private YamlNode aliased(String name, Span span) throws YamlException {
    if (openAnchors.contains(name)) {
      throw new YamlException("This alias refers to an anchor that contains it.", span.start());
    }
    var target = anchors.get(name);
    if (target == null) {
      throw new YamlException(
          "This alias has no anchor before it. Quote text that starts with *.", span.start());
    }
    builder.countAlias(target.value(), span.start());
    return target instanceof YamlNode.Scalar scalar
        ? new YamlNode.Scalar(span, scalar.value(), scalar.text(), false)
        : target;
  }

  private YamlNode scalar(ScalarEvent event, Span span) throws YamlException {
    boolean isEscaped = event.getScalarStyle() == ScalarStyle.DOUBLE_QUOTED;
    int slash = isEscaped ? escapes.escapedSlashIn(span.start() - base, span.end() - base) : -1;
    if (slash >= 0) {
      throw new YamlException(
          "kubectl does not know the escape \\/. Remove the backslash, or use single quotes to keep it.",
          base + slash);
    }
    var written = escapes.restored(event.getValue(), isEscaped);
    var tag = event.getTag().orElse("");
    var value =
        tag.isEmpty() && event.isPlain()
            ? PlainScalars.resolve(written)
            : tagged(tag, written, span);
    if (value.isDouble() && !Double.isFinite(value.doubleValue())) {
      throw new YamlException(
          "JSON has no infinity or NaN. Quote the word to keep it as text.", span.start());
    }
    int end = span.end();
    while (end > span.start() && Character.isWhitespace(text.charAt(end - base - 1))) {
      end--;
    }
    return new YamlNode.Scalar(new Span(span.start(), end), value, written, event.isPlain());
  }

  private static JsonNode tagged(String tag, String written, Span span) throws YamlException {
    var type = tag.startsWith(TAG_PREFIX) ? tag.substring(TAG_PREFIX.length()) : "";
    var resolved = type.isEmpty() ? NullNode.getInstance() : PlainScalars.resolve(written);
    boolean fits =
        switch (type) {
          case "int" -> resolved.isIntegralNumber();
          case "float" -> resolved.isNumber();
          case "bool" -> resolved.isBoolean();
          case "null" -> resolved.isNull();
          case "binary" -> {
            try {
              resolved =
                  Json.string(
                      new String(Base64.getDecoder().decode(written.replaceAll("\\s", "")), UTF_8));
              yield true;
            } catch (IllegalArgumentException _) {
              yield false;
            }
          }
          default -> {
            resolved = Json.string(written);
            yield true;
          }
        };
    if (!fits) {
      throw new YamlException("This value does not fit its tag, !!" + type + ".", span.start());
    }
    return resolved;
  }

  private YamlNode sequence(CollectionStartEvent event, int start) throws YamlException {
    var items = new ArrayList<YamlNode>();
    int end = start;
    while (!parser.checkEvent(Event.ID.SequenceEnd)) {
      items.add(builder.below(new FieldPath.Index(items.size()), start, child));
      end = Math.max(end, items.getLast().span().end());
    }
    return NodeBuilder.sequence(close(event, start, end), items, event.isFlow());
  }

  private YamlNode mapping(CollectionStartEvent event, int start) throws YamlException {
    var entries = new LinkedHashMap<String, YamlNode.Entry>();
    // Without what merge keys bring in. It is a map of its own only once there is one.
    Map<String, YamlNode.Entry> written = null;
    int end = start;
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      if (!(builder.below(IN_KEY, start, child) instanceof YamlNode.Scalar key)
          || key.value().isNull()) {
        throw new YamlException(
            "A key here is empty, a list or a map; it must be text. Is this an unfilled {{ template }}?",
            end);
      }
      var name = key.value().asString();
      var value = builder.below(new FieldPath.Field(name), key.span().start(), child);
      end = Math.max(key.span().end(), value.span().end());
      if (key.plain() && name.equals("<<")) {
        written = written == null ? new HashMap<>(entries) : written;
        merge(value, entries, key.span());
      } else {
        var entry = new YamlNode.Entry(key.span(), value);
        var replaced = entries.put(name, entry);
        var earlier = written == null ? replaced : written.put(name, entry);
        if (earlier != null) {
          builder.duplicate(name, earlier, entry);
        }
      }
    }
    return NodeBuilder.mapping(close(event, start, end), entries, event.isFlow());
  }

  /** As in kubectl, and unlike the YAML specification, a merge overrides the keys before it. */
  private static void merge(YamlNode source, Map<String, YamlNode.Entry> into, Span key)
      throws YamlException {
    for (var merged :
        source instanceof YamlNode.Sequence list ? list.items().reversed() : List.of(source)) {
      if (!(merged instanceof YamlNode.Mapping map)) {
        throw new YamlException("The merge key << needs a map or a list of maps.", key.start());
      }
      into.putAll(map.entries());
    }
  }

  private Span close(CollectionStartEvent opening, int start, int lastChildEnd) {
    var closing = parser.next();
    return new Span(start, opening.isFlow() ? offset(closing.getEndMark()) : lastChildEnd);
  }

  private int offset(Optional<Mark> mark) {
    int index = mark.isPresent() ? mark.get().getIndex() : 0;
    int found = Arrays.binarySearch(wideCodePoints, index);
    return base + Math.min(text.length(), index + (found >= 0 ? found : -found - 1));
  }
}
