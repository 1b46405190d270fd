package planescope.audit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.stream.IntStream;
import planescope.edit.TextEdit;
import planescope.edit.TextPatch;
import planescope.model.FieldPath;
import planescope.model.Json;
import planescope.support.Spelling;
import planescope.support.Words;
import planescope.yaml.Lines;
import planescope.yaml.Span;
import planescope.yaml.TextFiles;
import planescope.yaml.YamlDocument;
import planescope.yaml.YamlException;
import planescope.yaml.YamlReader;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads a waivers file, and adds to one. docs/audit.md describes the format. */
public final class WaiverFile {
  private static final int VERSION = 1;
  private static final int MAX_WAIVERS = 10_000;
  private static final List<String> KEYS =
      List.of("rule", "plane", "kind", "namespace", "name", "reason", "owner", "expires");

  private final Path file;
  private final String text;
  private final YamlDocument document;

  private WaiverFile(Path file, String text) {
    this.file = file;
    this.text = text;
    try {
      var documents = YamlReader.read(text);
      if (documents.size() != 1) {
        throw new AuditInputException(
            file + ": A waivers file is one YAML document, which starts with \"version: 1\".");
      }
      this.document = documents.getFirst();
    } catch (YamlException e) {
      throw new AuditInputException(file + ", " + e.describeIn(text));
    }
  }

  public static List<Waiver> read(Path file) {
    try {
      return new WaiverFile(file, TextFiles.read(file)).waivers();
    } catch (IOException e) {
      throw new AuditInputException(file + " can't be read: " + Words.reason(e) + ".");
    }
  }

  /** Makes the file if there is none. The comments and the layout of an existing one stay. */
  public static void add(Path file, Waiver waiver) {
    var entry =
        Json.object()
            .put("rule", waiver.rule())
            .put("plane", waiver.plane())
            .put("kind", waiver.kind())
            .put("namespace", waiver.namespace())
            .put("name", waiver.name())
            .put("reason", waiver.reason())
            .put("owner", waiver.owner())
            .put("expires", waiver.expires().toString());
    entry.removeIf(value -> Json.text(value).isEmpty());
    try {
      if (!Files.exists(file)) {
        var whole = Json.object().put("version", VERSION);
        whole.putArray("waivers").add(entry);
        Files.writeString(file, YamlWriter.write(whole), StandardOpenOption.CREATE_NEW);
        return;
      }
      var text = TextFiles.read(file);
      var longer = new WaiverFile(file, text.replace("\r\n", "\n")).textWith(entry);
      TextFiles.rewrite(file, text.contains("\r\n") ? longer.replace("\n", "\r\n") : longer);
    } catch (IOException e) {
      throw new AuditInputException(file + " can't be written: " + Words.reason(e) + ".");
    }
  }

  private String textWith(JsonNode entry) {
    var _ = waivers();
    var target = (ObjectNode) document.value().deepCopy();
    var entries = Json.array().addAll(Json.items(target, "waivers")).add(entry);
    var edits =
        TextPatch.toward(target.set("waivers", entries), document, text)
            .orElseThrow(
                () ->
                    new AuditInputException(
                        file
                            + " is laid out in a way that Planescope can't add to. Add the waiver by hand."));
    return TextEdit.applyAll(text, edits);
  }

  private List<Waiver> waivers() {
    var root = document.value();
    var version = FieldPath.ROOT.field("version");
    var list = FieldPath.ROOT.field("waivers");
    if (!document.conflicts().isEmpty()) {
      var duplicate = document.conflicts().getFirst();
      throw refusal(duplicate.key(), duplicate.problem().message());
    } else if (!root.has("version")) {
      throw refusal(version, "A waivers file starts with \"version: 1\".");
    } else if (!Json.text(root, "version").equals(Integer.toString(VERSION))) {
      throw refusal(
          version,
          "The file has version "
              + Json.brief(root.path("version"))
              + ", and this Planescope reads version "
              + VERSION
              + ".");
    }
    refuseOtherKeys(FieldPath.ROOT, root, List.of("version", "waivers"));
    if (root.hasNonNull("waivers") && !root.path("waivers").isArray()) {
      throw refusal(list, "\"waivers\" must be a list.");
    }
    var entries = Json.items(root, "waivers");
    if (entries.size() > MAX_WAIVERS) {
      throw refusal(
          list, "The file has more than the limit of " + Words.count(MAX_WAIVERS, "waiver") + ".");
    }
    return IntStream.range(0, entries.size())
        .mapToObj(i -> waiver(list.index(i), entries.get(i)))
        .toList();
  }

  private Waiver waiver(FieldPath at, JsonNode entry) {
    if (!entry.isObject()) {
      throw refusal(at, "A waiver must be a map with a rule, a reason, an owner and an expiry.");
    }
    // A misspelt glob would otherwise widen the waiver to everything.
    refuseOtherKeys(at, entry, KEYS);
    for (var key : KEYS) {
      if (entry.has(key)
          && (!(entry.path(key).isString() || entry.path(key).isIntegralNumber())
              || Json.text(entry, key).isBlank())) {
        throw refusal(at.field(key), "\"" + key + "\" must be text that is not empty.");
      }
    }
    for (var key : List.of("rule", "reason", "owner", "expires")) {
      if (!entry.has(key)) {
        throw refusal(at, "The waiver lacks \"" + key + "\".");
      }
    }
    var rule = Json.text(entry, "rule");
    if (!rule.equals(Waiver.UNREAD) && !Rules.ids().contains(rule)) {
      throw refusal(at.field("rule"), Rules.unknown(rule));
    }
    if (WaiverRules.ALL.stream().anyMatch(own -> own.id().equals(rule))) {
      throw refusal(
          at.field("rule"), rule + " can't be waived. Use --skip-rule to turn the rule off.");
    }
    try {
      return new Waiver(
          rule,
          Json.text(entry, "plane"),
          Json.text(entry, "kind"),
          Json.text(entry, "namespace"),
          Json.text(entry, "name"),
          Json.text(entry, "reason").strip(),
          Json.text(entry, "owner").strip(),
          LocalDate.parse(Json.text(entry, "expires")));
    } catch (DateTimeParseException _) {
      throw refusal(at.field("expires"), "\"expires\" must be a date such as 2031-03-31.");
    }
  }

  private void refuseOtherKeys(FieldPath at, JsonNode map, List<String> known) {
    for (var key : map.propertyNames()) {
      if (!known.contains(key)) {
        throw refusal(
            at.field(key),
            "\""
                + key
                + "\" is not a known key. "
                + Spelling.closest(key, known)
                    .map(near -> "Did you mean " + near + "?")
                    .orElse("The keys are " + String.join(", ", known) + "."));
      }
    }
  }

  private AuditInputException refusal(FieldPath at, String why) {
    return refusal(document.locate(at).mark(), why);
  }

  private AuditInputException refusal(Span at, String why) {
    return new AuditInputException(
        file + ", line " + new Lines(text).at(at.start()).line() + ": " + why);
  }
}
