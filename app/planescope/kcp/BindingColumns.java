package planescope.kcp;

import java.util.List;
import planescope.model.KindId;
import planescope.table.KindColumns;

/** The table of APIBindings. Their Ready condition stays True over an invalid or pending claim. */
public final class BindingColumns implements KindColumns {
  @Override
  public String id() {
    return "bindings";
  }

  @Override
  public String title() {
    return "APIBindings";
  }

  @Override
  public boolean isListed() {
    return false;
  }

  @Override
  public KindId kind() {
    return Kcp.BINDINGS;
  }

  @Override
  public String healthColumn() {
    return "State";
  }

  @Override
  public List<Extra> extras() {
    return List.of(new Extra("Export", object -> new Binding(object).exportName()));
  }
}
