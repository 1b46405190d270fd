package planescope.schema;

import java.util.List;
import java.util.Optional;
import planescope.model.ApiVersion;
import planescope.model.Kind;
import planescope.model.KindId;

/** The built-in kinds of the release that the rules follow, for when no server describes them. */
public final class BundledSchemas {
  private static final String SOURCE = "the bundled schemas of Kubernetes 1." + BuiltInRules.MINOR;

  /** Read on first use, since most runs have a server. */
  private static final class Document {
    static final OpenApi INSTANCE = new OpenApi(Bundled.readJson("built-in-schemas.json"), SOURCE);
  }

  private BundledSchemas() {}

  /** {@code serverVersion} may be empty. */
  public static Optional<KindSchema> find(ApiVersion version, String kind, String serverVersion) {
    return new KindId(version.group(), "").builtIn()
        ? Document.INSTANCE.find(version, kind).map(schema -> schema.forServer(serverVersion))
        : Optional.empty();
  }

  public static List<Kind> kinds() {
    return Document.INSTANCE.kinds();
  }
}
