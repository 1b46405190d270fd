package planescope.edit;

import java.util.stream.Stream;
import planescope.model.Json;
import planescope.model.Resource;
import planescope.secret.SecretMask;
import planescope.yaml.YamlWriter;
import tools.jackson.databind.node.ObjectNode;

/** An object as an editor shows it. */
public final class ObjectText {
  private ObjectText() {}

  /** Leaves out managedFields, which a write that omits them does not change. */
  public static String of(Resource object, boolean revealSecrets) {
    var source = (revealSecrets ? object : SecretMask.hide(object)).copy();
    if (source.path("metadata") instanceof ObjectNode metadata) {
      metadata.remove("managedFields");
    }
    var ordered = Json.object();
    Stream.of("apiVersion", "kind", "metadata")
        .filter(source::has)
        .forEach(name -> ordered.set(name, source.path(name)));
    return YamlWriter.write(ordered.setAll(source));
  }
}
