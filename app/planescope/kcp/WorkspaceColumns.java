package planescope.kcp;

import java.util.List;
import planescope.model.KindId;
import planescope.table.KindColumns;

/** The table of a plane's Workspaces. */
public final class WorkspaceColumns implements KindColumns {
  @Override
  public String id() {
    return "workspaces";
  }

  @Override
  public String title() {
    return "Workspaces";
  }

  @Override
  public String icon() {
    return "layers";
  }

  @Override
  public KindId kind() {
    return Kcp.WORKSPACES;
  }

  @Override
  public String healthColumn() {
    return "Phase";
  }

  @Override
  public List<Extra> extras() {
    return List.of(
        new Extra("Mount", object -> Mount.of(object).map(Mount::describe).orElse("")),
        new Extra("Shard", object -> Shard.nameFor(object, List::of)));
  }
}
