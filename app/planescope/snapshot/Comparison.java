package planescope.snapshot;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import planescope.edit.ServerOwned;
import planescope.edit.review.ObjectDiff;
import planescope.model.HiddenValue;
import planescope.model.Json;
import planescope.model.KindId;
import planescope.model.Resource;
import planescope.plane.Catalog;
import planescope.plane.Plane;
import planescope.plane.PlanePath;
import planescope.plane.SnapshotInfo;
import planescope.plane.tree.Coverage;
import planescope.plane.tree.PlaneTree;
import planescope.plane.tree.PlaneWalk;
import planescope.secret.SecretMask;
import planescope.support.Words;

/** What differs between two trees of planes, each a snapshot or live. */
public record Comparison(List<Entry> entries, List<Coverage.Unread> unread) {
  /** One tree, from a plane down. */
  public record Side(PlaneTree planes, PlanePath top) {
    public static Side of(PlaneTree stored) {
      return new Side(stored, PlanePath.of(stored.source().contents().current()));
    }

    public Plane plane() {
      return planes.open(top).plane();
    }

    /** The planes that can be read, by their way from the top. */
    private Map<String, Catalog> walk(Collection<Coverage.Unread> unread) {
      planes.open(top).all();
      var found = new ConcurrentSkipListMap<String, Catalog>();
      var coverage =
          PlaneWalk.everywhere(planes)
              .run(
                  top,
                  catalog -> found.put(catalog.plane().path().below(top, "/"), catalog),
                  _ -> {});

      unread.addAll(coverage.unread());
      return found;
    }
  }

  /**
   * One object.
   *
   * @param plane the way from the top, and empty for the top itself
   * @param lost the hidden values that it had before, and has no longer in any field
   */
  public record Entry(
      String plane,
      KindId kind,
      Optional<Resource> before,
      Optional<Resource> after,
      List<HiddenValue> lost) {
    public Resource object() {
      return after.or(() -> before).orElseThrow();
    }

    /** Scripts depend on these words. */
    public String change() {
      return before.isEmpty() ? "added" : after.isEmpty() ? "removed" : "changed";
    }

    public String describe() {
      var remark = "";
      if (before.isPresent() && after.isPresent()) {
        if (isRemade(before.get(), after.get())) {
          remark = " (deleted and recreated)";
        } else if (!lost.isEmpty()) {
          remark =
              " (lost the hidden " + Words.all(lost.stream().map(HiddenValue::name).toList()) + ")";
        } else if (!ServerOwned.differInSubstance(before.get(), after.get())) {
          remark = " (status only)";
        }
      }
      return object() + (plane.isEmpty() ? "" : " in " + plane) + ": " + change() + remark;
    }

    public ObjectDiff diff() {
      var diff = ObjectDiff.revealed(before, after);
      var fields = new ArrayList<ObjectDiff.Field>();
      for (var hidden : lost) {
        fields.add(
            new ObjectDiff.Field(
                hidden.name(), "lost: " + Json.brief(SecretMask.hide(hidden).value()), false));
      }
      fields.addAll(diff.fields());
      return new ObjectDiff(fields, diff.lines(), diff.unfolded());
    }
  }

  /** An object from a manifest has no UID. */
  static boolean isRemade(Resource old, Resource now) {
    return !old.uid().isEmpty() && !now.uid().isEmpty() && !old.uid().equals(now.uid());
  }

  /** Blocks. It holds one kind of one plane in memory at a time, besides what differs. */
  public static Comparison of(Side before, Side after, Consumer<String> progress) {
    var unread = new ArrayList<Coverage.Unread>();
    var olds = before.walk(unread);
    var news = after.walk(unread);
    var redaction =
        new Redaction(
            Stream.of(before, after)
                .anyMatch(
                    side -> side.plane().capture().filter(SnapshotInfo::blanksConfig).isPresent()));
    var entries = new ArrayList<Entry>();
    olds.forEach(
        (plane, old) -> {
          var now = news.get(plane);
          // A plane that came or went shows as the object that stands for it.
          if (now != null) {
            new PlaneComparison(plane, old, now, redaction)
                .run(entries::add, unread::add, progress);
          }
        });
    return new Comparison(
        List.copyOf(entries), unread.stream().distinct().sorted(Coverage.Unread.ORDER).toList());
  }

  /** Such as "2 added, 1 changed". */
  public String summary() {
    return entries.isEmpty()
        ? "No difference" + (unread.isEmpty() ? "" : " in what could be compared")
        : entries.stream()
            .collect(groupingBy(Entry::change, TreeMap::new, counting()))
            .entrySet()
            .stream()
            .map(entry -> Words.number(entry.getValue()) + " " + entry.getKey())
            .collect(joining(", "));
  }
}
