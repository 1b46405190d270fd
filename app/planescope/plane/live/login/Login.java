package planescope.plane.live.login;

import planescope.plane.PlaneException;

/** One way to get a credential. It may block for as long as a person takes. */
interface Login {
  /** {@code rejected} is true if the server refused the last credential that this login gave. */
  Credential obtain(boolean rejected);

  static PlaneException failure(String message) {
    return new PlaneException(PlaneException.Reason.LOGIN, message);
  }
}
