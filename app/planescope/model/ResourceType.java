package planescope.model;

import java.util.List;
import planescope.support.Words;

/** A kind in one API version. */
public record ResourceType(KindId id, String version, String kind, boolean namespaced) {
  public static final ResourceType PODS = new ResourceType(KindId.PODS, "v1", "Pod", true);
  public static final ResourceType ENDPOINT_SLICES =
      new ResourceType(KindId.ENDPOINT_SLICES, "v1", "EndpointSlice", true);

  public String apiVersion() {
    return new ApiVersion(id.group(), version).toString();
  }

  /** Such as "1 ServiceImport" or "12 ServiceImports". */
  public String count(long amount) {
    return Words.number(amount) + " " + (amount == 1 ? kind : Kind.title(kind, id.plural()));
  }

  /** Counts objects by their kind's name where all have the same kind. */
  public static String count(List<ResourceType> types) {
    return types.stream().map(ResourceType::id).distinct().count() == 1
        ? types.getFirst().count(types.size())
        : Words.count(types.size(), "object");
  }
}
