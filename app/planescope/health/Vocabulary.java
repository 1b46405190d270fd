package planescope.health;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import planescope.support.Words;

/** What the words of a status usually mean, whichever project chose them. */
final class Vocabulary {
  /** Splits CamelCase, snake_case and sentences alike. */
  private static final Pattern WORD = Pattern.compile("[A-Z]+(?![a-z])|[A-Z]?[a-z]+");

  private static final int MAX_LENGTH = 200;

  static final Set<String> NEGATIONS = words("no not non never without cannot");

  /** The work has failed, and waiting won't help. */
  static final Set<String> FAILURE =
      words(
          """
          fail failed failing failure failures error errors errored err fatal invalid denied rejected forbidden
          unauthorized refused exceeded timeout timedout crash crashed crashing backoff stalled stuck aborted abort
          broken corrupt corrupted lost unhealthy unreachable unrecoverable unschedulable unsupported unable
          misconfigured misconfiguration conflict conflicts conflicted conflicting deadlock red critical exception insufficient bad
          """);

  /** It works less well than it should. */
  static final Set<String> TROUBLE =
      words(
          """
          degraded unavailable warning pressure problem problems missing expired blocked dangling offline
          disconnected unready unresolved unsynced yellow terminal impaired down inconsistent canceled cancelled
          """);

  /** The work is under way. */
  static final Set<String> PROGRESS =
      words(
          """
          pending progressing progress reconciling waiting wait awaiting creating initializing initialising provisioning
          scheduling connecting binding installing deploying updating upgrading starting restarting issuing
          building applying configuring restoring migrating scaling rolling remediating processing preparing queued
          bootstrapping syncing importing cloning promoting finalising finalizing stopping resuming
          """);

  /** As the last word of a condition's type: the object does not work unless this is true. */
  static final Set<String> VITAL =
      words(
          """
          ready available healthy health installed synced valid validated succeeded successful success established
          accepted admitted programmed refs reconciled provisioned initialized deployed released connected compliant
          """);

  static final Set<String> WELL =
      words(
          """
          ready bound active running available succeeded success successful healthy complete completed deployed
          installed synced established provisioned green online ok valid applied created reconciled finished done
          """);

  static final Set<String> AT_REST =
      words("paused suspended hibernated hibernating stopped halted sleeping");

  private Vocabulary() {}

  private static Set<String> words(String text) {
    return Set.of(text.strip().split("\\s+", -1));
  }

  /** The words of a name such as ImagePullBackOff, in lower case. */
  static List<String> split(String name) {
    var joined =
        Words.shorten(name, MAX_LENGTH)
            .replace("BackOff", "Backoff")
            .replace("TimedOut", "Timedout");
    var words = new ArrayList<String>();
    for (var word = WORD.matcher(joined); word.find(); ) {
      words.add(word.group().toLowerCase(Locale.ROOT));
    }
    return words;
  }

  /** Whether one of the words is in {@code meaning}, and does not follow a "no" or a "not". */
  static boolean says(List<String> words, Set<String> meaning) {
    for (int i = 0; i < words.size(); i++) {
      if (meaning.contains(words.get(i)) && (i == 0 || !NEGATIONS.contains(words.get(i - 1)))) {
        return true;
      }
    }
    return false;
  }

  /** Such as NotReady, NotFound or OutOfSync. */
  static boolean saysLack(List<String> words) {
    for (int i = 1; i < words.size(); i++) {
      var word = words.get(i);
      if (List.of("not", "non").contains(words.get(i - 1))
          && (VITAL.contains(word) || WELL.contains(word) || word.equals("found"))) {
        return true;
      }
    }
    return Collections.indexOfSubList(words, List.of("out", "of")) >= 0;
  }

  static boolean saysFailure(String name) {
    var words = split(name);
    return says(words, FAILURE) || Collections.indexOfSubList(words, List.of("not", "found")) >= 0;
  }
}
