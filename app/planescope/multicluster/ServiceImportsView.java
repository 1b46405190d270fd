package planescope.multicluster;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import planescope.model.Health;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.table.KindView;
import tools.jackson.databind.JsonNode;

/** The table of ServiceImports, with what the server's columns leave out. */
public final class ServiceImportsView implements KindView {
  @Override
  public String id() {
    return "service-imports";
  }

  @Override
  public String title() {
    return "Service imports";
  }

  @Override
  public KindId kind() {
    return new KindId("multicluster.x-k8s.io", "serviceimports");
  }

  @Override
  public String healthColumn() {
    return "Ready";
  }

  @Override
  public Optional<Health> health(Resource object) {
    return Health.ofReady(object);
  }

  @Override
  public List<Extra> extras() {
    return List.of(
        new Extra("Ports", object -> join(object, "spec", "ports", ServiceImportsView::port)),
        new Extra(
            "Clusters",
            object ->
                join(object, "status", "clusters", cluster -> Json.text(cluster, "cluster"))));
  }

  private static String port(JsonNode port) {
    var protocol = Json.text(port, "protocol");
    return Json.text(port, "port") + (protocol.isEmpty() ? "" : "/" + protocol);
  }

  /** The v1alpha2 proposal has the same lists at the root. */
  private static String join(
      Resource object, String part, String list, Function<JsonNode, String> text) {
    var holder = object.json().has(list) ? object.json() : object.json().path(part);
    return Json.items(holder, list).stream().map(text).collect(joining(", "));
  }
}
