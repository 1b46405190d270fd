package planescope.table;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import planescope.health.Relative;
import planescope.model.ApiVersion;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.Resource;
import planescope.panel.Events;

/** The table of Events: the newest first, each with a link to its object. */
public final class EventColumns implements KindColumns {
  private static final String LAST_SEEN = "Last Seen";

  @Override
  public String id() {
    return "events";
  }

  @Override
  public String title() {
    return "Events";
  }

  @Override
  public String icon() {
    return "bell";
  }

  @Override
  public KindId kind() {
    return KindId.EVENTS;
  }

  @Override
  public String healthColumn() {
    return "Type";
  }

  @Override
  public List<Extra> extras() {
    return List.of(
        new Extra(LAST_SEEN, _ -> ""),
        new Extra("Reason", event -> event.text("reason")),
        new Extra(
            "Object",
            event ->
                event.text("involvedObject", "kind") + " " + event.text("involvedObject", "name")),
        new Extra("Message", event -> event.text("message")),
        new Extra(
            "Count",
            event ->
                event.json().has("series") ? event.text("series", "count") : event.text("count")));
  }

  @Override
  public List<Heading> arrange(List<Heading> usual) {
    var first =
        List.of(
            LAST_SEEN,
            "Type",
            "Reason",
            "Plane",
            "Workspace",
            "Namespace",
            "Object",
            "Count",
            "Message");
    var arranged = new ArrayList<Heading>();
    for (var heading : usual) {
      var type =
          switch (heading.name()) {
            case LAST_SEEN -> Heading.Type.AGE;
            case "Object" -> Heading.Type.LINK;
            case "Count" -> Heading.Type.NUMBER;
            case "Age" -> Heading.Type.ELAPSED;
            default -> heading.type();
          };
      arranged.add(
          new Heading(
              heading.name(),
              type,
              heading.description(),
              heading.wide() || List.of("Name", "Age", "Count").contains(heading.name())));
    }
    arranged.sort(
        Comparator.comparingInt(
            heading ->
                first.contains(heading.name()) ? first.indexOf(heading.name()) : first.size()));
    return arranged;
  }

  @Override
  public String sortColumn() {
    return LAST_SEEN;
  }

  @Override
  public Optional<Instant> timeOf(Resource event) {
    return Events.lastSeen(event);
  }

  @Override
  public Optional<Relative> linkOf(Resource event) {
    var about = event.json().path("involvedObject");
    return Json.text(about, "name").isEmpty() || Json.text(about, "kind").isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Relative(
                ApiVersion.parse(Json.text(about, "apiVersion")).group(),
                Json.text(about, "kind"),
                new ObjectName(Json.text(about, "namespace"), Json.text(about, "name"))));
  }

  @Override
  public String attentionSwitch() {
    return "Warnings only";
  }
}
