package planescope.plane.query;

import planescope.model.ObjectName;
import planescope.model.ResourceType;

/** What to list or watch. An empty namespace means all; an empty selector matches everything. */
public record Query(ResourceType type, Form form, String namespace, String labels, String fields) {
  /** How much of each object is wanted. Only the last two carry all of managedFields. */
  public enum Form {
    /** The server's columns, and each object's metadata. */
    TABLE,
    /** The server's columns, and whole objects. */
    TABLE_WITH_OBJECTS,
    /** As {@link #TABLE_WITH_OBJECTS}, without the columns. */
    OBJECTS_FOR_ROWS,
    METADATA,
    METADATA_WITH_MANAGERS,
    OBJECTS;

    public boolean isTable() {
      return this == TABLE || this == TABLE_WITH_OBJECTS;
    }
  }

  public static Query of(ResourceType type, Form form) {
    return new Query(type, form, "", "", "");
  }

  /** One whole object. Unlike a get, this can be watched. */
  public static Query of(ResourceType type, ObjectName name) {
    return of(type, Form.OBJECTS).inNamespace(name.namespace()).where("metadata.name", name.name());
  }

  public Query inNamespace(String name) {
    return new Query(type, form, type.namespaced() ? name : "", labels, fields);
  }

  public Query inForm(Form other) {
    return new Query(type, other, namespace, labels, fields);
  }

  public Query withLabels(String selector) {
    return new Query(type, form, namespace, selector, fields);
  }

  /** Adds a field that must equal {@code value}. */
  public Query where(String field, String value) {
    var term = field + "=" + value.replaceAll("[\\\\,=]", "\\\\$0");
    return new Query(type, form, namespace, labels, fields.isEmpty() ? term : fields + "," + term);
  }
}
