package planescope.edit.draft;

import java.util.Map;
import planescope.edit.Edit;
import planescope.model.Resource;
import planescope.model.ResourceType;

/** What a draft is a draft of. */
public sealed interface DraftTarget {
  ResourceType type();

  Edit edit(Resource typed);

  /** {@code base} is the copy that the text started from. */
  record Existing(ResourceType type, Resource base) implements DraftTarget {
    @Override
    public Edit edit(Resource typed) {
      return new Edit.Update(type, base, typed, Map.of());
    }
  }

  /** An object that does not exist yet. The text may come to name another kind. */
  record New(ResourceType type, String namespace) implements DraftTarget {
    @Override
    public Edit edit(Resource typed) {
      return new Edit.Create(typed, namespace);
    }
  }
}
