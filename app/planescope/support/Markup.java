package planescope.support;

/** Keeps text as text in HTML and SVG. */
public final class Markup {
  private Markup() {}

  public static String escape(String text) {
    return Words.oneLine(text)
        .replaceAll("[\\uFFFE\\uFFFF\\p{Cs}]", "\uFFFD")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }
}
