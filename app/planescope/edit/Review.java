package planescope.edit;

import java.util.List;
import java.util.Optional;
import planescope.model.HiddenValue;
import planescope.model.Problem;
import planescope.model.Resource;
import planescope.plane.Plane;
import planescope.plane.PlaneWriter;
import planescope.plane.Route;
import planescope.plane.Write;

/** A write that has passed its checks and awaits the user. Only the write path can make one. */
public final class Review implements Outcome {
  /** Why an earlier review of the same edit was not sent. */
  public record Repeat(String why, boolean mayBeAnotherServer) {}

  private final Edit edit;
  private final Proposal proposal;
  private final PlaneWriter writer;
  private final Optional<Resource> result;
  private final List<Problem> warnings;
  private final List<HiddenValue> hidden;
  private final List<Forecast> forecasts;
  private final Optional<Repeat> repeat;

  Review(
      Edit edit,
      Proposal proposal,
      PlaneWriter writer,
      Optional<Resource> result,
      List<Problem> warnings,
      List<HiddenValue> hidden,
      List<Forecast> forecasts,
      Optional<Repeat> repeat) {
    this.forecasts = List.copyOf(forecasts);
    this.edit = edit;
    this.proposal = proposal;
    this.writer = writer;
    this.result = result;
    this.warnings = List.copyOf(warnings);
    this.hidden = List.copyOf(hidden);
    this.repeat = repeat;
  }

  Review repeated(Repeat reason) {
    return new Review(
        edit, proposal, writer, result, warnings, hidden, forecasts, Optional.of(reason));
  }

  public Edit edit() {
    return edit;
  }

  /** The one that sent the dry run. It refuses to send by another route. */
  PlaneWriter writer() {
    return writer;
  }

  Route route() {
    return writer.route();
  }

  public Proposal proposal() {
    return proposal;
  }

  public Plane plane() {
    return proposal.catalog().plane();
  }

  public Write write() {
    return proposal.write();
  }

  /** The object as the server's dry run would store it; empty for a delete. */
  public Optional<Resource> result() {
    return result;
  }

  /** The checks' and the server's, each with its field where one is named. */
  public List<Problem> warnings() {
    return warnings;
  }

  /** What the stored object holds that its version does not show. */
  public List<HiddenValue> hidden() {
    return hidden;
  }

  /** Whether the write keeps this value, in its new field. */
  public boolean carries(HiddenValue value) {
    return result.isPresent() && CarryOver.isCarried(value, proposal);
  }

  /** What the write will do to other objects. */
  public List<Forecast> forecasts() {
    return forecasts;
  }

  public Optional<Repeat> repeat() {
    return repeat;
  }
}
