package planescope.audit;

import com.google.re2j.Pattern;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import planescope.plane.tree.Coverage;

/**
 * Accepts findings, or parts that can't be read, until the end of a day in UTC. Plane, kind,
 * namespace and name are globs, and an empty one matches everything.
 */
public record Waiver(
    String rule,
    String plane,
    String kind,
    String namespace,
    String name,
    String reason,
    String owner,
    LocalDate expires) {
  public static final String UNREAD = "unread";

  /** What a waiver is matched against. A kind has several names. */
  public record Target(
      String rule, String plane, List<String> kinds, String namespace, String name) {
    static Target of(Finding finding) {
      return new Target(
          finding.rule().id(),
          finding.plane().toString(),
          List.of(finding.kind(), finding.resource()),
          finding.name().namespace(),
          finding.name().name());
    }

    static Target of(Coverage.Unread part) {
      return new Target(
          UNREAD, part.plane().toString(), List.of(part.what(), part.kind()), part.namespace(), "");
    }
  }

  /** Compiles the globs once, for a report with many findings. */
  Predicate<Target> matcher() {
    var planes = glob(plane);
    var kinds = glob(kind.toLowerCase(Locale.ROOT));
    var namespaces = glob(namespace);
    var names = glob(name);
    return target ->
        rule.equals(target.rule())
            && names.test(target.name())
            && namespaces.test(target.namespace())
            && planes.test(target.plane())
            && target.kinds().stream().anyMatch(each -> kinds.test(each.toLowerCase(Locale.ROOT)));
  }

  /** RE2 takes linear time, however many stars there are. */
  static Predicate<String> glob(String glob) {
    if (glob.isEmpty()) {
      return _ -> true;
    }
    if (isLiteral(glob)) {
      return glob::equals;
    }
    return Pattern.compile(
            Pattern.quote(glob).replace("\\*", ".*").replace("\\?", "."), Pattern.DOTALL)
        ::matches;
  }

  Waiver moved(String fromPlane, String toPlane) {
    return (plane + "/").startsWith(fromPlane + "/")
        ? new Waiver(
            rule,
            toPlane + plane.substring(fromPlane.length()),
            kind,
            namespace,
            name,
            reason,
            owner,
            expires)
        : this;
  }

  static boolean isLiteral(String glob) {
    return !glob.contains("*") && !glob.contains("?");
  }

  /** Such as "mount-broken, plane prod/warehouses, name dover". */
  String describeScope() {
    return rule
        + (plane.isEmpty() ? "" : ", plane " + plane)
        + (kind.isEmpty() ? "" : ", kind " + kind)
        + (namespace.isEmpty() ? "" : ", namespace " + namespace)
        + (name.isEmpty() ? "" : ", name " + name);
  }

  String describeTerms() {
    return "Waived by " + owner + " until " + expires + ": " + reason;
  }
}
