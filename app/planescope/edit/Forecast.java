package planescope.edit;

import planescope.model.Health;

/** What a write will do to other objects than its own. */
public interface Forecast {
  /** Its word is a whole sentence. */
  Health verdict();
}
