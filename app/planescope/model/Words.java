package planescope.model;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** Small pieces of English that messages share. */
public final class Words {
  private Words() {}

  /** Such as "1 draft" or "1,204 drafts". */
  public static String count(long amount, String singular) {
    return number(amount) + " " + singular + (amount == 1 ? "" : "s");
  }

  public static String number(long amount) {
    return String.format(Locale.ROOT, "%,d", amount);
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
}
