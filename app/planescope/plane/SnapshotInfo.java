package planescope.plane;

import java.time.Instant;
import java.util.List;

/**
 * Where and when a snapshot's plane was read.
 *
 * @param address the server's URL for this plane, or the source's path
 * @param namespaces those that it is limited to; empty for all
 * @param leftOut what the snapshot omits, in words
 */
public record SnapshotInfo(
    Instant time,
    String context,
    String address,
    String user,
    boolean blanksConfig,
    List<String> namespaces,
    List<String> leftOut) {}
