package planescope.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.stream.LongStream;

/**
 * Sorts by keys of bytes. Comparing the rows themselves chases pointers across the heap, which
 * takes ten times as long.
 */
final class SortKeys {
  private static final int BYTES_AT_ONCE = 4;

  private SortKeys() {}

  /**
   * No key begins with another. A run of digits is led by its length, so node-9 comes before
   * node-10.
   */
  static byte[] of(String text) {
    var bytes = text.getBytes(UTF_8);
    var key = new byte[bytes.length * 2 + 2];
    int length = 0;
    for (int i = 0, runEnd = 0; i < bytes.length; i++) {
      if (i >= runEnd && isDigit(bytes[i])) {
        runEnd = i + 1;
        while (runEnd < bytes.length && isDigit(bytes[runEnd])) {
          runEnd++;
        }
        key[length++] = '0' + 1;
        key[length++] = (byte) Math.min(runEnd - i, 0xFF);
      }
      // Zero ends the key. UTF-8 never uses the highest byte.
      key[length++] = (byte) (bytes[i] + 1);
    }
    return Arrays.copyOf(key, length + 1);
  }

  /** The order of the two texts' keys, without making them. */
  static int compare(String a, String b) {
    if (a.equals(b)) {
      return 0;
    }
    int at = 0;
    while (at < a.length() && at < b.length() && a.charAt(at) == b.charAt(at)) {
      at++;
    }
    int digitsOfA = digitsFrom(a, at);
    int digitsOfB = digitsFrom(b, at);
    boolean isInRun = (digitsOfA > 0 && digitsOfB > 0) || (at > 0 && isDigit(a.charAt(at - 1)));
    return isInRun && digitsOfA != digitsOfB ? digitsOfA - digitsOfB : a.compareTo(b);
  }

  private static int digitsFrom(String text, int start) {
    int end = start;
    while (end < text.length() && isDigit(text.charAt(end))) {
      end++;
    }
    return end - start;
  }

  private static boolean isDigit(int code) {
    return code >= '0' && code <= '9';
  }

  static byte[] of(double number) {
    long bits = Double.doubleToLongBits(number);
    return ByteBuffer.allocate(Long.BYTES)
        .putLong(bits < 0 ? ~bits : bits ^ Long.MIN_VALUE)
        .array();
  }

  /** Changes the key in place. */
  static byte[] reversed(byte[] key) {
    for (int i = 0; i < key.length; i++) {
      key[i] = (byte) ~key[i];
    }
    return key;
  }

  /** Items with equal keys keep their order. */
  static <T> List<T> sort(List<T> items, Function<T, byte[]> key) {
    var keys = items.parallelStream().map(key).toArray(byte[][]::new);
    // Some bytes of a key in the high half, and its position in the low.
    var entries = LongStream.range(0, keys.length).toArray();
    sort(entries, 0, entries.length, keys, 0);
    return new Reordered<>(items, entries);
  }

  /** A view, since storing an item in an array reads its class, and so each item's memory. */
  private static final class Reordered<T> extends AbstractList<T> implements RandomAccess {
    private final List<T> items;
    private final long[] entries;

    Reordered(List<T> items, long[] entries) {
      this.items = items;
      this.entries = entries;
    }

    @Override
    public T get(int index) {
      return items.get((int) entries[index]);
    }

    @Override
    public int size() {
      return entries.length;
    }
  }

  private static void sort(long[] entries, int from, int to, byte[][] keys, int depth) {
    if (to - from < 2 || keys[(int) entries[from]].length <= depth) {
      return;
    }
    for (int i = from; i < to; i++) {
      var key = keys[(int) entries[i]];
      int part = 0;
      for (int at = depth; at < depth + BYTES_AT_ONCE; at++) {
        part = part << Byte.SIZE | (at < key.length ? key[at] & 0xFF : 0);
      }
      entries[i] = (long) (part ^ Integer.MIN_VALUE) << Integer.SIZE | (int) entries[i];
    }
    Arrays.sort(entries, from, to);
    for (int start = from, end = from; start < to; start = end) {
      while (end < to && entries[end] >> Integer.SIZE == entries[start] >> Integer.SIZE) {
        end++;
      }
      sort(entries, start, end, keys, depth + BYTES_AT_ONCE);
    }
  }
}
