package planescope.versions.map;

/** A move that the evidence allows. A rival with a higher score may still displace it. */
record Candidate(Field from, Field to, double score, Transform transform, String evidence) {
  boolean rivals(Candidate other) {
    return (from == other.from) != (to == other.to);
  }
}
