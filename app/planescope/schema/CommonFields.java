package planescope.schema;

import static java.util.Objects.requireNonNull;

import java.util.Set;

/** The fields that every object has, and that a CRD does not spell out. */
public final class CommonFields {
  public static final Schema SCHEMA = Schema.of(Bundled.read("common-fields.yaml"));
  public static final Schema METADATA = requireNonNull(SCHEMA.properties().get("metadata"));
  public static final Set<String> NAMES = Set.copyOf(SCHEMA.properties().keySet());

  private CommonFields() {}
}
