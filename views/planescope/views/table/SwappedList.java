package planescope.views.table;

import java.util.List;
import javafx.collections.ObservableListBase;

/**
 * An observable list whose whole content is swapped for another immutable list, without a copy. It
 * reports only the change in length: told of a replacement, a table builds all its cells anew.
 */
final class SwappedList<T> extends ObservableListBase<T> {
  private List<T> content = List.of();

  void swap(List<T> next) {
    var old = content;
    content = next;
    beginChange();
    if (next.size() > old.size()) {
      nextAdd(old.size(), next.size());
    } else if (next.size() < old.size()) {
      nextRemove(next.size(), old.subList(next.size(), old.size()));
    }
    endChange();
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
