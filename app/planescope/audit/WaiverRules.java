package planescope.audit;

import java.util.List;
import java.util.stream.Stream;
import planescope.model.Problem;

/** The findings about waivers themselves. They read no object. */
final class WaiverRules {
  static final Rule EXPIRED =
      rule(
          "waiver-expired",
          "A waiver past its last day accepts nothing, so what it covered counts again.",
          "Fix what the waiver covered and remove the waiver, or ask its owner to extend it.");

  static final Rule UNUSED =
      rule(
          "waiver-unused",
          "A waiver that matches nothing today would hide a new fault later.",
          "Remove the waiver, or correct its globs.");

  static final List<Rule> ALL = List.of(EXPIRED, UNUSED);

  private WaiverRules() {}

  private static Rule rule(String id, String why, String remedy) {
    return new Rule(
        id, Problem.Severity.WARNING, why, remedy, _ -> false, (_, _) -> Stream.empty());
  }
}
