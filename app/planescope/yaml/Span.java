package planescope.yaml;

/** A stretch of text, as char offsets; the end is exclusive. */
public record Span(int start, int end) {}
