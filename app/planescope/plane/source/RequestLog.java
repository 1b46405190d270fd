package planescope.plane.source;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import planescope.support.Csv;
import planescope.support.Words;

/** Every request to an API server. It holds no header and no body, and so no credential. */
public final class RequestLog {
  private static final int MAX_KEPT = 100_000;

  /** One request. It is noted before it leaves. */
  public static final class Entry {
    private final Instant time = Instant.now();
    private final String context;
    private final String method;
    private final String url;
    private volatile String outcome = "waiting";

    private Entry(String context, String method, String url) {
      this.context = context;
      this.method = method;
      this.url = url;
    }

    public void end(String how) {
      outcome = how;
    }

    private List<String> cells() {
      return List.of(time.truncatedTo(ChronoUnit.MILLIS).toString(), context, method, url, outcome);
    }

    public String method() {
      return method;
    }

    public String url() {
      return url;
    }

    public String outcome() {
      return outcome;
    }

    public Instant time() {
      return time;
    }

    public boolean isRead() {
      return method.equals("GET");
    }
  }

  private final Deque<Entry> entries = new ArrayDeque<>();
  private final SortedMap<String, Long> byMethod = new TreeMap<>();

  public synchronized Entry begin(String context, String method, String url) {
    byMethod.merge(method, 1L, Long::sum);
    entries.add(new Entry(context, method, url));
    if (entries.size() > MAX_KEPT) {
      entries.removeFirst();
    }
    return entries.getLast();
  }

  /** The oldest first. */
  public synchronized List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** Counts every request of the run, also those that are no longer kept. */
  public synchronized String summary() {
    long total = byMethod.values().stream().mapToLong(count -> count).sum();
    return total == 0
        ? "No request has been made."
        : Words.count(total, "request")
            + ": "
            + byMethod.entrySet().stream()
                .map(entry -> Words.number(entry.getValue()) + " " + entry.getKey())
                .collect(joining(", "))
            + "."
            + (total > entries.size()
                ? " The last " + Words.number(entries.size()) + " are listed."
                : "");
  }

  public String csv() {
    return Csv.of(
        Stream.concat(
            Stream.of(List.of("time", "context", "method", "url", "outcome")),
            entries().stream().map(Entry::cells)));
  }
}
