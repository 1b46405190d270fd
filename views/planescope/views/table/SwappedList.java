package planescope.views.table;

import java.util.List;
import javafx.collections.ListChangeListener;
import javafx.collections.ObservableListBase;

/** An observable list whose whole content is swapped for another immutable list, without a copy. */
final class SwappedList<T> extends ObservableListBase<T> {
  private List<T> content = List.of();

  void swap(List<T> next) {
    var old = content;
    content = next;
    if (!old.isEmpty() || !next.isEmpty()) {
      fireChange(
          new ListChangeListener.Change<>(this) {
            private boolean read;

            @Override
            public boolean next() {
              boolean first = !read;
              read = true;
              return first;
            }

            @Override
            public void reset() {
              read = false;
            }

            @Override
            public int getFrom() {
              return 0;
            }

            @Override
            public int getTo() {
              return next.size();
            }

            @Override
            public List<T> getRemoved() {
              return old;
            }

            @Override
            protected int[] getPermutation() {
              return new int[0];
            }
          });
    }
  }

  @Override
  public T get(int index) {
    return content.get(index);
  }

  @Override
  public int size() {
    return content.size();
  }
}
