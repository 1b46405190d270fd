package planescope.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import planescope.support.Words;
import planescope.yaml.Span;

/** The words in which two versions of a line differ. Lines that share too little have none. */
record ChangedWords(List<Span> removed, List<Span> added) {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]++|\\s++|.", Pattern.DOTALL);

  /** Comparing more words than this would take time that grows with their square. */
  private static final int MAX_WORDS = 1000;

  /** A line up to this length is shown whole. */
  private static final int MAX_WHOLE_LINE = 240;

  private static final int MAX_EXCERPT = 4000;
  private static final int LEAD_IN = 50;

  static ChangedWords between(String before, String after) {
    int start = Arrays.mismatch(before.toCharArray(), after.toCharArray());
    int tail = 0;
    while (start >= 0
        && start + tail < Math.min(before.length(), after.length())
        && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
      tail++;
    }
    if (start < 0) {
      return new ChangedWords(List.of(), List.of());
    }
    // A word is marked whole, unless it is as long as a hash.
    for (int i = 0;
        i < LEAD_IN && start > 0 && Character.isLetterOrDigit(before.charAt(start - 1));
        i++) {
      start--;
    }
    for (int i = 0;
        i < LEAD_IN && tail > 0 && Character.isLetterOrDigit(before.charAt(before.length() - tail));
        i++) {
      tail--;
    }
    var words =
        within(
            before,
            new Span(start, before.length() - tail),
            after,
            new Span(start, after.length() - tail));
    int changed = words.removed.stream().mapToInt(span -> span.end() - span.start()).sum();
    int shared = before.stripLeading().length() - changed;
    int colon = before.indexOf(": ");
    boolean sameKey = colon >= 0 && colon < start;
    return sameKey || shared >= changed ? words : new ChangedWords(List.of(), List.of());
  }

  private static ChangedWords within(String before, Span old, String after, Span now) {
    var olds = words(before, old);
    var news = words(after, now);
    if (olds.size() > MAX_WORDS || news.size() > MAX_WORDS) {
      return new ChangedWords(List.of(old), List.of(now));
    }
    var removed = new ArrayList<Span>();
    var added = new ArrayList<Span>();
    for (var hunk :
        LineDiff.hunks(
            olds.stream().map(MatchResult::group).toList(),
            news.stream().map(MatchResult::group).toList())) {
      removed.add(spanOf(olds, hunk.from(), hunk.to(), old));
      added.add(spanOf(news, hunk.addedFrom(), hunk.addedFrom() + hunk.added().size(), now));
    }
    return new ChangedWords(removed, added);
  }

  private static List<MatchResult> words(String text, Span part) {
    return WORD.matcher(text)
        .region(part.start(), part.end())
        .results()
        .limit(MAX_WORDS + 1L)
        .toList();
  }

  /** An empty span marks where the other side has words that this one lacks. */
  private static Span spanOf(List<MatchResult> words, int from, int to, Span part) {
    int start = from < words.size() ? words.get(from).start() : part.end();
    return new Span(start, to > from ? words.get(to - 1).end() : start);
  }

  static LineDiff.Line excerpt(LineDiff.Line line) {
    var text = line.text();
    if (text.length() <= MAX_WHOLE_LINE) {
      return line;
    } else if (line.words().isEmpty()) {
      return new LineDiff.Line(line.change(), Words.shorten(text, MAX_EXCERPT), line.byServer());
    }
    var shown = new StringBuilder();
    var words = new ArrayList<Span>();
    int next = 0;
    for (var word : line.words()) {
      if (shown.length() < MAX_EXCERPT) {
        shown.append(ends(text.substring(next, word.start()), LEAD_IN));
        int start = shown.length();
        shown.append(ends(text.substring(word.start(), word.end()), MAX_EXCERPT / 4));
        words.add(new Span(start, shown.length()));
        next = word.end();
      }
    }
    shown.append(Words.shorten(text.substring(next), LEAD_IN));
    return new LineDiff.Line(line.change(), shown.toString(), line.byServer(), words);
  }

  private static String ends(String text, int each) {
    return text.length() <= 3 * each
        ? text
        : text.substring(0, each) + " … " + text.substring(text.length() - each);
  }
}
