package planescope.testing;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.Locale;
import planescope.model.KindId;
import planescope.model.ObjectName;
import planescope.model.ResourceType;
import planescope.plane.Plane;

/** Kinds that the shared server has. */
public final class Kinds {
  public static final ResourceType WIDGETS =
      new ResourceType(new KindId("demo.test", "widgets"), "v1", "Widget", true);
  public static final ResourceType SECRETS =
      new ResourceType(new KindId("", "secrets"), "v1", "Secret", true);
  public static final ResourceType NAMESPACES =
      new ResourceType(KindId.NAMESPACES, "v1", "Namespace", false);

  private Kinds() {}

  public static String widget(String namespace, String name, String spec) {
    return "{apiVersion: demo.test/v1, kind: Widget, metadata: {name: %s, namespace: %s}, spec: %s}"
        .formatted(name, namespace, spec);
  }

  /** A namespaced CRD that keeps any field. Its first version is the one that is stored. */
  public static String crd(String group, String kind, String... versions) {
    var plural = kind.toLowerCase(Locale.ROOT) + "s";
    var entries =
        Arrays.stream(versions)
            .map(
                version ->
                    "{name: %s, served: true, storage: %s, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}"
                        .formatted(version, version.equals(versions[0])))
            .collect(joining(", "));
    return "{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %s.%s}, spec: {group: %s, scope: Namespaced, names: {kind: %s, plural: %s}, versions: [%s]}}"
        .formatted(plural, group, group, kind, plural, entries);
  }

  /** Reads the default namespace, which takes a working connection and some rights. */
  public static String probe(Plane plane) {
    return plane.get(NAMESPACES, new ObjectName("", "default")).name();
  }

  public static String crdInCategory(String group, String kind, String category) {
    return crd(group, kind, "v1").replace("names: {", "names: {categories: [" + category + "], ");
  }
}
