package planescope.plane.live;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.plane.PlaneException;
import planescope.plane.live.net.Response;
import planescope.plane.query.Column;
import planescope.plane.query.Item;
import planescope.plane.query.ItemSink;
import planescope.plane.query.ListPage;
import planescope.plane.query.Query;
import planescope.plane.query.WatchEvent;
import planescope.support.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** Reads successful replies as they stream in. */
final class Replies {
  private Replies() {}

  /** managedFields are often half of an object. Health needs only their times. */
  private static JsonNode entry(JsonParser parser, Query query) {
    return switch (query.form()) {
      case OBJECTS, METADATA_WITH_MANAGERS -> Json.read(parser);
      case TABLE_WITH_OBJECTS, OBJECTS_FOR_ROWS ->
          Json.readWithout(parser, "managedFields", "fieldsV1");
      case TABLE, METADATA -> Json.readWithout(parser, "metadata", "managedFields");
    };
  }

  static JsonNode whole(Response response) {
    return parsing(
        response,
        parser -> {
          startObject(parser);
          var reply = Json.read(parser);
          parser.nextToken();
          return reply;
        });
  }

  static ListPage.End list(Response response, Query query, ItemSink sink) {
    return parsing(
        response,
        parser -> {
          startObject(parser);
          var metadata = readList(parser, query, sink);
          parser.nextToken();
          var token = Json.text(metadata, "continue");
          return new ListPage.End(
              Json.text(metadata, "resourceVersion"),
              token.isEmpty() ? Optional.empty() : Optional.of(new ListPage.Next(token)));
        });
  }

  /** Returns the list's own metadata. */
  private static JsonNode readList(JsonParser parser, Query query, ItemSink sink) {
    JsonNode metadata = Json.object();
    boolean isList = false;
    for (var name = parser.nextName(); name != null; name = parser.nextName()) {
      boolean hasEntries = parser.nextToken() == JsonToken.START_ARRAY;
      isList |= name.equals("rows") || name.equals("items");
      switch (name) {
        case "metadata" -> metadata = Json.read(parser);
        case "columnDefinitions" -> sink.columns(columns(Json.read(parser)));
        case "rows", "items" -> {
          if (name.equals("items") && query.form().isTable()) {
            sink.columns(List.of(Column.NAME, Column.AGE));
          }
          while (hasEntries && parser.nextToken() != JsonToken.END_ARRAY) {
            var entry = entry(parser, query);
            sink.item(name.equals("rows") ? row(entry) : plain(entry, query));
          }
        }
        default -> parser.skipChildren();
      }
    }
    if (!isList) {
      throw new PlaneException(
          PlaneException.Reason.UNAVAILABLE, "The server's reply is not a list.");
    }
    return metadata;
  }

  static void watch(Response response, Query query, Consumer<WatchEvent> listener) {
    listener.accept(new WatchEvent.Opened());
    parsing(
        response,
        parser -> {
          while (parser.nextToken() != null) {
            var event = entry(parser, query);
            var object = event.path("object");
            if (query.form().isTable() && !object.path("columnDefinitions").isEmpty()) {
              listener.accept(new WatchEvent.Columns(columns(object.path("columnDefinitions"))));
            }
            switch (Json.text(event, "type")) {
              case "ADDED", "MODIFIED" ->
                  items(object, query)
                      .forEach(item -> listener.accept(new WatchEvent.Changed(item)));
              case "DELETED" ->
                  items(object, query)
                      .forEach(item -> listener.accept(new WatchEvent.Removed(item)));
              case "BOOKMARK" ->
                  listener.accept(
                      new WatchEvent.Bookmark(Json.text(object, "metadata", "resourceVersion")));
              case "ERROR" ->
                  throw object.path("code").asInt(0) == 410
                      ? new PlaneException(
                          PlaneException.Reason.EXPIRED,
                          "The watch has expired, so the list is read again.")
                      : Statuses.of(
                          object.path("code").asInt(0),
                          object,
                          Duration.ofSeconds(
                              Json.at(object, "details", "retryAfterSeconds").asInt(0)));
              default ->
                  throw new PlaneException(
                      PlaneException.Reason.UNSUPPORTED, "The server does not watch this kind.");
            }
          }
          return parser;
        });
  }

  private static List<Item> items(JsonNode object, Query query) {
    return query.form().isTable() && object.has("rows") && Json.text(object, "kind").equals("Table")
        ? Json.items(object, "rows").stream().map(Replies::row).toList()
        : List.of(plain(object, query));
  }

  private static List<Column> columns(JsonNode definitions) {
    return Json.items(definitions).stream()
        .map(
            column ->
                new Column(
                    Json.text(column, "name"),
                    Json.text(column, "type"),
                    Json.text(column, "description"),
                    column.path("priority").asInt(0) > 0))
        .toList();
  }

  private static Item row(JsonNode row) {
    var cells = new ArrayList<String>();
    for (var cell : row.path("cells").values()) {
      cells.add(Item.cellText(cell));
    }
    return new Item(new Resource(row.path("object")), cells);
  }

  /** The items of a built-in list have no kind of their own. */
  private static Item plain(JsonNode item, Query query) {
    var typed =
        Json.object().put("apiVersion", query.type().apiVersion()).put("kind", query.type().kind());
    item.properties().forEach(field -> typed.putIfAbsent(field.getKey(), field.getValue()));
    var object = new Resource(typed);
    return new Item(object, query.form().isTable() ? List.of(object.name(), "") : List.of());
  }

  private static void startObject(JsonParser parser) {
    if (parser.nextToken() != JsonToken.START_OBJECT) {
      throw unreadable("it is not a JSON object");
    }
  }

  private static <T> T parsing(Response response, Function<JsonParser, T> reader) {
    try (var parser = Json.parser(response.body())) {
      return reader.apply(parser);
    } catch (JacksonException e) {
      if (Thread.currentThread().isInterrupted()) {
        throw PlaneException.cancelled();
      }
      // The parser's own message may quote the reply.
      throw e.getCause() instanceof IOException broken
          ? new PlaneException(
              PlaneException.Reason.NO_ANSWER,
              "The connection was lost: " + Words.reason(broken) + ".")
          : unreadable("it is truncated or is not JSON; a proxy may have intercepted the request");
    }
  }

  private static PlaneException unreadable(String why) {
    return new PlaneException(
        PlaneException.Reason.NO_ANSWER, "The server's reply can't be read: " + why + ".");
  }
}
