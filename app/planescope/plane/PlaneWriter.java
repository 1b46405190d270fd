package planescope.plane;

import java.util.List;
import planescope.model.Resource;

/** The writing half of a plane. Only the write path calls it. */
public interface PlaneWriter {
  /** Sends the write once; it is never retried here. */
  Written send(Write write, boolean dryRun);

  /** The plane's route when this writer was made. It sends by no other. */
  default Route route() {
    return Route.FIRST;
  }

  /** The object as the server stored it, or would. After a delete it is the object that was. */
  record Written(Resource object, List<String> warnings) {}
}
