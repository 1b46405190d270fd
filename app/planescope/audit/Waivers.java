package planescope.audit;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import planescope.model.ObjectName;
import planescope.plane.tree.Coverage;
import planescope.support.Words;

/** Moves what waivers accept out of a report's findings, and adds findings about the waivers. */
public final class Waivers {
  private record InForce(Waiver waiver, Predicate<Waiver.Target> covers) {}

  private final Report report;
  private final List<InForce> inForce;
  private final Set<Waiver> used = new HashSet<>();

  private Waivers(Report report, List<Waiver> waivers) {
    this.report = report;
    this.inForce = waivers.stream().map(waiver -> new InForce(waiver, waiver.matcher())).toList();
  }

  /** Expiry goes by today's date, for an old snapshot too. */
  public static Report apply(List<Waiver> waivers, Report report) {
    return apply(waivers, report, LocalDate.now(ZoneOffset.UTC));
  }

  static Report apply(List<Waiver> waivers, Report report, LocalDate today) {
    if (waivers.isEmpty()) {
      return report;
    }
    // A snapshot's planes go by its file's name, and a waiver by the context that it was taken of.
    var byExpiry =
        waivers.stream()
            .map(
                waiver ->
                    report
                        .takenOf()
                        .map(context -> waiver.moved(context, report.top().root()))
                        .orElse(waiver))
            .distinct()
            .collect(Collectors.partitioningBy(waiver -> waiver.expires().isBefore(today)));
    return new Waivers(report, requireNonNull(byExpiry.get(false)))
        .apply(requireNonNull(byExpiry.get(true)));
  }

  private Report apply(List<Waiver> expired) {
    var findings = new ArrayList<Finding>();
    var unread = new ArrayList<Coverage.Unread>();
    var waived = new ArrayList<Waived>();
    for (var finding : report.findings()) {
      covering(Waiver.Target.of(finding))
          .ifPresentOrElse(
              waiver -> waived.add(new Waived.OfFinding(finding, waiver)),
              () -> findings.add(finding));
    }
    for (var part : report.coverage().unread()) {
      covering(Waiver.Target.of(part))
          .ifPresentOrElse(
              waiver -> waived.add(new Waived.OfUnread(part, waiver)), () -> unread.add(part));
    }
    for (var waiver : expired) {
      findings.add(
          about(waiver, WaiverRules.EXPIRED, "The waiver expired on " + waiver.expires() + "."));
    }
    for (var each : inForce) {
      if (!used.contains(each.waiver()) && wasLookedFor(each.waiver())) {
        findings.add(about(each.waiver(), WaiverRules.UNUSED, "The waiver matches nothing."));
      }
    }
    findings.removeIf(finding -> !report.scope().rules().contains(finding.rule()));
    return report.waiving(Finding.sorted(findings), unread, waived);
  }

  /** Every waiver that matches counts as used, and the one that lasts longest is named. */
  private Optional<Waiver> covering(Waiver.Target target) {
    var matching =
        inForce.stream().filter(each -> each.covers().test(target)).map(InForce::waiver).toList();
    used.addAll(matching);
    return matching.stream().max(Comparator.comparing(Waiver::expires));
  }

  /**
   * One file serves narrow audits too, and they can't tell that a waiver for the rest is unused.
   */
  private boolean wasLookedFor(Waiver waiver) {
    var scope = report.scope();
    boolean isForUnread = waiver.rule().equals(Waiver.UNREAD);
    var top = report.top().toString();
    boolean isBelowTop =
        report.top().steps().isEmpty()
            || waiver.plane().equals(top)
            || waiver.plane().startsWith(top + "/");
    boolean isInUnreadPlane =
        !isForUnread
            && report.coverage().unread().stream()
                .filter(Coverage.Unread::isWholePlane)
                .anyMatch(part -> (waiver.plane() + "/").startsWith(part.plane() + "/"));
    return report.coverage().isDone()
        && (isForUnread ? scope.rulesForObjects().equals(Rules.ALL) : scope.has(waiver.rule()))
        && scope.covers(waiver.namespace())
        && isBelowTop
        && !isInUnreadPlane;
  }

  private Finding about(Waiver waiver, Rule rule, String message) {
    return new Finding(
        rule,
        report.top(),
        "",
        "Waiver",
        "",
        new ObjectName("", waiver.describeScope()),
        Words.oneLine(
            message
                + " Its owner is "
                + waiver.owner()
                + ", and its reason is: "
                + waiver.reason()),
        Optional.empty());
  }
}
