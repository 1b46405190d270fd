package planescope.testing;

import java.util.function.UnaryOperator;
import planescope.model.KindId;
import planescope.model.ResourceType;
import tools.jackson.databind.node.ObjectNode;

/** A kind of its own, whose storage version can be changed after objects have been stored. */
public final class Queues {
  private static final String DAYS =
      "retentionDays: {type: integer, description: Days for which messages are kept.}";
  private static final String TOPICS =
      "topics: {type: array, items: {type: object, properties: {name: {type: string}, %s: {type: integer, description: Copies of each message.}}}}";
  private static final String SPEC =
      "spec: {type: object, properties: {replicas: {type: integer}, %s, %s}}";
  private static final String OLD =
      SPEC.formatted(DAYS + ", colour: {type: string}", TOPICS.formatted("copies"));
  private static final String NEW =
      SPEC.formatted(
          "storage: {type: object, properties: {" + DAYS + "}}", TOPICS.formatted("replication"));

  public final String group = Admin.unique("team") + ".test";
  private final Admin admin;
  private final String old;

  public Queues(Admin admin) {
    this(admin, UnaryOperator.identity());
  }

  /** {@code oldSchema} may change the text of v1alpha1's schema. */
  public Queues(Admin admin, UnaryOperator<String> oldSchema) {
    this.admin = admin;
    this.old = oldSchema.apply(OLD);
    admin.redefine(VersionKinds.crd(group, "Queue", "v1alpha1", old).toString());
  }

  /** Returns the object's path in v1. */
  public String storeInOldVersion(String namespace, String name, String spec) {
    return admin
        .apply(
            "{apiVersion: %s/v1alpha1, kind: Queue, metadata: {name: %s, namespace: %s}, spec: %s}"
                .formatted(group, name, namespace, spec))
        .replace("/v1alpha1/", "/v1/");
  }

  public ObjectNode newCrd() {
    return VersionKinds.crd(group, "Queue", "v1", NEW, "v1alpha1", old);
  }

  public void changeStorageVersion() {
    admin.redefine(newCrd().toString());
  }

  public ResourceType type() {
    return new ResourceType(new KindId(group, "queues"), "v1", "Queue", true);
  }
}
