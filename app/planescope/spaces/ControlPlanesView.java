package planescope.spaces;

import java.util.List;
import java.util.Optional;
import planescope.model.Health;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.table.KindView;

/** The table of ControlPlanes. None of the server's columns shows the state that was asked for. */
public final class ControlPlanesView implements KindView {
  @Override
  public String id() {
    return "control-planes";
  }

  @Override
  public String title() {
    return "Control planes";
  }

  @Override
  public KindId kind() {
    return ControlPlaneFinder.KIND;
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
        new Extra("Desired state", object -> object.text("spec", "crossplane", "state")),
        new Extra(
            "Channel", object -> object.text("spec", "crossplane", "autoUpgrade", "channel")));
  }
}
