package planescope.support;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Small pieces of English that messages share. */
public final class Words {
  private static final Pattern BREAKS =
      Pattern.compile("[\\s\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069]+");

  private Words() {}

  /** Such as "1 draft" or "1,204 drafts". */
  public static String count(long amount, String singular) {
    return number(amount) + " " + singular + (amount == 1 ? "" : "s");
  }

  public static String number(long amount) {
    return Math.abs(amount) < 1000
        ? Long.toString(amount)
        : String.format(Locale.ROOT, "%,d", amount);
  }

  /** Such as "a, b or c". A long list is cut short. */
  public static String either(List<String> choices) {
    int most = 12;
    if (choices.size() > most) {
      return String.join(", ", choices.subList(0, most))
          + " or one of "
          + (choices.size() - most)
          + " more";
    }
    return choices.size() < 2
        ? String.join("", choices)
        : String.join(", ", choices.subList(0, choices.size() - 1)) + " or " + choices.getLast();
  }

  /** Keeps text from a file or a cluster on one line, and from steering a terminal. */
  public static String oneLine(String text) {
    return BREAKS.matcher(text).replaceAll(" ");
  }

  /** A URL without the user and password that it may carry. */
  public static String withoutLogin(String url) {
    return url.replaceFirst("^([\\w+.-]+://)?[^/?#]*@", "$1");
  }

  /** One word of a POSIX shell's command line, whatever it holds. */
  public static String shellWord(String text) {
    if (text.chars().anyMatch(c -> c < ' ' || c == 0x7F)) {
      // A terminal would act on these as they are pasted, quoted or not.
      return text.chars()
          .mapToObj(
              c ->
                  c < ' ' || c == 0x7F || c == '\'' || c == '\\' || c == '!'
                      ? String.format(Locale.ROOT, "\\%03o", c)
                      : Character.toString((char) c))
          .collect(joining("", "$'", "'"));
    }
    return text.matches("[\\w@%+:,./-][\\w@%+=:,./-]*")
        ? text
        : "'" + text.replace("'", "'\\''") + "'";
  }

  /** For names such as cloud contexts, which differ at their ends. */
  public static String shortenInTheMiddle(String text, int most) {
    return text.length() <= most
        ? text
        : text.substring(0, most / 4) + "…" + text.substring(text.length() - (most - most / 4 - 1));
  }

  public static String shorten(String text, int most) {
    return text.length() <= most ? text : text.substring(0, most - 1) + "…";
  }

  /** Why a file could not be used. The JDK's own message is often only the path. */
  public static String reason(IOException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> "no such file or folder";
      case AccessDeniedException _ -> "permission denied";
      case FileSystemException other when other.getReason() != null -> other.getReason();
      default -> requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
    };
  }

  /** Such as "a, b and c". A long list is cut short. */
  public static String all(List<String> items) {
    int fitting = 1;
    while (fitting < items.size()
        && String.join(", ", items.subList(0, fitting + 1)).length() <= 110) {
      fitting++;
    }
    boolean isCut = items.size() > fitting + 1;
    return items.size() < 2
        ? String.join("", items)
        : String.join(", ", items.subList(0, isCut ? fitting : items.size() - 1))
            + " and "
            + (isCut ? number(items.size() - fitting) + " more" : items.getLast());
  }

  /** Ends text from elsewhere with a full stop, so that another sentence can follow it. */
  public static String sentence(String text) {
    var stripped = text.strip();
    return stripped.isEmpty() || ".!?".indexOf(stripped.charAt(stripped.length() - 1)) >= 0
        ? stripped
        : stripped + ".";
  }

  public static String capitalize(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }
}
